import { useEffect, useRef, useState } from "preact/hooks";
import { Arrival } from "../../../duel/panel/Arrival";
import { Claim } from "../../../duel/panel/Claim";
import { Offer } from "../../../duel/panel/Offer";
import { Toolbar } from "../../../duel/panel/Toolbar";
import { Waiting } from "../../../duel/panel/Waiting";
import { Moves } from "../../../duel/review/Moves";
import type { Steps } from "../../../duel/review/useSteps";
import type { Room } from "../../../shared/room";
import { texts } from "../../../shared/texts";
import { coloursOf, type Game, isFull, isTurnOf } from "../game";
import { Decision } from "../opening/Decision";
import type { Draft } from "../opening/useDraft";
import { termsText } from "../words";
import "./panel.css";

const t = texts("gomoku");

/** What this user can do now, apart from moving. */
export function Panel({ room, steps, draft }: { room: Room<Game>; steps: Steps; draft: Draft }) {
  const game = room.state.value;
  const seated = coloursOf(game, room.me).length > 0;
  const isOpen = !isFull(game) && !game.result;
  const loss = useSeatLoss(room);
  const foot = useFocusAtEnd(seated && game.result !== null);
  return (
    <>
      <div role="status" class="gomoku-note">
        {loss && <p class="note">{t(loss)}</p>}
      </div>
      {!seated && <Arrival room={room} />}
      {isOpen && (seated || game.owner === room.me) && <Waiting room={room} />}
      {game.expects && isTurnOf(game, room.me) && (
        <Decision room={room} expects={game.expects} draft={draft} />
      )}
      {!game.result && (
        <>
          <Offer room={room} what="takeback" />
          <Offer room={room} what="draw" />
          <Claim room={room} />
        </>
      )}
      {(isFull(game) || game.moves.length > 0) && <Moves course={game} steps={steps} />}
      <div ref={foot} class="gomoku-foot">
        {game.result && <Sequel room={room} />}
        <Toolbar room={room} steps={steps} />
      </div>
      <p class="gomoku-terms muted">
        <strong>{termsText(game)}</strong> {game.private && <span class="tag">{t("private")}</span>}
        {game.fouls === "lose" && <span class="tag">{t("loseFouls")}</span>}
        {game.previous && <a href={`/r/${game.previous}`}>{t("previousGame")}</a>}
      </p>
    </>
  );
}

/** Where to go after a game. */
function Sequel({ room }: { room: Room<Game> }) {
  const game = room.state.value;
  if (isFull(game) && !game.next) return <Offer room={room} what="rematch" />;
  return (
    <a class="button button-primary" href={game.next ? `/r/${game.next}` : "/"}>
      {t(game.next ? "nextGame" : "anotherGame")}
    </a>
  );
}

/** The button that ended the game has gone, so the keyboard's focus goes to what comes next. */
function useFocusAtEnd(isOver: boolean) {
  const foot = useRef<HTMLDivElement>(null);
  const wasOverOnArrival = useRef(isOver);
  useEffect(() => {
    if (isOver && !wasOverOnArrival.current && document.activeElement === document.body) {
      foot.current?.querySelector<HTMLElement>(".button")?.focus();
    }
  }, [isOver]);
  return foot;
}

/** Why the user has no seat any more, if they had one. */
function useSeatLoss(room: Room<Game>) {
  const [loss, setLoss] = useState<"seatMoved" | "seatFreed" | null>(null);
  const game = room.state.value;
  const [colour] = coloursOf(game, room.me);
  const before = useRef(colour);
  useEffect(() => {
    if (colour) setLoss(null);
    else if (before.current) setLoss(game.players[before.current] ? "seatMoved" : "seatFreed");
    before.current = colour;
  }, [colour]);
  return loss;
}
