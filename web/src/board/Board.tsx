import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";

import { IconButton } from "../controls";
import { type Cell, cellName, place, valueAt } from "../sheet";
import { isAboutBoard, subject } from "../state";
import { words } from "../words";
import { type Camera, fitted, moved, pointed, type Size } from "./camera";
import { Gestures, type Surface } from "./gestures";
import { paintGround } from "./ground";
import { Painter } from "./painter";
import { palette, type Scene } from "./scene";
import { beginStroke, brushDirection, markAt, toolFor } from "./tools";

const ARROW_KEYS = { ArrowUp: [-1, 0], ArrowRight: [0, 1], ArrowDown: [1, 0], ArrowLeft: [0, -1] };
const ZOOM_STEP = 1.6;

interface Props {
  scene: Scene;
  name?: string;
  /** What the scene says of a cell. */
  describe?: (cell: Cell) => string;
}

/** The subject with a scene on it, to look at and to edit. */
export function Board({ scene, name, describe }: Props) {
  const [t, timeline, colours] = [words.value, subject.value, palette.value];
  const { sheet } = timeline;
  const tool = toolFor(isAboutBoard.value);
  const canvas = useRef<HTMLCanvasElement>(null);
  const [size, setSize] = useState<Size>({ width: 0, height: 0 });
  const shape = `${sheet.rows}x${sheet.cols}`;
  const [zoomed, setZoomed] = useState<{ shape: string; camera: Camera | null }>();
  const chosen = (from: typeof zoomed) => (from?.shape === shape ? from.camera : null);
  const camera = chosen(zoomed) ?? fitted(sheet, size);
  const [lastFocus, setFocus] = useState<{ cell: Cell; byKeyboard: boolean }>();
  const focus = lastFocus && lastFocus.cell < sheet.walls.length ? lastFocus : undefined;
  const [gestures, ground] = useMemo(
    () => [new Gestures(), document.createElement("canvas")] as const,
    [],
  );

  useLayoutEffect(() => {
    const observer = new ResizeObserver(([{ contentRect }]) => setSize(contentRect));
    observer.observe(canvas.current as Element);
    return () => observer.disconnect();
  }, []);
  useLayoutEffect(
    () => paintGround(ground, sheet, scene, colours),
    [sheet, scene.shade, scene.isStale, colours],
  );
  useLayoutEffect(() => {
    const pen = canvas.current?.getContext("2d");
    const cursor = focus?.byKeyboard ? focus.cell : undefined;
    if (pen) new Painter(pen, sheet, camera, size, colours).paint(ground, scene, cursor);
  }, [sheet, scene, zoomed, size, colours, focus?.byKeyboard && focus.cell]);

  const surface: Surface = {
    timeline,
    tool,
    pointed: (point) => pointed(camera, sheet, point),
    move: (by) =>
      setZoomed((old) => ({
        shape,
        camera: moved(chosen(old) ?? fitted(sheet, size), sheet, size, by),
      })),
  };

  function onKeyDown(event: KeyboardEvent) {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    let cell = focus?.cell ?? sheet.starts[0];
    const zoom = { "+": ZOOM_STEP, "=": ZOOM_STEP, "-": 1 / ZOOM_STEP, "0": 0 }[event.key];
    if (event.key in ARROW_KEYS) {
      const [down, right] = ARROW_KEYS[event.key as keyof typeof ARROW_KEYS];
      const [stride, [oldRow, oldCol]] = [event.shiftKey ? 10 : 1, place(sheet, cell)];
      const row = Math.max(0, Math.min(sheet.rows - 1, oldRow + down * stride));
      const col = Math.max(0, Math.min(sheet.cols - 1, oldCol + right * stride));
      cell = row * sheet.cols + col;
      const intoSight = (at: number, whole: number) =>
        Math.max(0, -at) + Math.min(0, whole - at - camera.scale);
      const [x, y] = [camera.x + col * camera.scale, camera.y + row * camera.scale];
      surface.move({ right: intoSight(x, size.width), down: intoSight(y, size.height) });
    } else if (event.key === " " || event.key === "Enter") {
      const side = brushDirection.value;
      timeline.commit(beginStroke(tool, sheet, cell, side)(sheet, [cell], side));
    } else if (zoom !== undefined) surface.move({ zoom });
    else return;
    setFocus({ cell, byKeyboard: true });
    event.preventDefault();
  }

  function facts(cell: Cell): string {
    const [mark, cost, arrow] = [
      markAt(sheet, cell),
      valueAt(sheet, "costs", cell),
      valueAt(sheet, "arrows", cell),
    ];
    const open = [cost !== 1 && t.costs(cost), arrow && t.directions[arrow - 1], describe?.(cell)];
    const all = [
      cellName(sheet, cell),
      mark && t.marks[mark],
      ...(sheet.walls[cell] ? [t.wall] : open),
    ];
    return all.filter(Boolean).join(" · ");
  }

  const isOverMark = focus && !focus.byKeyboard && tool === "wall" && markAt(sheet, focus.cell);
  return (
    <div class="board" style={{ "--shape": `${sheet.cols} / ${sheet.rows}` }}>
      <canvas
        ref={canvas}
        width={Math.round(size.width * devicePixelRatio)}
        height={Math.round(size.height * devicePixelRatio)}
        class={tool === "pan" || isOverMark ? "grab" : ""}
        tabIndex={0}
        role="application"
        aria-label={`${name ?? (isAboutBoard.value ? t.board : t.maze)}, ${sheet.rows} × ${sheet.cols}. ${t.keyboardHelp}`}
        onKeyDown={onKeyDown}
        onFocus={(event) =>
          event.currentTarget.matches(":focus-visible") &&
          setFocus({ cell: focus?.cell ?? sheet.starts[0], byKeyboard: true })
        }
        onBlur={() => setFocus(undefined)}
        onPointerDown={(event) => {
          event.currentTarget.setPointerCapture(event.pointerId);
          gestures.down(event, surface);
        }}
        onPointerMove={(event) => {
          gestures.move(event, surface);
          const cell = surface.pointed({ x: event.offsetX, y: event.offsetY })?.cell;
          if (cell !== focus?.cell)
            setFocus(cell === undefined ? undefined : { cell, byKeyboard: false });
        }}
        onPointerUp={(event) => gestures.up(event)}
        onPointerCancel={(event) => gestures.up(event)}
        onPointerLeave={() => focus?.byKeyboard || setFocus(undefined)}
        onContextMenu={(event) => event.preventDefault()}
        onWheel={(event) => {
          // The wheel alone scrolls a page that can scroll.
          if (!event.ctrlKey && document.documentElement.scrollHeight > innerHeight) return;
          event.preventDefault();
          const zoom = Math.exp(-Math.max(-40, Math.min(40, event.deltaY)) / 150);
          surface.move({ zoom, x: event.offsetX, y: event.offsetY });
        }}
      />
      <div class="under">
        <p class="facts" aria-live={focus?.byKeyboard ? "polite" : "off"}>
          {focus
            ? facts(focus.cell)
            : !name && (isAboutBoard.value ? t.boardHelp : t.toolHelp[tool])}
        </p>
        {chosen(zoomed) && (
          <IconButton icon="fit" label={t.fit} onClick={() => surface.move({ zoom: 0 })} />
        )}
        <IconButton
          icon="minus"
          label={t.zoomOut}
          disabled={!chosen(zoomed)}
          onClick={() => surface.move({ zoom: 1 / ZOOM_STEP })}
        />
        <IconButton
          icon="plus"
          label={t.zoomIn}
          onClick={() => surface.move({ zoom: ZOOM_STEP })}
        />
      </div>
    </div>
  );
}
