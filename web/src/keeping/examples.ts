import { batch } from "@preact/signals";

import { asBoard, room, type Sheet } from "../sheet";
import { ask } from "../solver/pool";
import {
  board,
  dialog,
  isAboutBoard,
  numbering,
  showsText,
  style,
  tab,
  view,
  wantsFirstTour,
} from "../state";
import { adopt, readText } from "./opening";

import distances from "../../../examples/classroom.txt?raw";
import micromouse from "../../../examples/micromouse.txt?raw";
import stars from "../../../examples/stars.txt?raw";

const GARDEN = `
S...#.....#......
.##.#.###.#.#.##.
....#...#...#....
.#.....##.#....#.
.#.###....###.##.
...#...#.........
##.#.#.#.##.###.#
.....#....#......
.###.###..#.##.#.
...#.....##..#.#.
.#...##.........E`;

/** The first moves lead into a room that has no other door. */
const TRAP = `
S.....
.##...
.#....
.#####
......
.##.#E`;

export const CLASSROOM = ["allPaths", "distances", "tour"] as const;
export const OTHERS = ["garden", "trap", "room", "wide", "micromouse"] as const;
type Example = (typeof CLASSROOM)[number] | (typeof OTHERS)[number] | "smallBoard";

export async function exampleSheet(name: Example): Promise<Sheet> {
  if (name === "room") return room(7, 7);
  if (name === "tour") return { ...asBoard(room(5, 5)), starts: [6] };
  if (name === "smallBoard") return asBoard(room(5, 5));
  if (name === "wide") return ask("generate", null, [{ size: [40, 60], walls: 15 }, 1]);
  return (
    await readText({ allPaths: stars, distances, micromouse, garden: GARDEN, trap: TRAP }[name])
  ).sheet;
}

/** A classroom task opens with its answer as the task spells it. */
export async function openExample(name: Example): Promise<void> {
  const sheet = await exampleSheet(name);
  batch(() => {
    dialog.value = null;
    if (sheet.moves === "knight") board.commit(sheet);
    else adopt(sheet);
    if (name !== "smallBoard" && isAboutBoard.value) tab.value = "answers";
    if (!CLASSROOM.some((it) => it === name)) return;
    tab.value = name === "tour" ? "knight" : "answers";
    view.value = name === "distances" ? "distances" : "numbered";
    style.value = name === "tour" ? "board" : "cells";
    numbering.value = { fromOne: name === "tour", columnFirst: false };
    wantsFirstTour.value ||= name === "tour";
    showsText.value = true;
  });
}
