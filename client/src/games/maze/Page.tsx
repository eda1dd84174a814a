import { useEffect, useLayoutEffect, useMemo } from "preact/hooks";
import { type Room, RoomLayout } from "../../shared/room";
import { useTitle } from "../../shared/ui";
import { Board } from "./board/Board";
import { Links } from "./class/Links";
import { PersonActions } from "./class/PersonActions";
import { Desk } from "./desk";
import { rememberDrawing } from "./model/memory";
import type { MazeState, Push } from "./model/messages";
import { Panel } from "./panel/Panel";
import { Status } from "./panel/Status";
import { SHEETS } from "./sheets";
import { followArrivals } from "./sheets/arrivals";
import { followShortcuts } from "./tools/shortcuts";
import { Toolbar } from "./tools/Toolbar";
import { titleOf } from "./words";

export function Page({ room }: { room: Room<MazeState> }) {
  const desk = useMemo(() => new Desk(room), [room]);
  const { maze } = desk;
  useEffect(() => {
    const mounted = new AbortController();
    followShortcuts(desk, mounted.signal);
    followArrivals(desk, mounted.signal);
    const stopListening = room.listen((message) => maze.hear(message as Push));
    return () => {
      mounted.abort();
      stopListening();
      maze.playback.run = undefined;
    };
  }, [desk, room, maze]);

  const state = room.state.value;
  const { algorithm, diagonal } = state;
  useLayoutEffect(() => {
    desk.solver.value = { algorithm, diagonal };
  }, [desk, algorithm, diagonal]);
  const player = room.role.value === "player";
  useLayoutEffect(() => {
    if (player) rememberDrawing(room.me);
  }, [player, room]);
  useTitle(titleOf(state));

  const sheet = desk.sheet.value;
  const Sheet = sheet && SHEETS[sheet];
  return (
    <>
      <RoomLayout
        room={room}
        board={
          <div class="maze-stage">
            <Toolbar desk={desk} />
            <Board desk={desk} />
          </div>
        }
        status={<Status desk={desk} />}
        invitation={<Links desk={desk} />}
        personActions={(user) => <PersonActions desk={desk} user={user} />}
      >
        <Panel desk={desk} />
      </RoomLayout>
      {Sheet && <Sheet desk={desk} />}
    </>
  );
}
