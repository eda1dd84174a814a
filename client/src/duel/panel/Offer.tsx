import { useEffect, useRef, useState } from "preact/hooks";
import type { Room } from "../../shared/room";
import { Button, InlineRefusal, useAction } from "../../shared/ui";
import { onEvents } from "../events";
import { coloursOf, type Duel, type Subject } from "../state";
import { t } from "../texts";

const CLOSINGS = { declined: "Declined", withdrawn: "Withdrawn" } as const;
const CLOSING_SHOWN_MS = 6_000;

/** Where an offer stands, and its answers. Only a rematch is also offered from here. */
export function Offer({ room, what }: { room: Room<Duel>; what: Subject }) {
  const game = room.state.value;
  const closing = useClosing(room, what);
  const { run, busy, refusal, clear } = useAction();
  const colour = game.offers[what];
  const offerer = colour && game.players[colour];
  useEffect(clear, [offerer, game.moves.length]);
  const box = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (offerer) box.current?.scrollIntoView({ block: "nearest" });
  }, [offerer]);

  function button(type: "offer" | "accept" | "decline" | "withdraw", look?: "primary") {
    const seen = type === "accept" ? { seq: room.seq.value } : {};
    const send = () => busy || run(() => room.request(type, { what, ...seen }));
    return (
      <Button key={type} look={look} onClick={send}>
        {t(type === "offer" ? "rematch" : type)}
      </Button>
    );
  }

  function situation(): string | undefined {
    if (game.agreed) return t("rematchAgreed");
    if (offerer === room.me) return t(`${what}Waiting`);
    if (offerer) return t(`${what}Offered`, { name: room.nameOf(offerer) });
    return closing && t(`${what}${closing}`);
  }

  function choices() {
    if (coloursOf(game, room.me).length === 0 || game.agreed) return null;
    if (!offerer) return what === "rematch" && button("offer", "primary");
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
  const [closing, setClosing] = useState<keyof typeof CLOSINGS>();
  useEffect(
    () =>
      onEvents(room, (event) => {
        if (event.name === "moved" || event.name === "offered") setClosing(undefined);
        const isClosed = event.name === "declined" || event.name === "withdrawn";
        if (isClosed && event.what === what) setClosing(event.name);
      }),
    [room, what],
  );
  useEffect(() => {
    const timer = setTimeout(() => setClosing(undefined), CLOSING_SHOWN_MS);
    return () => clearTimeout(timer);
  }, [closing]);
  return closing && CLOSINGS[closing];
}
