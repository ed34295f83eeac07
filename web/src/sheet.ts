// A maze as the page edits it. A sheet is never changed, so an edit shares the layers that it leaves.

/** An index in reading order. */
export type Cell = number;

export type Filter =
  { keep: "all" | "shortest" | "visitAll" } | { keep: "length" | "maxLength"; length: number };

export interface Sheet {
  rows: number;
  cols: number;
  /** 1 for a wall. Each of the other layers is empty, or has a value for every cell. */
  walls: Uint8Array;
  /** 1 for a thin wall on the right, plus 2 for one below. */
  fences: Uint8Array;
  /** 0, or 1 more than the direction. */
  arrows: Uint8Array;
  costs: Uint32Array;
  /** Paths begin at the first; the others are for distances. */
  starts: Cell[];
  exits: Cell[];
  via: Cell[];
  inOrder: boolean;
  anyStart: boolean;
  goal: "exits" | "anywhere" | "closed";
  /** As in a stored maze. */
  moves: string;
  unit: string;
  filter: Filter;
}

/** Up, right, down, left. */
export type Direction = 0 | 1 | 2 | 3;
export type Layer = "walls" | "fences" | "arrows" | "costs";

export const LONGEST_SIDE = 2000;
const USUAL = { walls: 0, fences: 0, arrows: 0, costs: 1 };

export function room(rows: number, cols: number): Sheet {
  return {
    rows,
    cols,
    walls: new Uint8Array(rows * cols),
    fences: new Uint8Array(),
    arrows: new Uint8Array(),
    costs: new Uint32Array(),
    starts: [0],
    exits: [rows * cols - 1],
    via: [],
    inOrder: false,
    anyStart: false,
    goal: "exits",
    moves: "4",
    unit: "cells",
    filter: { keep: "all" },
  };
}

/** A knight's board with the holes and the start of `sheet`. */
export function asBoard({ rows, cols, walls, starts }: Sheet): Sheet {
  const ends = { starts: starts.slice(0, 1), exits: [], goal: "anywhere" as const };
  return { ...room(rows, cols), walls, moves: "knight", ...ends };
}

export function place(sheet: Sheet, cell: Cell): [row: number, col: number] {
  return [Math.floor(cell / sheet.cols), cell % sheet.cols];
}

export function cellName(sheet: Sheet, cell: Cell): string {
  return `(${place(sheet, cell).join(",")})`;
}

export function valueAt(sheet: Sheet, layer: Layer, cell: Cell): number {
  return sheet[layer].length ? sheet[layer][cell] : USUAL[layer];
}

export const shownStarts = (sheet: Sheet): Cell[] => (sheet.anyStart ? [] : sheet.starts);
export const shownExits = (sheet: Sheet): Cell[] => (sheet.goal === "exits" ? sheet.exits : []);

function blankLayer(layer: Layer, cells: number): Uint8Array | Uint32Array {
  return layer === "costs" ? new Uint32Array(cells).fill(1) : new Uint8Array(cells);
}

/** `sheet` itself if nothing changes. */
export function painted(
  sheet: Sheet,
  layer: Layer,
  cells: Cell[],
  change: (old: number) => number,
): Sheet {
  const changed = cells.filter((cell) => {
    const old = valueAt(sheet, layer, cell);
    return change(old) !== old;
  });
  if (!changed.length) return sheet;
  const values = sheet[layer].length ? sheet[layer].slice() : blankLayer(layer, sheet.walls.length);
  for (const cell of changed) values[cell] = change(values[cell]);
  return { ...sheet, [layer]: values };
}

export function withGoal(sheet: Sheet, goal: Sheet["goal"]): Sheet {
  const last = Math.max(sheet.walls.lastIndexOf(0), 0);
  return { ...sheet, goal, exits: goal === "exits" && !sheet.exits.length ? [last] : sheet.exits };
}

/** Keeps the top left part. An end that is cut off, or in the last corner, goes to the new edge. */
export function resized(sheet: Sheet, rows: number, cols: number): Sheet {
  const copy = (layer: Layer) => {
    if (!sheet[layer].length) return sheet[layer];
    const values = blankLayer(layer, rows * cols);
    for (let row = 0; row < Math.min(rows, sheet.rows); row++) {
      const first = row * sheet.cols;
      values.set(sheet[layer].subarray(first, first + Math.min(cols, sheet.cols)), row * cols);
    }
    return values;
  };
  const isKept = (cell: Cell) => place(sheet, cell)[0] < rows && place(sheet, cell)[1] < cols;
  const moved = (cell: Cell) => {
    const [row, col] = place(sheet, cell);
    const isLast = cell > 0 && cell === sheet.walls.length - 1;
    return isLast ? rows * cols - 1 : Math.min(row, rows - 1) * cols + Math.min(col, cols - 1);
  };
  const [starts, exits, via] = [sheet.starts, sheet.exits, sheet.via.filter(isKept)].map(
    (cells) => [...new Set(cells.map(moved))],
  );
  const [walls, fences, arrows] = (["walls", "fences", "arrows"] as const).map(
    copy,
  ) as Uint8Array[];
  for (const end of [...starts, ...exits]) walls[end] = 0;
  const isInner = (cell: Cell) =>
    (cell % cols < cols - 1 ? 1 : 0) + (cell < (rows - 1) * cols ? 2 : 0);
  const layers = { walls, arrows, fences: fences.map((bits, cell) => bits & isInner(cell)) };
  return {
    ...sheet,
    rows,
    cols,
    starts,
    exits,
    via,
    ...layers,
    costs: copy("costs") as Uint32Array,
  };
}
