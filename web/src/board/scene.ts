// What is drawn on a sheet, and in which colours.
import { computed } from "@preact/signals";

import type { Cell } from "../sheet";
import { isDark } from "../state";

export interface Trail {
  cells: ArrayLike<Cell>;
  /** `found` is thick, `other` is dashed, and `bad` is dotted. */
  kind: "main" | "found" | "other" | "bad";
}

export interface Scene {
  /** From 0 to 1, or below 0 for none. */
  shade?: (cell: Cell) => number;
  label?: (cell: Cell) => string;
  /** A cross for a dead end, and a ring for a cell that was pruned. */
  sign?: (cell: Cell) => "cross" | "ring" | undefined;
  trails?: Trail[];
  head?: Cell;
  bad?: Cell;
  /** It belongs to an earlier sheet, and is only there so that the picture does not flicker. */
  isStale?: boolean;
}

export type Colour = [red: number, green: number, blue: number];

// Walls are the darkest in both themes, and shades run by lightness, so that no meaning needs hue.
const LIGHT = {
  wall: [58, 66, 82] as Colour,
  floor: [255, 255, 253] as Colour,
  square: [233, 228, 216] as Colour,
  least: [255, 246, 222] as Colour,
  most: [240, 150, 50] as Colour,
  costly: [168, 190, 172] as Colour,
  fence: "#3a4252",
  line: "#3a425222",
  ink: "#20252f",
  axis: "#6a7080",
  casing: "#ffffffd0",
  main: "#1f5fbf",
  found: "#12724a",
  other: "#12724a",
  bad: "#c2262e",
  start: "#12724a",
  exit: "#a3246b",
  via: "#5b3fb5",
  onMarker: "#ffffff",
};

const DARK: typeof LIGHT = {
  wall: [6, 8, 11],
  floor: [54, 61, 74],
  square: [72, 80, 95],
  least: [72, 70, 70],
  most: [186, 112, 28],
  costly: [74, 122, 98],
  fence: "#e8eaef",
  line: "#00000040",
  ink: "#ffffff",
  axis: "#9aa2b2",
  casing: "#14171db0",
  main: "#8cc0ff",
  found: "#6fe0a8",
  other: "#6fe0a8",
  bad: "#ff8a8a",
  start: "#6fe0a8",
  exit: "#ff9ed0",
  via: "#c4b2ff",
  onMarker: "#10141a",
};

export type Palette = typeof LIGHT;
export const palette = computed(() => (isDark.value ? DARK : LIGHT));

export function css(colour: Colour): string {
  return `rgb(${colour.join(" ")})`;
}
