import { useState } from "preact/hooks";

import { Fold } from "../controls";
import { Digits, Status } from "../messages";
import { useAnswer } from "../solver/useAnswer";
import type { Lengths } from "../solver/verbs";
import { maze } from "../state";
import { words } from "../words";

/** How many paths there are of each length. */
export function Chart() {
  const lengths = useAnswer("lengths", maze.sheet, {});
  if (!lengths.value)
    return lengths.failure || lengths.progress ? <Status of={lengths} /> : <p class="chart">…</p>;
  return lengths.value.length ? <Bars lengths={lengths.value} /> : <p>{words.value.noPath}</p>;
}

function Bars({ lengths }: { lengths: Lengths }) {
  const t = words.value;
  const [pointedAt, point] = useState<Lengths[number]>();
  const tallest = lengths.reduce((most, it) => (it[2] > most[2] ? it : most));
  const [least, most] = [lengths[0][0], lengths[lengths.length - 1][0]];
  const gap = lengths.reduce(
    (gap, [length], at) => (at ? Math.min(gap, length - lengths[at - 1][0]) : gap),
    most - least || 1,
  );
  const slots = (most - least) / gap + 1;
  const width = Math.min(12, Math.max(0.3, 85 / slots));
  const told = pointedAt ?? tallest;
  return (
    <>
      <svg
        class="chart"
        viewBox="0 0 100 100"
        preserveAspectRatio="none"
        role="img"
        aria-label={t.byLength}
        onPointerLeave={() => point(undefined)}
      >
        {lengths.map((it) => {
          const height = Math.max(1.5, 100 * 10 ** (it[2] - tallest[2]));
          const x = (((it[0] - least) / gap + 0.5) / slots) * 100 - width / 2;
          return (
            <g class={it === told ? "told" : ""} onPointerEnter={() => point(it)}>
              <rect class="reach" x={x} width={width} height={100} />
              <rect x={x} y={100 - height} width={width} height={height} />
            </g>
          );
        })}
      </svg>
      <p class="axis muted">
        <span>{least}</span>
        <span>{t.length}</span>
        <span>{most}</span>
      </p>
      <p>
        {t.ofLength(told[0])}{" "}
        {told[1].length > 24 ? t.digits(told[1].length) : <Digits of={told[1]} />}
      </p>
      <Fold title={t.asTable}>
        <pre tabIndex={0}>{lengths.map(([length, paths]) => `${length} ${paths}`).join("\n")}</pre>
      </Fold>
    </>
  );
}
