import { duelText, LEVELS, type Point, startGame } from "../../../duel";
import { Choice } from "../../../shared/ui";
import { Drawing } from "../board/Drawing";
import { levelOf } from "../game";
import { info } from "../info";
import { stonesOf } from "../position";
import { level } from "../preferences";
import { t } from "../texts";

export function Choices() {
  return (
    <>
      <Choice
        title={t("playComputer")}
        detail={t("playComputerDetail")}
        picture={<Picture moves="22 21 13 31 11" />}
        onChoose={() => startGame(info, { computer: level.value })}
      >
        <select
          aria-label={t("level")}
          value={level.value}
          onChange={(event) => {
            level.value = levelOf(event.currentTarget.value);
          }}
        >
          {LEVELS.map((each) => (
            <option key={each} value={each}>
              {duelText(`level${each}`)}
            </option>
          ))}
        </select>
      </Choice>
      <Choice
        title={t("playFriend")}
        detail={t("playFriendDetail")}
        picture={<Picture moves="22 21 13 12 31 33 40 23 04" />}
        onChoose={() => startGame(info)}
      />
    </>
  );
}

/** Each move is its column and its row. */
function Picture({ moves }: { moves: string }) {
  const points = moves.split(" ").map(([x, y]): Point => [Number(x), Number(y)]);
  const size = { width: 5, height: 5 };
  const position = { black: [], white: [] };
  const stones = stonesOf({ ...size, first: "black", position, moves: points });
  return (
    <span class="gomoku-picture gomoku-wood">
      <Drawing size={size} stones={stones} thumbnail />
    </span>
  );
}
