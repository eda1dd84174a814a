import type { ComponentChildren } from "preact";
import { useId } from "preact/hooks";
import type { Point } from "../../../duel";
import type { Area } from "../game";
import type { Stone } from "../position";
import {
  columnName,
  extent,
  MARGIN,
  pointName,
  type Size,
  starPoints,
  TEXT_SCALE,
} from "./geometry";
import { Cross, Equals, Numbers, Shading, WinningLine } from "./marks";

export interface Scene {
  size: Size;
  stones: readonly Stone[];
  last?: Point | null;
  line?: readonly Point[];
  numbered?: boolean;
  area?: Area;
  forbidden?: readonly Point[];
  /** Proposed moves, of which one will be kept. */
  candidates?: readonly Stone[];
  /** The points that would give the same shape as one of those. */
  mirrored?: readonly Point[];
}

interface Props extends Scene {
  /** A stone that is only being considered. */
  ghost?: Stone;
  /** A thumbnail has no coordinates. */
  thumbnail?: boolean;
  children?: ComponentChildren;
}

/** A picture of a position, one unit to a cell, with the top left intersection at the origin. */
export function Drawing(props: Props) {
  const { size, stones, last, line, numbered, area, ghost, thumbnail } = props;
  const id = useId();
  const margin = thumbnail ? 0.8 : MARGIN;
  const { width, height } = extent(size, margin);
  const disc = ({ at, colour }: Stone) => ({
    cx: at[0],
    cy: at[1],
    r: 0.47,
    fill: `url(#${id}-${colour})`,
  });
  return (
    <svg
      class="gomoku-drawing"
      viewBox={`${-margin} ${-margin} ${width} ${height}`}
      aria-hidden="true"
    >
      <Shades id={id} />
      {area && <Shading area={area} size={size} />}
      <Grid width={size.width} height={size.height} />
      {!thumbnail && <Coordinates width={size.width} height={size.height} />}
      {stones
        .filter(({ unsent }) => !unsent)
        .map(({ at }) => (
          <circle key={`${at}`} cx={at[0] + 0.05} cy={at[1] + 0.08} r={0.55} fill={`url(#${id})`} />
        ))}
      {stones.map((stone) => (
        <circle
          key={`${stone.at} ${stone.colour}`}
          class={`stone ${stone.colour}`}
          data-point={pointName(stone.at, size)}
          data-unsent={stone.unsent}
          {...disc(stone)}
        />
      ))}
      {props.mirrored?.map((at) => (
        <Equals key={`${at}`} at={at} size={size} />
      ))}
      {props.forbidden?.map((at) => (
        <Cross key={`${at}`} at={at} size={size} />
      ))}
      {props.candidates?.map((stone) => (
        <circle
          key={`${stone.at}`}
          class="candidate"
          data-point={pointName(stone.at, size)}
          {...disc(stone)}
          r={0.36}
        />
      ))}
      {ghost && <circle class="ghost" {...disc(ghost)} />}
      {line && line.length > 0 && <WinningLine line={line} />}
      {numbered && <Numbers stones={stones} last={last} />}
      {last && !numbered && <circle class="last-move" cx={last[0]} cy={last[1]} r={0.15} />}
      {props.children}
    </svg>
  );
}

function Shades({ id }: { id: string }) {
  return (
    <defs>
      <radialGradient id={`${id}-black`} cx="36%" cy="30%" r="72%">
        <stop offset="0" stop-color="#74767b" />
        <stop offset="0.38" stop-color="#2b2c30" />
        <stop offset="1" stop-color="#08080a" />
      </radialGradient>
      <radialGradient id={`${id}-white`} cx="36%" cy="30%" r="78%">
        <stop offset="0" stop-color="#fff" />
        <stop offset="0.55" stop-color="#f1efe9" />
        <stop offset="1" stop-color="#b9b5aa" />
      </radialGradient>
      {/* The stones' shadow is a gradient, because a blur filter is slow on phones. */}
      <radialGradient id={id}>
        <stop offset="0.68" stop-color="#2a1600" stop-opacity="0.5" />
        <stop offset="1" stop-color="#2a1600" stop-opacity="0" />
      </radialGradient>
    </defs>
  );
}

function upTo(count: number): number[] {
  return Array.from({ length: count }, (_, index) => index);
}

function Grid({ width, height }: Size) {
  const columns = upTo(width).map((x) => `M${x} 0V${height - 1}`);
  const rows = upTo(height).map((y) => `M0 ${y}H${width - 1}`);
  return (
    <g class="grid">
      <path d={[...columns, ...rows].join("")} />
      <rect width={width - 1} height={height - 1} />
      {starPoints({ width, height }).map(([x, y]) => (
        <circle key={`${x} ${y}`} cx={x} cy={y} r={0.1} />
      ))}
    </g>
  );
}

function Coordinates({ width, height }: Size) {
  const gap = 0.78;
  // Few lines make large cells, whose labels need not grow with them.
  const fontSize = Math.min(0.36, (Math.max(width, height) + 1) * 0.023) * TEXT_SCALE;
  return (
    <g class="coordinates" font-size={fontSize} transform={`scale(${1 / TEXT_SCALE})`}>
      {upTo(width).map((x) => (
        <text key={columnName(x)} x={x * TEXT_SCALE} y={(height - 1 + gap - 0.04) * TEXT_SCALE}>
          {columnName(x)}
        </text>
      ))}
      {upTo(height).map((y) => (
        <text key={y} x={-gap * TEXT_SCALE} y={y * TEXT_SCALE}>
          {height - y}
        </text>
      ))}
    </g>
  );
}
