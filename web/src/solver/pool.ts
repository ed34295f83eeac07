// Each question gets a worker to itself, and is cancelled by ending that worker.
import packed from "../../generated/mazeways.bin?inline";
import type { Sheet } from "../sheet";
import { CRASH, type Progress, type Reply, type Request, type Verb, type Verbs } from "./verbs";
import Solver from "./worker?worker&inline";

/** Most work ends sooner than a new worker could start. */
const GRACE_MILLISECONDS = 60;
const MOST_IDLE = 4;
/** WebAssembly never gives memory back, so a worker that has taken more is not kept. */
const MOST_BYTES_KEPT = 400 << 20;

interface Hand {
  worker: Worker;
  sheet?: Sheet;
}

const idle: Hand[] = [];

export const engine: Promise<WebAssembly.Module> = (async () => {
  const { body } = await fetch(packed);
  const wasm = new Response(body?.pipeThrough(new DecompressionStream("gzip")));
  return WebAssembly.compile(await wasm.arrayBuffer());
})();

function hire(module: WebAssembly.Module): Hand {
  const worker = new Solver();
  worker.postMessage({ module } satisfies Request);
  return { worker };
}

/** The last to have had this sheet, or else the one that has waited longest. One is left in reserve. */
function take(module: WebAssembly.Module, sheet: Sheet | null): Hand {
  const holder = idle.findLastIndex((hand) => hand.sheet === sheet);
  const [hand = hire(module)] = idle.splice(Math.max(holder, 0), 1);
  if (!idle.length) idle.push(hire(module));
  return hand;
}

/** Rejects with a `Failure`. After `signal` aborts, the outcome means nothing and may never come. */
export async function ask<V extends Verb>(
  verb: V,
  sheet: Sheet | null,
  question: Verbs[V][0],
  signal?: AbortSignal,
  onProgress?: (progress: Progress) => void,
): Promise<Verbs[V][1]> {
  const module = await engine;
  signal?.throwIfAborted();
  const hand = take(module, sheet);
  const { worker } = hand;
  return new Promise((resolve, reject) => {
    let ending: number | undefined;
    const cancel = () => (ending = window.setTimeout(() => release(false), GRACE_MILLISECONDS));
    const release = (isFit: boolean) => {
      clearTimeout(ending);
      signal?.removeEventListener("abort", cancel);
      worker.onmessage = worker.onerror = null;
      if (isFit && idle.length < MOST_IDLE) idle.push(hand);
      else worker.terminate();
    };
    signal?.addEventListener("abort", cancel);
    worker.onerror = () => {
      release(false);
      reject(CRASH);
    };
    worker.onmessage = ({ data }: MessageEvent<Reply>) => {
      if ("progress" in data) return onProgress?.(data.progress);
      if ("answer" in data) {
        release(data.bytes < MOST_BYTES_KEPT);
        return resolve(data.answer as Verbs[V][1]);
      }
      hand.sheet = undefined;
      release(data.failure.kind === "refused");
      reject(data.failure);
    };
    const isHeld = sheet !== null && hand.sheet === sheet;
    worker.postMessage({ verb, question, sheet: isHeld ? "same" : sheet } satisfies Request);
    hand.sheet = sheet ?? hand.sheet;
  });
}
