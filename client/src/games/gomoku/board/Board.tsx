import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { BoardRefusal, type Point } from "../../../duel";
import { announce } from "../../../shared/ui";
import { allows } from "../game";
import { includes, type Stone, stoneAt } from "../position";
import { t } from "../texts";
import { Drawing, type Scene } from "./Drawing";
import { centre, pointName } from "./geometry";
import { useAim } from "./useAim";

interface Props {
  scene: Scene;
  /** The scene is an earlier position. */
  isPast?: boolean;
  /** The stone that the user may put on a point. Absent while they may place none. */
  ghostAt?(at: Point): Stone | undefined;
  /** A slip costs nothing, so one tap is enough. */
  isUndoable?: boolean;
  onChoose?(at: Point, ghost: Stone | undefined): void;
  refusal: string | null;
}

/** The board that people point at and play on. */
export function Board({ scene, isPast, ghostAt, isUndoable, onChoose, refusal }: Props) {
  const element = useRef<HTMLDivElement>(null);
  const { size } = scene;
  const { hover, cursor, tapped, forgetTap, handlers } = useAim({
    size,
    home: scene.last ?? centre(size),
    needsSecondTap: (at) => !isUndoable && Boolean(ghostAt?.(at)),
    onChoose: (at) => onChoose?.(at, ghostAt?.(at)),
    onCursor: (at) => announce(describe(at, scene)),
  });

  const mayPlace = Boolean(ghostAt);
  // The button that began the game has gone, and has taken the keyboard's focus with it.
  useEffect(() => {
    if (mayPlace && document.activeElement === document.body) element.current?.focus();
  }, [mayPlace]);
  // A preview belongs to the position in which it was made.
  useLayoutEffect(forgetTap, [mayPlace, scene.stones.length]);

  const aim = tapped ?? hover ?? cursor;
  const ghost = aim ? ghostAt?.(aim) : undefined;
  const framed = tapped ?? cursor;
  return (
    <>
      <div
        ref={element}
        class="gomoku-board gomoku-wood"
        role="application"
        // biome-ignore lint/a11y/noNoninteractiveTabindex: an application takes the arrow keys
        tabIndex={0}
        aria-label={t("board", { width: size.width, height: size.height })}
        data-aiming={Boolean(ghost)}
        data-past={isPast}
        {...handlers}
      >
        <Drawing {...scene} ghost={ghost}>
          {tapped && (
            // The finger hides the point itself, but not the lines through it.
            <path
              class="sights"
              d={`M${tapped[0]} 0V${size.height - 1}M0 ${tapped[1]}H${size.width - 1}`}
            />
          )}
          {framed && (
            <rect
              class="cursor"
              x={framed[0] - 0.54}
              y={framed[1] - 0.54}
              width={1.08}
              height={1.08}
            />
          )}
        </Drawing>
      </div>
      {tapped && (
        <p class="gomoku-hint" data-low={tapped[1] < size.height / 2}>
          {t("tapAgain", { point: pointName(tapped, size) })}
        </p>
      )}
      <BoardRefusal words={refusal} />
    </>
  );
}

function describe(
  at: Point,
  { size, stones, forbidden = [], candidates = [], mirrored = [], area }: Scene,
): string {
  const point = pointName(at, size);
  const stone = stoneAt(stones, at);
  if (stone) return t("pointTaken", { point, colour: t(stone.colour) });
  if (stoneAt(candidates, at)) return t("pointProposed", { point });
  if (includes(mirrored, at)) return t("pointMirrored", { point });
  if (includes(forbidden, at)) return t("pointForbidden", { point });
  return t(area && !allows(area, at) ? "pointOffLimits" : "pointEmpty", { point });
}
