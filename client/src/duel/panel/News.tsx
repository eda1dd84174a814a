import { useState } from "preact/hooks";
import type { Room } from "../../shared/room";
import type { GameInfo } from "../info";
import { COLOURS, type Colour, colourOfMove, coloursOf, type Duel, OTHER } from "../state";
import { t } from "../texts";
import { useChanges } from "../useChanges";
import { playerName } from "../words";

/** What has just happened that the board does not show. It stays until the game goes on. */
export function News({ room, info }: { room: Room<Duel>; info: GameInfo }) {
  // Kept as states, so that the words follow the language and the names.
  const [change, setChange] = useState<[before: Duel, after: Duel] | null>(null);
  useChanges(room, (before, after) => {
    const hasGoneOn = after.moves.length !== before.moves.length || after.turn === null;
    const hasSatDown = coloursOf(after, room.me).length > coloursOf(before, room.me).length;
    if (newsOf(before, after, room.me, info)) setChange([before, after]);
    else if (hasGoneOn || hasSatDown) setChange(null);
  });
  return (
    <div role="status" class="duel-note">
      {change && <p class="note">{newsOf(...change, room.me, info)}</p>}
    </div>
  );
}

function newsOf(before: Duel, after: Duel, me: string, info: GameInfo): string | false {
  const [had] = coloursOf(before, me);
  const [has] = coloursOf(after, me);
  if (had && !has) return t(after.players[had] ? "seatMoved" : "seatFreed");

  const moved = COLOURS.find((colour) => {
    const [was, is] = [before.players[colour], after.players[colour]];
    return was && is && was !== is;
  });
  const nameAt = (colour: Colour) => playerName(after, after.players[colour] ?? "");
  if (moved && after.players[moved] === before.players[OTHER[moved]] && before.turn) {
    const taken = OTHER[before.turn];
    const [name, colour] = [nameAt(taken), info.colourName(has ?? taken)];
    return has !== taken && t(has ? "swappedWithYou" : "swapped", { name, colour });
  }
  if (moved) {
    return (
      moved !== has && t("seatPassed", { colour: info.colourName(moved), name: nameAt(moved) })
    );
  }

  const { moves } = after;
  const mover = colourOfMove(after, moves.length - 1);
  const hasPassed = moves.length > before.moves.length && moves.at(-1) === null;
  return hasPassed && after.players[mover] !== me && t("hasPassed", { name: nameAt(mover) });
}
