// What is drawn on a board besides its lines and stones.

import type { Point } from "../../../duel";
import type { Area } from "../game";
import { isSame, type Stone } from "../position";
import { pointName, type Size, TEXT_SCALE } from "./geometry";

/** Shades where a stone may go. */
export function Shading({ area, size }: { area: Area; size: Size }) {
  const outline = ({ left, top, right, bottom }: Omit<Area, "outside">) =>
    `M${left - 0.5} ${top - 0.5}H${right + 0.5}V${bottom + 0.5}H${left - 0.5}z`;
  const whole = { left: 0, top: 0, right: size.width - 1, bottom: size.height - 1 };
  return <path class="area" d={outline(area) + (area.outside ? outline(whole) : "")} />;
}

export function Cross({ at, size }: { at: Point; size: Size }) {
  const d = `M${at[0] - 0.22} ${at[1] - 0.22}l.44 .44m0 -.44l-.44 .44`;
  return <path class="forbidden" data-point={pointName(at, size)} d={d} />;
}

export function Equals({ at, size }: { at: Point; size: Size }) {
  return (
    <g class="mirrored" data-point={pointName(at, size)}>
      <circle cx={at[0]} cy={at[1]} r={0.36} />
      <path d={`M${at[0] - 0.2} ${at[1] - 0.1}h.4m0 .2h-.4`} />
    </g>
  );
}

export function Numbers({ stones, last }: { stones: readonly Stone[]; last?: Point | null }) {
  return (
    <g class="numbers" transform={`scale(${1 / TEXT_SCALE})`}>
      {stones.map(
        ({ at, colour, number }) =>
          number && (
            <text
              key={number}
              class={`on-${colour}`}
              data-last={isSame(at, last)}
              x={at[0] * TEXT_SCALE}
              y={at[1] * TEXT_SCALE}
              font-size={(number < 100 ? 0.5 : 0.38) * TEXT_SCALE}
            >
              {number}
            </text>
          ),
      )}
    </g>
  );
}

export function WinningLine({ line }: { line: readonly Point[] }) {
  return (
    <g class="winning-line">
      <polyline points={line.join(" ")} pathLength={1} />
      {line.map(([x, y]) => (
        <circle key={`${x} ${y}`} cx={x} cy={y} r={0.47} />
      ))}
    </g>
  );
}
