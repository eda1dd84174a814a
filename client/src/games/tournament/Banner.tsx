import { useEffect, useRef, useState } from "preact/hooks";
import { dotted } from "../../duel";
import type { Room } from "../../shared/room";
import { Button } from "../../shared/ui";
import { gamesInPlay, pairingOf, type Tournament } from "./state";
import { t } from "./texts";
import { usePlayMyGame, wasMyGame } from "./usePlayMyGame";
import { titleOf } from "./words";

/** Long enough to see how the game ended. */
const LINGER_MS = 6_000;

/** On the page of one of its games: the way back to the table, and on to the next game. */
export function Banner({ room, child }: { room: Room<Tournament>; child: string }) {
  const state = room.state.value;
  const isPlaying = pairingOf(gamesInPlay(state), room.me)?.room === child;
  const wasPlaying = useRef(isPlaying || wasMyGame(child));
  const [stays, setStays] = useState(false);
  const isLeaving = wasPlaying.current && !isPlaying && !stays;
  usePlayMyGame(room, child);
  useEffect(() => {
    if (!isLeaving) return;
    const timer = setTimeout(() => room.moveOn(room.code), LINGER_MS);
    return () => clearTimeout(timer);
  }, [isLeaving]);

  const href = `/r/${room.code}`;
  const round = state.rounds.findIndex((games) => games.some((game) => game.room === child)) + 1;
  if (isPlaying || !wasPlaying.current) {
    return (
      <a class="tournament-banner" href={href} data-playing={isPlaying}>
        {dotted(titleOf(state), t("round", { round }))}
      </a>
    );
  }
  return (
    <>
      <a
        class="button button-primary tournament-back"
        href={href}
        data-leaving={isLeaving}
        data-settles
      >
        {t("backToTable")}
      </a>
      {isLeaving && (
        <Button data-settles onClick={() => setStays(true)}>
          {t("stay")}
        </Button>
      )}
    </>
  );
}
