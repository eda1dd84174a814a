import { useEffect, useState } from "preact/hooks";
import type { DuelSummary } from "../../../duel";
import { ignoreRefusal } from "../../../shared/net/refusal";
import type { Room } from "../../../shared/room";

type Boards = Readonly<Record<string, DuelSummary>>;

/** The cards of the round's games by room, kept moving while the component is shown. */
export function useBoards(room: Room<unknown>): Boards {
  const [boards, setBoards] = useState<Boards>({});
  useEffect(() => {
    const ask = () => room.request("wall").catch(ignoreRefusal);
    const stop = room.listen((message) => {
      if (message.type === "snapshot") void ask(); // It may be a new connection's.
      if (message.type !== "wall") return;
      const news = message.boards as Boards;
      setBoards((before) => (message.whole ? news : merged(before, news)));
    });
    void ask();
    return () => {
      stop();
      room.tell("wall", { on: false });
    };
  }, [room]);
  return boards;
}

function merged(before: Boards, changes: Boards): Boards {
  const cards = Object.entries(before).map(([code, card]) => [
    code,
    changes[code] ? { ...card, ...changes[code] } : card,
  ]);
  return Object.fromEntries(cards);
}
