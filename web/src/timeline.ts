import { signal } from "@preact/signals";

import type { Sheet } from "./sheet";

/** Undo keeps sheets with so many cells in all, and at least a few. */
const CELLS_KEPT = 30_000_000;

/** A sheet with its undo and redo. */
export class Timeline {
  private readonly state;

  constructor(first: Sheet) {
    this.state = signal({ past: [] as Sheet[], now: first, future: [] as Sheet[] });
  }

  get sheet(): Sheet {
    return this.state.value.now;
  }

  get canUndo(): boolean {
    return this.state.value.past.length > 0;
  }

  get canRedo(): boolean {
    return this.state.value.future.length > 0;
  }

  commit(sheet: Sheet): void {
    const { past, now } = this.state.value;
    const kept = Math.min(500, Math.max(5, Math.floor(CELLS_KEPT / now.walls.length)));
    if (sheet !== now)
      this.state.value = { past: [...past, now].slice(-kept), now: sheet, future: [] };
  }

  /** Changes the sheet without a step of its own. */
  amend(sheet: Sheet): void {
    if (sheet !== this.sheet) this.state.value = { ...this.state.value, now: sheet };
  }

  forget(): void {
    this.state.value = { past: [], now: this.sheet, future: [] };
  }

  undo(): void {
    const { past, now, future } = this.state.value;
    const earlier = past.at(-1);
    if (earlier)
      this.state.value = { past: past.slice(0, -1), now: earlier, future: [now, ...future] };
  }

  redo(): void {
    const { past, now, future } = this.state.value;
    if (future.length)
      this.state.value = { past: [...past, now], now: future[0], future: future.slice(1) };
  }
}
