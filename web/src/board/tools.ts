// What a stroke of each tool does to a sheet.
import { signal } from "@preact/signals";

import {
  type Cell,
  type Direction,
  painted,
  place,
  type Sheet,
  shownExits,
  shownStarts,
  valueAt,
} from "../sheet";

export const FIRST_TOOLS = ["wall", "start", "exit"] as const;
export const MORE_TOOLS = ["cost", "arrow", "via", "fence", "extraStart", "extraExit"] as const;
export type Tool = (typeof FIRST_TOOLS)[number] | (typeof MORE_TOOLS)[number] | "pan";

export const chosenTool = signal<Tool>("wall");
export const brushCost = signal(5);
/** Of an arrow, and of a thin wall that is set by keyboard. */
export const brushDirection = signal<Direction>(1);

/** Takes the cells that the pointer has passed since its last call, and the side that it is near. */
export type Stroke = (sheet: Sheet, cells: Cell[], side: Direction) => Sheet;
type Marks = "starts" | "exits" | "via";

/** A board has fewer tools than a maze. */
export function toolFor(isBoard: boolean): Tool {
  const isLacking = isBoard && MORE_TOOLS.some((tool) => tool === chosenTool.value);
  return isLacking ? "wall" : chosenTool.value;
}

export function markAt(sheet: Sheet, cell: Cell): Marks | undefined {
  if (shownStarts(sheet).includes(cell)) return "starts";
  if (shownExits(sheet).includes(cell)) return "exits";
  return sheet.via.includes(cell) ? "via" : undefined;
}

/** The cells after `from` on a straight line to `to`, each sharing a side with the last. */
export function line(sheet: Sheet, from: Cell, to: Cell): Cell[] {
  const [[row, col], [lastRow, lastCol]] = [place(sheet, from), place(sheet, to)];
  const [down, across] = [Math.abs(lastRow - row), Math.abs(lastCol - col)];
  return Array.from({ length: down + across }, (_, step) => {
    const rows = Math.round(((step + 1) * down) / (down + across));
    const cols = step + 1 - rows;
    return from + rows * Math.sign(lastRow - row) * sheet.cols + cols * Math.sign(lastCol - col);
  });
}

const opened = (sheet: Sheet, cell: Cell) => painted(sheet, "walls", [cell], () => 0);

function dragging(marks: Marks, at: number): Stroke {
  return (sheet, cells) => {
    const cell = cells.findLast((cell) => !sheet.walls[cell] && !markAt(sheet, cell));
    return cell === undefined ? sheet : { ...sheet, [marks]: sheet[marks].with(at, cell) };
  };
}

/** Puts the first start, or the only exit, on `first`, and drags it from there. */
function placing(marks: "starts" | "exits", first: Cell): Stroke {
  return (sheet, cells, side) => {
    if (cells.at(-1) !== first || markAt(sheet, first)) {
      return sheet[marks].length ? dragging(marks, 0)(sheet, cells, side) : sheet;
    }
    return marks === "starts"
      ? { ...opened(sheet, first), starts: sheet.starts.with(0, first), anyStart: false }
      : { ...opened(sheet, first), exits: [first], goal: "exits" };
  };
}

/** Adds a mark or takes it away. The last start and the last exit stay. */
function toggling(marks: Marks, first: Cell, original: Sheet): Stroke {
  return (sheet) => {
    const [there, others] = [markAt(sheet, first), sheet[marks].filter((cell) => cell !== first)];
    if (sheet !== original || (there && (there !== marks || (marks !== "via" && !others.length)))) {
      return sheet;
    }
    const rules = { starts: { anyStart: false }, exits: { goal: "exits" as const }, via: {} }[
      marks
    ];
    return { ...opened(sheet, first), ...rules, [marks]: there ? others : [...others, first] };
  };
}

/** The cell that holds the thin wall on a side of `cell`, and its bit there; 0 on the outer edge. */
function fenceOf(sheet: Sheet, cell: Cell, side: Direction): [Cell, number] {
  const [row, col] = place(sheet, cell);
  const isInner = [row > 0, col < sheet.cols - 1, row < sheet.rows - 1, col > 0][side];
  return isInner ? [[cell - sheet.cols, cell, cell, cell - 1][side], side % 2 ? 1 : 2] : [cell, 0];
}

/** The first cell decides whether a stroke draws or erases. */
export function beginStroke(tool: Tool, sheet: Sheet, first: Cell, side: Direction): Stroke {
  const brush = (layer: "costs" | "arrows", value: number, usual: number): Stroke => {
    const wanted = valueAt(sheet, layer, first) === value ? usual : value;
    return (now, cells) =>
      painted(
        now,
        layer,
        cells.filter((cell) => !now.walls[cell]),
        () => wanted,
      );
  };
  const marks = markAt(sheet, first);
  switch (tool) {
    case "wall":
    case "fence": {
      if (marks && !sheet.walls[first]) return dragging(marks, sheet[marks].indexOf(first));
      return tool === "wall" ? walling(!sheet.walls[first]) : fencing(sheet, first, side);
    }
    case "start":
      return placing("starts", first);
    case "exit":
      return placing("exits", first);
    case "extraStart":
      return toggling("starts", first, sheet);
    case "extraExit":
      return toggling("exits", first, sheet);
    case "via":
      return toggling("via", first, sheet);
    case "cost":
      return brush("costs", brushCost.value, 1);
    case "arrow":
      return brush("arrows", brushDirection.value + 1, 0);
    case "pan":
      return (now) => now;
  }
}

function walling(draws: boolean): Stroke {
  return (sheet, cells) => {
    const unmarked = cells.filter((cell) => !draws || !markAt(sheet, cell));
    return painted(sheet, "walls", unmarked, () => Number(draws));
  };
}

/** A stroke keeps to thin walls that run the way of its first. */
function fencing(sheet: Sheet, first: Cell, firstSide: Direction): Stroke {
  const [holder, firstBit] = fenceOf(sheet, first, firstSide);
  const draws = !(valueAt(sheet, "fences", holder) & firstBit);
  return (now, cells, side) => {
    const fences = cells
      .map((cell) => fenceOf(now, cell, side))
      .filter(([, bit]) => bit === firstBit);
    const change = (old: number) => (draws ? old | firstBit : old & ~firstBit);
    return painted(
      now,
      "fences",
      fences.map(([cell]) => cell),
      change,
    );
  };
}
