// Keeps the address up to date, so that a reload loses nothing.
import { effect } from "@preact/signals";

import { engine } from "../solver/pool";
import * as state from "../state";
import { exampleSheet } from "./examples";
import { linkedState, LONGEST_LINK, openLink, writeLink } from "./link";

/** Safari allows a hundred changes of the address in thirty seconds. A few may come at once. */
const MILLISECONDS_PER_WRITE = 400;
const WRITES_AT_ONCE = 20;
const LONGEST_ANSWER_KEPT = 1_000_000;

/** What the browser keeps with the address: all that is too long or too personal for it. */
interface Kept {
  version: 1;
  hash: string;
  answer: string;
  showsText: boolean;
  language: "en" | "zh";
  isDark: boolean;
}

async function openAddress(): Promise<boolean> {
  if (location.hash.length <= 2 * LONGEST_LINK)
    return location.hash.length > 1 && openLink(location.hash);
  state.notice.value = { kind: "longLink" };
  return false;
}

export async function openFirstLink(): Promise<void> {
  const kept = history.state?.version === 1 ? (history.state as Kept) : undefined;
  if (kept) {
    state.pastedAnswer.value = kept.answer;
    [state.showsText.value, state.language.value, state.isDark.value] = [
      kept.showsText,
      kept.language,
      kept.isDark,
    ];
  }
  try {
    await engine;
    if (!(await (kept ? openLink(kept.hash) : openAddress())))
      state.maze.amend(await exampleSheet("garden"));
    state.maze.forget();
    state.board.forget();
    state.isReady.value = true;
  } catch {
    state.notice.value = { kind: "noEngine" };
  }
}

export function keepInLink(): void {
  if (!state.isReady.value) return;
  let [isWriting, isDue, isOpening] = [false, false, false];
  let paidUntil = 0;
  const write = async () => {
    [isWriting, isDue] = [true, false];
    try {
      const before = location.hash;
      const hash = await writeLink();
      const kept: Kept = { version: 1, hash, ...personal() };
      const address = location.href.split("#")[0] + (hash.length > LONGEST_LINK ? "" : hash);
      // A link that has come meanwhile must be read, not written over.
      if (location.hash === before && !isOpening) history.replaceState(kept, "", address);
    } catch {
      state.notice.value = { kind: "notKept" };
    }
    paidUntil = Math.max(paidUntil, performance.now()) + MILLISECONDS_PER_WRITE;
    const wait = paidUntil - performance.now() - WRITES_AT_ONCE * MILLISECONDS_PER_WRITE;
    setTimeout(() => (isDue ? void write() : (isWriting = false)), wait);
  };
  const schedule = () =>
    isWriting ? (isDue = true) : queueMicrotask(() => isWriting || void write());
  addEventListener("popstate", () => {
    isOpening = true;
    void openAddress().then(() => {
      isOpening = false;
      schedule();
    });
  });
  effect(() => {
    personal();
    linkedState();
    schedule();
  });
}

function personal(): Omit<Kept, "version" | "hash"> {
  const answer = state.pastedAnswer.value;
  return {
    answer: answer.length > LONGEST_ANSWER_KEPT ? "" : answer,
    showsText: state.showsText.value,
    language: state.language.value,
    isDark: state.isDark.value,
  };
}
