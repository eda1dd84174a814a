import { useEffect, useState } from "preact/hooks";
import type { Room } from "../../room";
import { texts } from "../../texts";
import { Button, InlineRefusal, useAction } from "../../ui";
import { coloursOf, type Game } from "../game";

const t = texts("gomoku");
const CLOSINGS = { declined: "rematchDeclined", withdrawn: "rematchWithdrawn" } as const;

export function Rematch({ room }: { room: Room<Game> }) {
  const game = room.state.value;
  const closing = useClosing(room);
  const { run, busy, refusal } = useAction();
  if (game.next) {
    return (
      <a class="button button-primary" href={`/r/${game.next}`}>
        {t("nextGame")}
      </a>
    );
  }

  const offerer = game.offers.rematch && game.players[game.offers.rematch];
  const mayAct = coloursOf(game, room.me).length > 0 && !game.agreed;
  const button = (type: string, label: string, look?: "primary") => (
    <Button look={look} onClick={() => busy || run(() => room.request(type, { what: "rematch" }))}>
      {label}
    </Button>
  );

  function situation(): string | null {
    if (game.agreed) return t("rematchAgreed");
    if (offerer === room.me) return t("rematchWaiting");
    if (offerer) return t("rematchOffered", { name: room.nameOf(offerer) });
    return closing && t(closing);
  }

  function choices() {
    if (!offerer) return [button("offer", t("rematch"), "primary")];
    if (offerer === room.me) return [button("withdraw", t("withdraw"))];
    return [button("accept", t("accept"), "primary"), button("decline", t("decline"))];
  }

  return (
    <div class="gomoku-rematch">
      <p role="status">{situation()}</p>
      {mayAct && <div class="gomoku-buttons">{choices()}</div>}
      <InlineRefusal words={refusal} />
    </div>
  );
}

/** How the latest offer ended. The state keeps only open ones. */
function useClosing(room: Room<Game>) {
  const [closing, setClosing] = useState<keyof typeof CLOSINGS | null>(null);
  useEffect(
    () =>
      room.listen(({ type, name }) => {
        if (type === "event" && (name === "declined" || name === "withdrawn")) setClosing(name);
      }),
    [room],
  );
  return closing && CLOSINGS[closing];
}
