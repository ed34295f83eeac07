// The library's sentences, and the state of work that is not yet an answer.
import type { Answer } from "./solver/useAnswer";
import type { Failure, Sentence } from "./solver/verbs";
import { language, LANGUAGE_TAGS } from "./state";
import { words } from "./words";
import { nameOfSetting } from "./words/settings";

/** What a click on a setting does, if anything. */
export type Act = (name: string, value: string | null) => (() => void) | undefined;

/** Shows a control, or its name, in place of each flag. */
export function Said({ sentence, act }: { sentence: Sentence; act?: Act }) {
  const parts = sentence[language.value].map((part) => {
    if (typeof part === "string") return part;
    const text = nameOfSetting(words.value, part.name, part.value);
    const onClick = act?.(part.name, part.value);
    return onClick ? (
      <button type="button" class="setting" onClick={onClick}>
        {text}
      </button>
    ) : (
      <b>{text}</b>
    );
  });
  return (
    <span class="said" lang={LANGUAGE_TAGS[language.value]}>
      {parts}
    </span>
  );
}

export function Problem({ failure, act }: { failure: Failure; act?: Act }) {
  const t = words.value;
  return (
    <div class="problem" role="alert">
      <p>
        {failure.position && <b>{t.position(...failure.position)} </b>}
        {failure.kind === "refused" ? (
          <Said sentence={failure.problem} act={act} />
        ) : (
          t.failures[failure.kind]
        )}
      </p>
      {failure.kind === "refused" && failure.remedy && (
        <p>
          <Said sentence={failure.remedy} act={act} />
        </p>
      )}
    </div>
  );
}

export function Status({ of: { failure, progress } }: { of: Answer<unknown> }) {
  const t = words.value;
  if (failure) return <Problem failure={failure} />;
  if (!progress) return null;
  const seconds = Math.round(progress.secondsLeft ?? 0);
  return (
    <div class="working">
      {progress.share === undefined ? (
        <progress key="unknown" aria-label={t.working} />
      ) : (
        <progress aria-label={t.working} value={progress.share} />
      )}
      <span>{seconds > 2 ? t.secondsLeft(seconds) : t.working}</span>
    </div>
  );
}

/** In groups of three that only the eye sees, so that a copy is the plain number. */
export function Digits({ of }: { of: string | number }) {
  const digits = `${of}`;
  const first = digits.length < 5 ? 4 : digits.length % 3 || 3;
  const groups = [digits.slice(0, first), ...(digits.slice(first).match(/.../g) ?? [])];
  return (
    <span class="digits">
      {digits.length > 3000 ? digits : groups.map((group) => <span>{group}</span>)}
    </span>
  );
}
