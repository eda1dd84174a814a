import type { ComponentChildren } from "preact";
import { useContext, useEffect, useRef } from "preact/hooks";
import { ParentBanner } from "../../shared/room";
import { partClass } from "../info";
import { Moves } from "../review/Moves";
import type { Steps } from "../review/useSteps";
import { coloursOf, isFull } from "../state";
import { t } from "../texts";
import { termsText } from "../words";
import { Arrival } from "./Arrival";
import { Claim } from "./Claim";
import { News } from "./News";
import { NextGame } from "./NextGame";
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
export function Panel({ room, info, steps, decision, tools, afterwards, more, tags }: PanelProps) {
  const game = room.state.value;
  const seated = coloursOf(game, room.me).length > 0;
  const isOpen = !isFull(game) && !game.result;
  const banner = useContext(ParentBanner);
  const foot = useFocusAtEnd(seated && game.result !== null);
  return (
    <>
      <News room={room} info={info} />
      {!seated && <Arrival room={room} info={info} />}
      {isOpen && (seated || game.owner === room.me) && <Waiting room={room} />}
      {decision}
      {!game.result && (
        <>
          <Offer room={room} what="takeback" />
          <Offer room={room} what="draw" />
          <Claim room={room} />
        </>
      )}
      {game.result && !game.next && <Offer room={room} what="rematch" />}
      {(isFull(game) || game.moves.length > 0) && <Moves info={info} game={game} steps={steps} />}
      <div ref={foot} class="duel-foot">
        {banner ?? (game.result && <NextGame room={room} />)}
        <Toolbar room={room} info={info} tools={tools} afterwards={afterwards} more={more} />
      </div>
      <p class={`${partClass(info, "terms")} muted`}>
        <strong>{termsText(info, game)}</strong> {tags}
        {game.previous && <a href={`/r/${game.previous}`}>{t("previousGame")}</a>}
      </p>
    </>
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
