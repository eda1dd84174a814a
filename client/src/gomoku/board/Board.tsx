import { useEffect, useRef } from "preact/hooks";
import { texts } from "../../texts";
import { announce, InlineRefusal } from "../../ui";
import { type Colour, type Point, type Stone, stoneAt } from "../game";
import { Drawing } from "./Drawing";
import { centre, pointName, type Size } from "./geometry";
import { useAim } from "./useAim";

const t = texts("gomoku");

interface Props {
  size: Size;
  stones: readonly Stone[];
  last?: Point;
  line?: readonly Point[];
  /** The colour that the user may put down now. */
  toPlay?: Colour;
  /** `stone` is what the user saw as a ghost there, if anything. */
  onPlay?(at: Point, stone: Stone | undefined): void;
  refusal: string | null;
}

/** The board that people point at and play on. */
export function Board({ size, stones, last, line, toPlay, onPlay, refusal }: Props) {
  const element = useRef<HTMLDivElement>(null);
  const ghostAt = (at: Point | null) =>
    at && toPlay && !stoneAt(stones, at) ? { at, colour: toPlay } : undefined;

  const { hover, cursor, handlers } = useAim({
    size,
    home: last ?? centre(size),
    onChoose: (at) => onPlay?.(at, ghostAt(at)),
    onCursor(at) {
      const [point, stone] = [pointName(at, size), stoneAt(stones, at)];
      announce(
        stone ? t("pointTaken", { point, colour: t(stone.colour) }) : t("pointEmpty", { point }),
      );
    },
  });

  // The button that began the game has gone, and has taken the keyboard's focus with it.
  useEffect(() => {
    if (toPlay && document.activeElement === document.body) element.current?.focus();
  }, [toPlay]);

  const ghost = ghostAt(hover ?? cursor);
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
        {...handlers}
      >
        <Drawing size={size} stones={stones} last={last} line={line} ghost={ghost}>
          {cursor && (
            <rect
              class="cursor"
              x={cursor[0] - 0.54}
              y={cursor[1] - 0.54}
              width={1.08}
              height={1.08}
            />
          )}
        </Drawing>
      </div>
      <div class="gomoku-toast">
        <InlineRefusal words={refusal} />
      </div>
    </>
  );
}
