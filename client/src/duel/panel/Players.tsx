import { COMPUTER, type Game, hasBegun, isFull } from "../../games/gomoku/game";
import { type Colour, OTHER } from "../../games/gomoku/position";
import { StoneIcon } from "../../games/gomoku/StoneIcon";
import { scoreText } from "../../games/gomoku/words";
import type { Room } from "../../shared/room";
import { texts } from "../../shared/texts";
import { Button, Icon, InlineRefusal, useAction } from "../../shared/ui";
import { Clock } from "../clock/Clock";

const t = texts("gomoku");

export function Players({ room }: { room: Room<Game> }) {
  const { first } = room.state.value;
  const { run, refusal } = useAction();
  return (
    <>
      <ul class="gomoku-players" aria-label={t("players")}>
        {[first, OTHER[first]].map((colour) => (
          <Seat
            key={colour}
            room={room}
            colour={colour}
            onFree={() => run(() => room.request("unseat", { colour }))}
          />
        ))}
      </ul>
      <InlineRefusal words={refusal} />
    </>
  );
}

function Seat({ room, colour, onFree }: { room: Room<Game>; colour: Colour; onFree(): void }) {
  const game = room.state.value;
  const user = game.players[colour];
  if (!user) {
    return (
      <li class="gomoku-seat free">
        <StoneIcon colour={colour} />
        <span class="muted">{t("freeSeat")}</span>
      </li>
    );
  }
  const name = room.nameOf(user);
  const level = user === COMPUTER && game.computer;
  const isMine = user === room.me;
  const isAway = !isMine && user in room.presence.value.gone;
  const freeing = isMine ? t("leaveSeat") : t("freeSeatOf", { name });
  const score = scoreText(game.score[colour]);
  return (
    <li class="gomoku-seat" aria-current={isFull(game) && game.turn === colour}>
      <StoneIcon colour={colour} />
      <span class="who">
        <bdi>{level ? t("computer") : name}</bdi>
        {level && <small>{t(`level${level}`)}</small>}
        {isMine && <small class="mine">{t("you")}</small>}
        {isAway && <small class="away">{t("away")}</small>}
      </span>
      {game.score.black + game.score.white > 0 && (
        <span class="score" role="img" aria-label={t("score", { score })}>
          {score}
        </span>
      )}
      {game.clocks && <Clock room={room} colour={colour} />}
      {!hasBegun(game) && !game.computer && (isMine || game.owner === room.me) && (
        <Button look="quiet" title={freeing} aria-label={freeing} onClick={onFree}>
          <Icon name="close" />
        </Button>
      )}
    </li>
  );
}
