import { useEffect, useRef, useState } from "preact/hooks";
import type { Room } from "../../shared/room";
import { Button, InlineRefusal, useAction } from "../../shared/ui";
import { coloursOf, type Duel, type Subject } from "../state";
import { t } from "../texts";
import { useChanges } from "../useChanges";

type Closing = `${Subject}${"Declined" | "Withdrawn"}` | `${"draw" | "takeback"}Lapsed`;

const CLOSING_SHOWN_MS = 6_000;

/** Where an offer stands, and its answers. */
export function Offer({ room, what }: { room: Room<Duel>; what: Subject }) {
  const game = room.state.value;
  const closing = useClosing(room, what);
  const { run, busy, refusal, clear } = useAction({ fleeting: true });
  const colour = game.offers[what];
  const offerer = colour && game.players[colour];
  useEffect(clear, [offerer, game.moves.length]);
  const box = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (offerer) box.current?.scrollIntoView({ block: "nearest" });
  }, [offerer]);

  function button(type: "accept" | "decline" | "withdraw", look?: "primary") {
    const seen = type === "accept" ? { seq: room.seq.value } : {};
    const send = () => busy || run(() => room.request(type, { what, ...seen }));
    return (
      <Button key={type} look={look} aria-busy={busy} data-settles onClick={send}>
        {t(type)}
      </Button>
    );
  }

  function situation(): string | undefined {
    if (game.agreed) return t("rematchAgreed");
    if (offerer === room.me) return t(`${what}Waiting`);
    if (offerer) return t(`${what}Offered`, { name: room.nameOf(offerer) });
    return closing && t(closing);
  }

  function choices() {
    if (coloursOf(game, room.me).length === 0 || game.agreed || !offerer) return null;
    // The computer answers before anyone could withdraw.
    if (offerer === room.me) return !game.computer && button("withdraw");
    return [button("accept", "primary"), button("decline")];
  }

  return (
    <div ref={box} class="duel-ask" data-open={Boolean(offerer)}>
      <p role="status">{situation()}</p>
      {choices()}
      <InlineRefusal words={refusal} />
    </div>
  );
}

/** How the latest offer ended, for a moment. The state keeps only open ones. */
function useClosing(room: Room<Duel>, what: Subject) {
  const [closing, setClosing] = useState<Closing>();
  useChanges(room, (before, after, cause) => {
    const { name, what: subject } = cause;
    const offerer = before.offers[what];
    const isMine = offerer && before.players[offerer] === room.me;
    // By a move, or by a decision in an opening.
    const hasGoneOn =
      after.moves.length > before.moves.length || ("turn" in cause && after.moves === before.moves);
    if (subject === what && name === "declined") setClosing(`${what}Declined`);
    else if (subject === what && name === "withdrawn") setClosing(`${what}Withdrawn`);
    else if (isMine && hasGoneOn && what !== "rematch") setClosing(`${what}Lapsed`);
    else if (hasGoneOn || name === "offered") setClosing(undefined);
  });
  useEffect(() => {
    const timer = setTimeout(() => setClosing(undefined), CLOSING_SHOWN_MS);
    return () => clearTimeout(timer);
  }, [closing]);
  return closing;
}
