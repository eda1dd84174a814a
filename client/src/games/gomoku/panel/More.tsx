import { MoveSeat } from "../../../duel/panel/MoveSeat";
import type { Room } from "../../../shared/room";
import { texts } from "../../../shared/texts";
import { Dialog } from "../../../shared/ui";
import { coloursOf, type Game } from "../game";
import { numbered } from "../preferences";
import { Download } from "../records/Download";
import { PlayOn } from "../review/PlayOn";
import { Switch } from "../review/Switch";
import { termsText } from "../words";

const t = texts("gomoku");

/** The endings that come with a move, which is therefore not one to play on from. */
const BY_A_MOVE = ["five", "foul", "full_board", "no_legal_point", "passes"];

/** The game's terms in full, and what is needed too seldom to be on the toolbar. */
export function More({
  room,
  shown,
  onClose,
}: {
  room: Room<Game>;
  shown: number;
  onClose(): void;
}) {
  const game = room.state.value;
  const { result, moves } = game;
  return (
    <Dialog title={termsText(game)} onClose={onClose}>
      <p class="muted">
        {t(`${game.rule}Hint`)} {game.rule === "renju" && t(`${game.fouls}FoulsHint`)}{" "}
        {game.opening !== "free" && t(`${game.opening}Hint`)}
      </p>
      {game.previous && <a href={`/r/${game.previous}`}>{t("previousGame")}</a>}
      <Switch choice={numbered} label={t("moveNumbers")} />
      <Download room={room} />
      {result && (
        <PlayOn
          course={game}
          shown={shown}
          playable={moves.length - Number(BY_A_MOVE.includes(result.reason))}
        />
      )}
      {coloursOf(game, room.me).length > 0 && !game.agreed && <MoveSeat room={room} />}
    </Dialog>
  );
}
