// Saving, copying and printing.
import { useEffect } from "preact/hooks";

import type { Sheet } from "../sheet";
import { ask } from "../solver/pool";
import type { PictureOf } from "../solver/verbs";
import { isAboutBoard, language, NO_PATH, shown, wantsFirstTour } from "../state";

const SVG = "image/svg+xml";

/** Says which answer a saved picture should show. */
export function useShown(what: PictureOf["what"], path: Uint32Array): void {
  useEffect(() => void (shown.value = { what, path }), [what, path]);
}

export function save(name: string, content: BlobPart, type = "text/plain"): void {
  const href = URL.createObjectURL(new Blob([content], { type }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

function draw(sheet: Sheet, picture: PictureOf, isPng: boolean, isPlain: boolean) {
  return ask("picture", sheet, { ...picture, isPng, isPlain, language: language.value });
}

export async function savePicture(sheet: Sheet, isPng: boolean): Promise<void> {
  const bytes = await draw(sheet, shown.value, isPng, false);
  save(isPng ? "maze.png" : "maze.svg", bytes, isPng ? "image/png" : SVG);
}

/** The first notation that holds all of the sheet, from the one that people read best. */
export async function mazeText(sheet: Sheet): Promise<string> {
  const hasUsualRules = sheet.moves === "4" && sheet.unit === "cells";
  for (const notation of hasUsualRules ? ["stars", "fence"] : []) {
    const text = await ask("mazeText", sheet, notation).catch(() => undefined);
    if (text !== undefined) return text;
  }
  return ask("mazeText", sheet, "stored");
}

/** The clean maze, and on a second page the path that is shown, or else a shortest one. */
export async function printSheet(sheet: Sheet, titles: string[]): Promise<void> {
  const isBoard = isAboutBoard.value;
  const wanted = isBoard
    ? { which: "tour" as const, first: wantsFirstTour.value }
    : { which: "shortest" as const };
  const path = shown.value.path.length
    ? shown.value.path
    : (await ask("path", sheet, wanted)).cells;
  const pictures: PictureOf[] = [{ what: "maze", path: NO_PATH }];
  if (path) pictures.push({ what: isBoard ? "tour" : "path", path });
  const paper = Object.assign(document.createElement("div"), { id: "paper" });
  for (const [page, picture] of pictures.entries()) {
    const svg = await draw(sheet, picture, false, true);
    const src = URL.createObjectURL(new Blob([svg], { type: SVG }));
    await paper.appendChild(Object.assign(new Image(), { src, alt: titles[page] })).decode();
  }
  document.getElementById("paper")?.remove();
  document.body.append(paper);
  const tidy = () => {
    paper.querySelectorAll("img").forEach(({ src }) => URL.revokeObjectURL(src));
    paper.remove();
  };
  addEventListener("afterprint", tidy, { once: true });
  print();
}
