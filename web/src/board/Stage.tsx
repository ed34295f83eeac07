import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";

import { Choice, Icon, IconButton, NumberField } from "../controls";
import type { Direction } from "../sheet";
import { isAboutBoard, subject } from "../state";
import { words } from "../words";
import {
  brushCost,
  brushDirection,
  chosenTool,
  FIRST_TOOLS,
  MORE_TOOLS,
  type Tool,
  toolFor,
} from "./tools";

/** The larger part of the screen: the tools, and under them one board or two. */
export function Stage({ children }: { children: ComponentChildren }) {
  const [t, timeline, isBoard] = [words.value, subject.value, isAboutBoard.value];
  const tool = toolFor(isBoard);
  const [wantsMore, setWantsMore] = useState(false);
  const showsMore = !isBoard && (wantsMore || MORE_TOOLS.some((it) => it === tool));
  const names = isBoard ? { ...t.tools, ...t.boardTools } : t.tools;
  const button = (it: Tool) => (
    <button
      key={it}
      class="tool"
      aria-pressed={tool === it}
      onClick={() => (chosenTool.value = it)}
    >
      <Icon name={it} />
      <span>{names[it]}</span>
    </button>
  );
  const toggleMore = () => {
    if (showsMore) chosenTool.value = toolFor(true);
    setWantsMore(!showsMore);
  };
  return (
    <section class="stage" aria-label={isBoard ? t.board : t.maze}>
      <div class="tools" role="group" aria-label={t.toolbar}>
        {[...FIRST_TOOLS, "pan" as const].map(button)}
        {!isBoard && (
          <button class="tool" aria-expanded={showsMore} onClick={toggleMore}>
            <Icon name="more" />
            <span>{t.more}</span>
          </button>
        )}
        <span class="gap" />
        <IconButton
          icon="undo"
          label={t.undo}
          disabled={!timeline.canUndo}
          onClick={() => timeline.undo()}
        />
        <IconButton
          icon="redo"
          label={t.redo}
          disabled={!timeline.canRedo}
          onClick={() => timeline.redo()}
        />
      </div>
      {showsMore && (
        <div class="tools more" role="group" aria-label={t.more}>
          {MORE_TOOLS.map(button)}
          {tool === "cost" && (
            <NumberField
              label={t.brushCost}
              value={brushCost.value}
              min={0}
              max={1e9}
              onChange={(cost) => (brushCost.value = cost)}
            />
          )}
          {(tool === "arrow" || tool === "fence") && (
            <Choice
              label={tool === "arrow" ? t.direction : t.keyboardSide}
              value={`${brushDirection.value}`}
              options={Object.fromEntries(t.directions.entries())}
              onChange={(it) => (brushDirection.value = Number(it) as Direction)}
            />
          )}
        </div>
      )}
      {children}
    </section>
  );
}
