import { useEffect } from "preact/hooks";
import type { Message } from "../shared/net/protocol";
import type { Room } from "../shared/room";
import type { Duel } from "./state";

/** Hear of each change, also one that came in a snapshot because the page was away. */
export function useChanges(
  room: Room<Duel>,
  listener: (before: Duel, after: Duel, cause: Message) => void,
): void {
  useEffect(() => {
    let before = room.state.peek();
    return room.listen((cause) => {
      const after = room.state.peek();
      if (after !== before) listener(before, after, cause);
      before = after;
    });
  }, [room]);
}
