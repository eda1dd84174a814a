import { useEffect, useMemo } from "preact/hooks";
import { type DuelSummary, type Hosted, OTHER, Piece, scoreText } from "../../../duel";
import { type Room, roomLink } from "../../../shared/room";
import { Button, QrCode } from "../../../shared/ui";
import { Prompt } from "../panel/Prompt";
import { latestRound, type Pairing, type Tournament } from "../state";
import { Standings } from "../tables/Standings";
import { t } from "../texts";
import { stageText, titleOf } from "../words";
import { useBoards } from "./useBoards";
import { useTileSize } from "./useTileSize";

/** Beyond this the boards scroll, unless they are projected, where nobody can. */
const SMALLEST_TILE_PX = 108;

interface Props {
  room: Room<Tournament>;
  hosted: Hosted;
}

interface Projecting {
  isProjected: boolean;
  onProject(isProjected: boolean): void;
}

/** All of the round's boards, as large as fit. Projected, it fills the screen beside the table. */
export function Wall({ room, hosted, isProjected, onProject }: Props & Projecting) {
  const state = room.state.value;
  const boards = useBoards(room);
  const games = latestRound(state).filter((game) => game.room);
  const { ref, size } = useTileSize(games.length, isProjected ? 48 : SMALLEST_TILE_PX);
  useFullScreen({ isProjected, onProject });
  return (
    <div class="tournament-wall" data-projected={isProjected}>
      <ul ref={ref} style={{ "--tile": `${size}px` }}>
        {games.map((game) => (
          <Tile
            key={game.room}
            room={room}
            hosted={hosted}
            game={game}
            card={boards[game.room ?? ""]}
          />
        ))}
      </ul>
      {isProjected && (
        <aside>
          <h2>
            <bdi>{titleOf(state)}</bdi>
          </h2>
          <p class="muted">{stageText(state, state.rounds.length)}</p>
          <Prompt room={room} />
          <div class="tournament-leaders">
            <Standings room={room} isBare />
          </div>
          <QrCode text={roomLink(room.code)} label={t("qr")} />
        </aside>
      )}
      <Button look="quiet" onClick={() => onProject(!isProjected)}>
        {t(isProjected ? "leaveFullScreen" : "fullScreen")}
      </Button>
    </div>
  );
}

function Tile({ room, hosted, game, card }: Props & { game: Pairing; card?: DuelSummary }) {
  const picture = useMemo(() => card && <hosted.Picture card={card} />, [card]);
  const opener = room.state.value.game.first;

  function player(user: string | null, points?: number) {
    const usual = user === game.first ? opener : OTHER[opener];
    // An opening may have swapped the colours.
    const colour = !card || card.players[usual] === user ? usual : OTHER[usual];
    return (
      <p data-turn={card?.turn === colour}>
        <Piece info={hosted.info} colour={colour} />
        <bdi>{user && room.nameOf(user)}</bdi>
        {points !== undefined && <b>{scoreText(points)}</b>}
      </p>
    );
  }

  return (
    <li>
      <a href={`/r/${game.room}`} data-over={Boolean(game.score)}>
        {player(game.first, game.score?.[0])}
        <div class="tournament-picture">{picture}</div>
        {player(game.second, game.score?.[1])}
      </a>
    </li>
  );
}

/** Where a browser has no full screen, or refuses it, the wall still fills the window. */
function useFullScreen({ isProjected, onProject }: Projecting): void {
  useEffect(() => {
    if (!isProjected) return;
    const follow = () => document.fullscreenElement || onProject(false);
    document.documentElement.requestFullscreen?.().catch(() => {});
    document.addEventListener("fullscreenchange", follow);
    return () => {
      document.removeEventListener("fullscreenchange", follow);
      if (document.fullscreenElement) void document.exitFullscreen();
    };
  }, [isProjected]);
}
