import { useEffect } from "preact/hooks";
import { connection } from "../../shared/net/connection";
import type { Room } from "../../shared/room";
import type { Duel } from "../state";

/** Time may have been given back because the server's clock jumped, so it is measured again. */
export function useFreshTime(room: Room<Duel>): void {
  useEffect(() => room.listen(({ name }) => name === "credited" && connection.wake()), [room]);
}
