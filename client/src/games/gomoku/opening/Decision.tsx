import { useEffect, useRef } from "preact/hooks";
import type { Fields } from "../../../shared/net/protocol";
import type { Room } from "../../../shared/room";
import { Button, InlineRefusal, useAction } from "../../../shared/ui";
import type { Expectation, Game } from "../game";
import { t } from "../texts";
import { openingPrompt } from "./prompt";
import type { Draft } from "./useDraft";

interface Props {
  room: Room<Game>;
  expects: Expectation;
  draft: Draft;
}

/** The buttons for a phase of the opening that the board alone cannot settle. */
export function Decision({ room, expects, draft }: Props) {
  const { run, busy, refusal, clear } = useAction({ fleeting: true });
  const group = useRef<HTMLFieldSetElement>(null);
  const send = (type: string, fields: Fields) =>
    busy || run(() => room.request(type, { ...fields, seq: room.seq.peek() }));

  useEffect(clear, [`${draft.points}`]);
  // The group and not a button, so that an Enter meant for the board decides nothing.
  useEffect(() => {
    const isFree = document.activeElement?.matches("body, .gomoku-board");
    if (isFree && expects.action !== "propose") group.current?.focus({ preventScroll: true });
  }, [expects.action]);

  function buttons() {
    switch (expects.action) {
      case "choose":
        return expects.choices.map((choice) => (
          <Button
            key={choice}
            aria-busy={busy}
            data-settles
            onClick={() => send("choose", { choice })}
          >
            {(choice === "black" || choice === "white") && (
              <span class={`duel-piece gomoku-piece ${choice}`} />
            )}
            {t(`${choice}Choice`)}
          </Button>
        ));
      case "declare":
        return Array.from({ length: expects.count }, (_, index) => (
          <Button
            key={index}
            aria-busy={busy}
            data-settles
            onClick={() => send("declare", { count: index + 1 })}
          >
            {index + 1}
          </Button>
        ));
      case "propose": {
        const { points } = draft;
        return (
          <>
            <Button disabled={points.length === 0} onClick={draft.clear}>
              {t("clearMarks")}
            </Button>
            <Button
              look="primary"
              aria-busy={busy}
              disabled={points.length < expects.count}
              onClick={() => send("propose", { points })}
            >
              {t("proposeMarked", { marked: points.length, wanted: expects.count })}
            </Button>
          </>
        );
      }
      default:
        return null;
    }
  }

  const offered = buttons();
  const choices = expects.action === "choose" ? expects.choices : [];
  const unusual = choices.find((choice) => choice === "place_two" || choice === "propose_ten");
  return (
    offered && (
      <fieldset
        ref={group}
        class={`duel-buttons gomoku-decision ${expects.action}`}
        aria-label={openingPrompt(room)}
        tabIndex={-1}
      >
        {offered}
        {unusual && <p class="muted">{t(`${unusual}Hint`)}</p>}
        <InlineRefusal words={refusal} />
      </fieldset>
    )
  );
}
