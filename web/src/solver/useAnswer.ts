import { useEffect, useRef, useState } from "preact/hooks";

import type { Sheet } from "../sheet";
import { ask } from "./pool";
import { asFailure, type Failure, type Progress, type Verb, type Verbs } from "./verbs";

/** After work that was not quick, a question waits for a pause in the edits. */
const PAUSE_MILLISECONDS = 120;
const QUICK_MILLISECONDS = 60;

export interface Answer<T> {
  /** Only ever the answer to the question as it stands. */
  value?: T;
  failure?: Failure;
  progress?: Progress;
  isWorking: boolean;
  /** The value for an earlier sheet of this size, to show faded while the new one is awaited. */
  stale?: T;
}

const identities = new WeakMap<object, number>();
let lastIdentity = 0;

function identity(thing: object): number {
  if (!identities.has(thing)) identities.set(thing, ++lastIdentity);
  return identities.get(thing) as number;
}

/** Asks whenever the sheet or the question changes, and cancels the work in hand. */
export function useAnswer<V extends Verb>(
  verb: V,
  sheet: Sheet,
  question: Verbs[V][0] | null,
): Answer<Verbs[V][1]> {
  type Outcome = Pick<Answer<Verbs[V][1]>, "value" | "failure" | "progress">;
  const byIdentity = (_: string, it: unknown) => (ArrayBuffer.isView(it) ? identity(it) : it);
  const topic = `${sheet.rows}x${sheet.cols} ${JSON.stringify(question, byIdentity)}`;
  const key = `${identity(sheet)} ${topic}`;
  const [known, setKnown] = useState<{ key: string; topic: string; outcome: Outcome }>();
  const isSlow = useRef(false);

  useEffect(() => {
    if (question === null) return;
    const control = new AbortController();
    let began: number | undefined;
    const learn = (outcome: Outcome) => {
      if (!control.signal.aborted) setKnown({ key, topic, outcome });
    };
    const finish = (outcome: Outcome) => {
      isSlow.current = performance.now() - (began ?? 0) > QUICK_MILLISECONDS;
      began = undefined;
      learn(outcome);
    };
    const begin = () => {
      began = performance.now();
      ask(verb, sheet, question, control.signal, (progress) => learn({ progress })).then(
        (value) => finish({ value }),
        (thrown: unknown) => finish({ failure: asFailure(thrown) }),
      );
    };
    const timer = isSlow.current ? setTimeout(begin, PAUSE_MILLISECONDS) : void begin();
    return () => {
      clearTimeout(timer);
      if (began !== undefined) isSlow.current = true;
      control.abort();
    };
  }, [key]);

  if (question === null) return { isWorking: false };
  if (known?.key === key) return { ...known.outcome, isWorking: "progress" in known.outcome };
  return { isWorking: true, stale: known?.topic === topic ? known.outcome.value : undefined };
}
