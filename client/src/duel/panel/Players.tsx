import { Name } from "../../shared/people";
import type { Room } from "../../shared/room";
import { ConfirmedButton, Icon, InlineRefusal, useAction } from "../../shared/ui";
import { Clock } from "../clock/Clock";
import { type GameInfo, partClass } from "../info";
import { Piece } from "../Piece";
import { COMPUTER, type Colour, type Duel, isFull, OTHER } from "../state";
import { t } from "../texts";
import { scoreText } from "../words";
import { SeatRating } from "./SeatRating";

export function Players({ room, info }: { room: Room<Duel>; info: GameInfo }) {
  const { first } = room.state.value;
  const { run, refusal } = useAction({ fleeting: true });
  return (
    <>
      <ul class="duel-players" aria-label={t("players")}>
        {[first, OTHER[first]].map((colour) => (
          <Seat
            key={colour}
            room={room}
            info={info}
            colour={colour}
            onFree={() => run(() => room.request("unseat", { colour }))}
          />
        ))}
      </ul>
      <InlineRefusal words={refusal} />
    </>
  );
}

interface SeatProps {
  room: Room<Duel>;
  info: GameInfo;
  colour: Colour;
  onFree(): void;
}

function Seat({ room, info, colour, onFree }: SeatProps) {
  const game = room.state.value;
  const user = game.players[colour];
  if (!user) {
    return (
      <li class={`${partClass(info, "seat")} free`}>
        <Piece info={info} colour={colour} />
        <span class="muted">{t("freeSeat")}</span>
      </li>
    );
  }
  const name = user === COMPUTER ? t("computer") : room.nameOf(user);
  const level = user === COMPUTER && game.computer;
  const isMine = user === room.me;
  const isAway = !isMine && user in room.presence.value.gone;
  const freeing = isMine ? t("leaveSeat") : t("freeSeatOf", { name });
  const hasScore = game.score.black + game.score.white > 0;
  const score = scoreText(game.score[colour]);
  return (
    <li class={partClass(info, "seat")} aria-current={isFull(game) && game.turn === colour}>
      <Piece info={info} colour={colour} />
      <span class="who">
        {level ? <bdi>{t("computer")}</bdi> : <Name user={user} />}
        <span class="notes">
          {game.rated && <SeatRating info={info} game={game} colour={colour} />}
          {level && <small>{t(`level${level}`)}</small>}
          {isMine && <small class="mine">{t("you")}</small>}
          {isAway && <small class="away">{t("away")}</small>}
        </span>
      </span>
      {hasScore && (
        <span class="score" role="img" aria-label={t("score", { score })}>
          {score}
        </span>
      )}
      {game.clocks && <Clock room={room} colour={colour} />}
      {game.may_unseat && !game.computer && (isMine || game.owner === room.me) && (
        <ConfirmedButton
          key={user}
          look="quiet"
          title={freeing}
          aria-label={freeing}
          question={{
            title: isMine ? t("leaveSeatTitle") : t("freeSeatTitle", { name }),
            detail: t(hasScore ? "freeSeatScoreHint" : "freeSeatHint"),
            action: t(isMine ? "leaveSeat" : "freeSeatAction"),
          }}
          onConfirm={onFree}
        >
          <Icon name="close" />
        </ConfirmedButton>
      )}
    </li>
  );
}
