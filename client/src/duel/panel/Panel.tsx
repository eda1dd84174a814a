import type { ComponentChildren } from "preact";
import { useContext, useEffect, useRef, useState } from "preact/hooks";
import { ParentBanner, type Room } from "../../shared/room";
import { partClass } from "../info";
import { Moves } from "../review/Moves";
import type { Steps } from "../review/useSteps";
import { coloursOf, type Duel, isFull } from "../state";
import { t } from "../texts";
import { termsText } from "../words";
import { Arrival } from "./Arrival";
import { Claim } from "./Claim";
import { NoShow } from "./NoShow";
import { Offer } from "./Offer";
import { Toolbar, type ToolbarProps } from "./Toolbar";
import { Waiting } from "./Waiting";

export interface PanelProps extends ToolbarProps {
  steps: Steps;
  /** The game's own buttons, for a turn that the board alone cannot settle. */
  decision?: ComponentChildren;
  /** Shown beside the game's terms. */
  tags?: ComponentChildren;
}

/** What this user can do now, apart from moving. */
export function Panel({ room, info, steps, decision, tools, more, tags }: PanelProps) {
  const game = room.state.value;
  const seated = coloursOf(game, room.me).length > 0;
  const isOpen = !isFull(game) && !game.result;
  const banner = useContext(ParentBanner);
  const loss = useSeatLoss(room);
  const foot = useFocusAtEnd(seated && game.result !== null);
  return (
    <>
      <div role="status" class="duel-note">
        {loss && <p class="note">{t(loss)}</p>}
      </div>
      {!seated && <Arrival room={room} info={info} />}
      {isOpen && (seated || game.owner === room.me) && <Waiting room={room} />}
      {decision}
      {!game.result && (
        <>
          <Offer room={room} what="takeback" />
          <Offer room={room} what="draw" />
          <Claim room={room} />
          <NoShow room={room} />
        </>
      )}
      {(isFull(game) || game.moves.length > 0) && <Moves info={info} game={game} steps={steps} />}
      <div ref={foot} class="duel-foot">
        {banner ?? (game.result && <NextGame room={room} />)}
        <Toolbar room={room} info={info} tools={tools} more={more} />
      </div>
      <p class={`${partClass(info, "terms")} muted`}>
        <strong>{termsText(info, game)}</strong>{" "}
        {game.private && <span class="tag">{t("private")}</span>}
        {tags}
        {game.previous && <a href={`/r/${game.previous}`}>{t("previousGame")}</a>}
      </p>
    </>
  );
}

/** Where to go after a game. */
function NextGame({ room }: { room: Room<Duel> }) {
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
function useSeatLoss(room: Room<Duel>) {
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
