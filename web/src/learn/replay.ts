// Plays the library's steps forwards and backwards.
import type { Scene } from "../board/scene";
import type { Cell } from "../sheet";

export const KINDS = ["enter", "found", "leave", "deadEnd", "prune"] as const;
export type Kind = (typeof KINDS)[number];

export class Replay {
  readonly stack: Cell[] = [];
  readonly totals: Record<Kind, number> = { enter: 0, found: 0, leave: 0, deadEnd: 0, prune: 0 };
  position = 0;
  /** For each cell, how often it was entered, was a dead end and was pruned. */
  private readonly tallies: Partial<Record<Kind, Uint32Array>>;

  constructor(
    private readonly steps: Uint32Array,
    cells: number,
  ) {
    const [enter, deadEnd, prune] = [0, 1, 2].map(() => new Uint32Array(cells));
    this.tallies = { enter, deadEnd, prune };
  }

  get last(): { kind: Kind; cell: Cell } | undefined {
    const step = this.steps[this.position - 1];
    return this.position ? { kind: KINDS[step % 8], cell: step >> 3 } : undefined;
  }

  seek(position: number): void {
    const wanted = Math.min(position, this.steps.length);
    while (this.position < wanted) this.apply(this.steps[this.position++], 1);
    while (this.position > wanted) this.apply(this.steps[--this.position], -1);
  }

  /** The position just after the next path is found, if one is. */
  nextFind(from: number): number | undefined {
    const at = this.steps.subarray(from).findIndex((step) => KINDS[step % 8] === "found");
    return at < 0 ? undefined : from + at + 1;
  }

  scene(isKnight: boolean): Scene {
    const { enter = [], deadEnd = [], prune = [] } = this.tallies;
    const [cells, last] = [[...this.stack], this.last];
    const trails: Scene["trails"] = [{ cells, kind: last?.kind === "found" ? "found" : "main" }];
    if (last?.kind === "prune")
      trails.push({ cells: [...cells.slice(-1), last.cell], kind: "bad" });
    const head = cells.at(-1);
    if (isKnight) {
      const steps = new Map(cells.map((cell, step) => [cell, `${step}`]));
      const sign = last?.kind === "prune" ? "ring" : last?.kind === "deadEnd" ? "cross" : undefined;
      const label = (cell: Cell) => steps.get(cell) ?? "";
      return {
        trails,
        label,
        shade: (cell) => (cell === head ? 1 : -1),
        sign: (cell) => (cell === last?.cell ? sign : undefined),
      };
    }
    return {
      trails,
      head,
      shade: (cell) => (enter[cell] ? Math.log2(enter[cell]) / 12 : -1),
      sign: (cell) => (deadEnd[cell] ? "cross" : prune[cell] ? "ring" : undefined),
    };
  }

  private apply(step: number, sense: 1 | -1): void {
    const [kind, cell] = [KINDS[step % 8], step >> 3];
    const tally = this.tallies[kind];
    this.totals[kind] += sense;
    if (tally) tally[cell] += sense;
    if (kind === "found" || kind === "prune") return;
    if ((kind === "enter") === (sense === 1)) this.stack.push(cell);
    else this.stack.pop();
  }
}
