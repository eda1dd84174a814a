import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Button, Icon } from "../../shared/ui";
import type { GameInfo } from "../info";
import { colourOfMove, type MoveList } from "../state";
import { t } from "../texts";
import type { Steps } from "./useSteps";

const BUTTONS = [
  ["toStart", -Infinity, "M6 6v12M18 6l-7 6 7 6"],
  ["back", -1, "M15 6l-7 6 7 6"],
  ["forward", 1, "M9 6l7 6-7 6"],
  ["toEnd", Infinity, "M18 6v12M6 6l7 6-7 6"],
] as const;

interface Props {
  info: GameInfo;
  game: MoveList;
  steps: Steps;
  /** What stands after the move with this number. */
  marks?(number: number): ComponentChildren;
}

/** The move list, with the buttons that step through it. */
export function Moves({ info, game, steps, marks }: Props) {
  const { shown, isLatest, goTo } = steps;
  const list = useRef<HTMLOListElement>(null);

  useLayoutEffect(() => {
    const box = list.current;
    const move = box?.children[Math.max(shown - 1, 0)];
    if (!box || !(move instanceof HTMLElement)) return;
    // scrollIntoView would also scroll the panel, under the finger of someone about to press.
    const centring = new ResizeObserver(() =>
      box.scrollTo(
        move.offsetLeft - (box.clientWidth - move.offsetWidth) / 2,
        move.offsetTop - (box.clientHeight - move.offsetHeight) / 2,
      ),
    );
    // A mark that arrives widens its move, and shifts those after it.
    for (const each of marks ? [box, ...box.children] : [box]) centring.observe(each);
    if (box.contains(document.activeElement)) {
      move.querySelector("button")?.focus({ preventScroll: true });
    }
    return () => centring.disconnect();
  }, [shown]);

  return (
    <div class="duel-moves">
      <ol ref={list} aria-label={t("moves")} data-empty={t("noMoves")}>
        {game.moves.map((at, index) => (
          <li key={index}>
            <button
              type="button"
              class={colourOfMove(game, index)}
              aria-current={index + 1 === shown}
              tabIndex={index + 1 === Math.max(shown, 1) ? 0 : -1}
              onClick={() => goTo(index + 1)}
            >
              <small>{index + 1}</small> {info.moveName(at, game)}
            </button>
            {marks?.(index + 1)}
          </li>
        ))}
      </ol>
      {BUTTONS.map(([name, distance, path]) => (
        <Button
          key={name}
          look="quiet"
          class={name}
          data-repeats
          title={t(name)}
          aria-label={t(name)}
          // A disabled button would drop the keyboard's focus at the end of the list.
          aria-disabled={distance < 0 ? shown === 0 : isLatest}
          onClick={() => goTo(shown + distance)}
        >
          <Icon path={path} />
        </Button>
      ))}
    </div>
  );
}
