import { Choice, Fold, NumberField, Switch, TextField } from "../controls";
import { type Filter, LONGEST_SIDE, resized, type Sheet, withGoal } from "../sheet";
import { ask } from "../solver/pool";
import { asFailure } from "../solver/verbs";
import { maze, notice } from "../state";
import type { Timeline } from "../timeline";
import { words } from "../words";

/** Only the library knows which orders are right, so it is asked first. */
export async function setOrder(order: string): Promise<void> {
  const [kind] = maze.sheet.moves.split(":");
  const moves = !order
    ? kind
    : kind in words.value.moveKinds && kind !== "RD"
      ? `${kind}:${order}`
      : order;
  try {
    await ask("mazeText", { ...maze.sheet, moves }, "stored");
    maze.commit({ ...maze.sheet, moves });
  } catch (thrown) {
    notice.value = { kind: "failure", failure: asFailure(thrown) };
  }
}

export function SizeFields({ timeline }: { timeline: Timeline }) {
  const [t, { rows, cols }] = [words.value, timeline.sheet];
  const side = (old: number) => ({ value: old, min: 1, max: Math.max(LONGEST_SIDE, old) });
  return (
    <div class="pair">
      <NumberField
        label={t.rows}
        {...side(rows)}
        onChange={(rows) => timeline.commit(resized(timeline.sheet, rows, cols))}
      />
      <NumberField
        label={t.cols}
        {...side(cols)}
        onChange={(cols) => timeline.commit(resized(timeline.sheet, rows, cols))}
      />
    </div>
  );
}

export function Rules() {
  const [t, { sheet }] = [words.value, maze];
  const change = (fields: Partial<Sheet>) => maze.commit({ ...sheet, ...fields });
  const [kind, order = ""] = sheet.moves.split(":");
  const { filter } = sheet;
  const setFilter = (keep: Filter["keep"]) => {
    const length = "length" in filter ? filter.length : sheet.rows + sheet.cols + 1;
    change({ filter: keep === "length" || keep === "maxLength" ? { keep, length } : { keep } });
  };
  const changed = [
    sheet.moves !== "4" && ((t.moveKinds as Record<string, string>)[sheet.moves] ?? sheet.moves),
    sheet.unit !== "cells" && (t.units as Record<string, string>)[sheet.unit],
    sheet.goal !== "exits" && t.goals[sheet.goal],
    sheet.anyStart && t.anyStart,
  ];
  const summary = [`${sheet.rows} × ${sheet.cols}`, ...changed].filter(Boolean).join(" · ");
  return (
    <Fold
      title={
        <>
          {t.rules} <span class="muted">{summary}</span>
        </>
      }
    >
      <SizeFields timeline={maze} />
      <div class="pair">
        <Choice
          label={t.settings.moves}
          value={kind}
          options={{ [kind]: kind, ...t.moveKinds }}
          onChange={(moves) => change({ moves })}
        />
        <TextField
          label={t.settings.order}
          value={order}
          example={kind === "4" ? "URDL" : ""}
          onChange={(order) => void setOrder(order.trim())}
        />
        <Choice
          label={t.goal}
          value={sheet.goal}
          options={t.goals}
          onChange={(goal) => maze.commit(withGoal(sheet, goal))}
        />
        <Choice
          label={t.settings.unit}
          value={sheet.unit}
          options={t.units}
          onChange={(unit) => change({ unit })}
        />
        <Choice label={t.keep} value={filter.keep} options={t.filters} onChange={setFilter} />
        {"length" in filter && (
          <NumberField
            label={t.length}
            value={filter.length}
            min={0}
            max={2 ** 32 - 1}
            onChange={(length) => change({ filter: { ...filter, length } })}
          />
        )}
      </div>
      <Switch
        label={t.anyStart}
        value={sheet.anyStart}
        onChange={(anyStart) => change({ anyStart })}
      />
      {sheet.via.length > 1 && (
        <Switch
          label={t.settings["in-order"]}
          value={sheet.inOrder}
          onChange={(inOrder) => change({ inOrder })}
        />
      )}
    </Fold>
  );
}
