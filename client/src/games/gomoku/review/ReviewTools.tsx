import type { Room } from "../../../shared/room";
import { type Game, playableOf } from "../game";
import { numbered } from "../preferences";
import { Download } from "../records/Download";
import { t } from "../texts";
import { PlayOn } from "./PlayOn";
import { Switch } from "./Switch";

export function ReviewTools({ room, shown }: { room: Room<Game>; shown: number }) {
  const game = room.state.value;
  return (
    <>
      <Switch choice={numbered} label={t("moveNumbers")} />
      <Download room={room} />
      {game.result && <PlayOn history={game} shown={shown} playable={playableOf(game)} />}
    </>
  );
}
