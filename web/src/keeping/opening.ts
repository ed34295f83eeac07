// Texts and pictures on their way to the library's reader. One that fails leaves the maze as it was.
import { batch, effect, signal } from "@preact/signals";

import { chosenTool } from "../board/tools";
import type { Act } from "../messages";
import { asBoard, type Sheet } from "../sheet";
import { ask } from "../solver/pool";
import { asFailure, type Failure, type Options } from "../solver/verbs";
import {
  board,
  dialog,
  isAboutBoard,
  maze,
  notice,
  pastedAnswer,
  pathNumber,
  subject,
} from "../state";

const MOST_BYTES = 64 << 20;
/** A longer text would make its box slow. */
const MOST_BYTES_SHOWN = 2 << 20;

export interface Input {
  /** What can be edited. It is `null` for a picture or a very long text. */
  text: string | null;
  /** The file's own bytes, which are read until its text is edited. */
  file?: { name: string; bytes: Uint8Array };
  /** By the command's flags. A switch is on if it is there. */
  settings: Record<string, string>;
  number: number;
  mazes?: number;
  failure?: Failure;
  /** The setting whose control should get the focus. */
  focus?: string;
}

/** The settings that take a text, each with an example. */
export const TEXTS = {
  wall: "1",
  road: "0",
  "start-mark": "@",
  "exit-mark": "X",
  from: "0,0",
  to: "4,4",
  cost: "T=3,~=5",
  layout: "size grid start exit",
  masks: "NESW",
  encoding: "gbk",
};
export const SWITCHES = ["one-way", "pixels", "xy"];
const NAMES = [...Object.keys(TEXTS), ...SWITCHES, "base", "blocks"];
/** The command takes these several times. */
const LISTS = ["wall", "road", "start-mark", "exit-mark", "from", "to", "cost"];

export const input = signal<Input>({ text: "", settings: {}, number: 0 });
let reading = new AbortController();

/** Notes on how a maze was read no longer hold once it has been changed. */
effect(() => {
  const now = notice.value;
  if (now?.kind === "notes" && now.sheet !== subject.value.sheet) notice.value = null;
});

export const inputOf = (text: string): Input => ({ text, settings: {}, number: 0 });

function optionsOf(settings: Input["settings"]): Options {
  const option = (name: string, text: string) => {
    if (name === "base") return Number(text);
    return SWITCHES.includes(name) || (LISTS.includes(name) ? [text] : text);
  };
  const all = Object.entries(settings);
  return Object.fromEntries(all.map(([name, text]) => [name, option(name, text)]));
}

export function readText(text: string) {
  const bytes = new TextEncoder().encode(text);
  return ask("read", null, { bytes, options: {}, number: 0, isBoard: false });
}

export function adopt(sheet: Sheet): void {
  batch(() => {
    maze.commit(sheet);
    pathNumber.value = "1";
    notice.value = dialog.value = null;
    if (sheet.fences.length) chosenTool.value = "fence";
    else if (chosenTool.value === "fence") chosenTool.value = "wall";
  });
}

/** Whether it was read. If not, the dialog shows why. `finish` may add to the sheet. */
export async function open(wanted: Input, finish?: (sheet: Sheet) => void): Promise<boolean> {
  reading.abort();
  const { signal } = (reading = new AbortController());
  const { number } = wanted;
  // Pasted text is sent as UTF-8, whatever a file was in.
  const settings = wanted.file ? wanted.settings : { ...wanted.settings, encoding: "utf-8" };
  const bytes = wanted.file?.bytes ?? new TextEncoder().encode(wanted.text ?? "");
  const isBoard = isAboutBoard.value && !finish;
  try {
    if (bytes.length > MOST_BYTES) return refuseLarge();
    const { sheet, notes, mazes } = await ask(
      "read",
      null,
      { bytes, options: optionsOf(settings), number, isBoard },
      signal,
    );
    if (signal.aborted) return false;
    batch(() => {
      if (finish) finish(sheet);
      else if (isBoard) board.commit(asBoard(sheet));
      else adopt(sheet);
      input.value = { ...wanted, mazes, failure: undefined, focus: undefined };
      dialog.value = null;
      const hasNotes = notes.length > 0 || mazes > 1;
      notice.value = hasNotes
        ? { kind: "notes", notes, number, mazes, sheet: subject.value.sheet }
        : null;
    });
    return true;
  } catch (thrown) {
    if (signal.aborted) return false;
    input.value = { ...wanted, failure: asFailure(thrown), focus: undefined };
    dialog.value = "open";
    return false;
  }
}

function refuseLarge(): false {
  [notice.value, dialog.value] = [{ kind: "largeFile" }, null];
  return false;
}

/** Unlike `Blob.text`, this knows the byte-order mark of UTF-16. */
function textOf(file: File): Promise<string> {
  return new Promise((resolve) => {
    const reader = new FileReader();
    reader.onloadend = () => resolve(`${reader.result ?? ""}`);
    reader.readAsText(file);
  });
}

export async function openFile(file: File): Promise<void> {
  if (file.size > MOST_BYTES) return void refuseLarge();
  // Browsers often have no type for a PGM file and its kin.
  const isPicture = file.type.startsWith("image/") || /\.p[bgnp]m$/i.test(file.name);
  const isShown = !isPicture && file.size <= MOST_BYTES_SHOWN;
  const bytes = new Uint8Array(await file.arrayBuffer().catch(() => new ArrayBuffer(0)));
  await open({
    ...inputOf(""),
    text: isShown ? await textOf(file) : null,
    file: { name: file.name, bytes },
  });
}

/** What was pasted or dropped is a maze, unless it came to the box for a program's output. */
export async function openTransfer(transfer: DataTransfer, isAnswer: boolean): Promise<void> {
  const [[file], text] = [transfer.files, transfer.getData("text/plain")];
  // A spreadsheet copies its cells both as text and as a picture.
  if (text && !isAnswer && (!file || text.trim().includes("\n"))) await open(inputOf(text));
  else if (file && !isAnswer) await openFile(file);
  else if (file?.size > MOST_BYTES) refuseLarge();
  else if (file) pastedAnswer.value = await textOf(file);
}

/** Follows a setting that a message names: reads again with it, or goes to its control. */
export function reopen(name?: string, value?: string | null): void {
  const chosen = value ?? (name && SWITCHES.includes(name) ? "" : null);
  if (name && chosen !== null) {
    void open({ ...input.value, settings: { ...input.value.settings, [name]: chosen } });
  } else {
    input.value = { ...input.value, focus: name };
    dialog.value = "open";
  }
}

/** A setting is a button only if the page reads with it. */
export const followReading: Act = (name, value) =>
  NAMES.includes(name) ? () => reopen(name, value) : undefined;
