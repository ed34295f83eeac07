import { useState } from "preact/hooks";

import { Choice, Fold, Switch } from "../controls";
import { Status } from "../messages";
import { ask } from "../solver/pool";
import { useAnswer } from "../solver/useAnswer";
import type { TextOf } from "../solver/verbs";
import { numbering, showsText, style, subject } from "../state";
import { words } from "../words";
import { Action, copy } from "./Action";
import { save } from "./files";

const BYTES_SHOWN = 20_000;
const MOST_BYTES = 50_000_000;

interface Props {
  /** The first is the usual one. */
  choices: TextOf["what"][];
  path: Uint32Array;
}

export function NumberingSwitches() {
  const [t, now] = [words.value, numbering.value];
  return (
    <div>
      <Switch
        label={t.fromOne}
        value={now.fromOne}
        onChange={(fromOne) => (numbering.value = { ...now, fromOne })}
      />
      <Switch
        label={t.settings.xy}
        value={now.columnFirst}
        onChange={(columnFirst) => (numbering.value = { ...now, columnFirst })}
      />
    </div>
  );
}

/** An answer as the command prints it, which is how the classroom tasks want it. */
export function AnswerText(props: Props) {
  return (
    <Fold
      title={words.value.asText}
      isOpen={showsText.value}
      onToggle={(isOpen) => (showsText.value = isOpen)}
    >
      <Text key={props.choices[0]} {...props} />
    </Fold>
  );
}

function Text({ choices, path }: Props) {
  const [t, { sheet }] = [words.value, subject.value];
  const [what, choose] = useState(choices[0]);
  const hasCells = what !== "count" && what !== "distances";
  const lacksPath = (what === "path" || what === "tour") && !path.length;
  const wanted = { what, path, style: style.value, numbering: numbering.value };
  const preview = useAnswer(
    "answerText",
    sheet,
    lacksPath ? null : { ...wanted, mostBytes: BYTES_SHOWN },
  );
  const withWhole = (use: (text: string) => unknown) => async () => {
    if (lacksPath) return t.noPathShown;
    const { text, isWhole } = preview.value?.isWhole
      ? preview.value
      : await ask("answerText", sheet, { ...wanted, mostBytes: MOST_BYTES });
    return isWhole ? use(text) : t.tooMuchText;
  };
  return (
    <>
      <div class="pair">
        {choices.length > 1 && (
          <Choice
            label={t.answer}
            value={what}
            options={Object.fromEntries(choices.map((it) => [it, t.texts[it]]))}
            onChange={(it) => choose(it as typeof what)}
          />
        )}
        {hasCells && (
          <Choice
            label={t.settings.style}
            value={style.value}
            options={t.styles}
            onChange={(it) => (style.value = it)}
          />
        )}
      </div>
      <pre tabIndex={0} data-testid="text" aria-busy={preview.isWorking}>
        {lacksPath ? t.noPathShown : (preview.value?.text ?? "…")}
      </pre>
      {preview.value?.isWhole === false && <p class="muted">{t.onlyBeginning}</p>}
      <Status of={preview} />
      <div class="row wrap">
        <Action label={t.copy} work={withWhole(copy)} />
        <Action label={t.saveText} work={withWhole((text) => save("answer.txt", text))} />
      </div>
      {hasCells && <NumberingSwitches />}
    </>
  );
}
