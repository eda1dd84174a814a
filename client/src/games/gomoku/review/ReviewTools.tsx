import type { Room } from "../../../shared/room";
import type { Game } from "../game";
import { numbered } from "../preferences";
import { Download } from "../records/Download";
import { t } from "../texts";
import { PlayOn } from "./PlayOn";
import { Switch } from "./Switch";

/** The endings that come with a move, which is therefore not one to play on from. */
const BY_A_MOVE = ["five", "foul", "full_board", "no_legal_point", "passes"];

export function ReviewTools({ room, shown }: { room: Room<Game>; shown: number }) {
  const game = room.state.value;
  const { result, moves } = game;
  return (
    <>
      <Switch choice={numbered} label={t("moveNumbers")} />
      <Download room={room} />
      {result && (
        <PlayOn
          history={game}
          shown={shown}
          playable={moves.length - Number(BY_A_MOVE.includes(result.reason))}
        />
      )}
    </>
  );
}
