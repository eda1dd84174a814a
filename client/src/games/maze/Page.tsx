import { useLayoutEffect, useMemo } from "preact/hooks";
import { type Room, RoomLayout } from "../../shared/room";
import { useTitle } from "../../shared/ui";
import { Board } from "./board/Board";
import { Leftovers } from "./classroom/Leftovers";
import { Links } from "./classroom/Links";
import { PersonActions } from "./classroom/PersonActions";
import { SHEETS } from "./dialogs";
import { followArrivals } from "./dialogs/arrivals";
import { Editor } from "./editor";
import { Race } from "./lesson/Race";
import { rememberDrawing } from "./model/memory";
import type { MazeState, Push } from "./model/messages";
import { Panel } from "./panel/Panel";
import { Status } from "./panel/Status";
import { followShortcuts } from "./tools/shortcuts";
import { Toolbar } from "./tools/Toolbar";
import { titleOf } from "./words";

export function Page({ room }: { room: Room<MazeState> }) {
  const editor = useMemo(() => new Editor(room), [room]);
  const { maze } = editor;
  // Before the first frame, in which a file can already be dropped.
  useLayoutEffect(() => {
    const mounted = new AbortController();
    followShortcuts(editor, mounted.signal);
    followArrivals(editor, mounted.signal);
    const stopListening = room.listen((message) => maze.hear(message as Push));
    return () => {
      mounted.abort();
      stopListening();
      maze.playback.run = undefined;
    };
  }, [editor, room, maze]);

  const state = room.state.value;
  // A copy of a live maze begins with no run.
  const idle = state.live && room.seq.peek() === 1 && maze.may("manage");
  useLayoutEffect(() => {
    if (idle) editor.goLive(true);
  }, [editor, idle]);
  const player = room.role.value === "player";
  useLayoutEffect(() => {
    if (player) rememberDrawing(room.me);
  }, [player, room]);
  useTitle(titleOf(state));

  const sheet = editor.sheet.value;
  const Sheet = sheet && SHEETS[sheet];
  return (
    <>
      <RoomLayout
        room={room}
        board={
          maze.racing.value ? (
            <Race editor={editor} />
          ) : (
            <div class="maze-stage">
              <Toolbar editor={editor} />
              <Board editor={editor} />
            </div>
          )
        }
        status={<Status editor={editor} />}
        visibility={{
          listed: room.state.value.listed,
          onSwitch:
            room.state.value.owner === room.me
              ? (listed) => room.request("configure", { listed })
              : undefined,
        }}
        invitation={<Links editor={editor} />}
        personActions={(user) => <PersonActions editor={editor} user={user} />}
      >
        <Panel editor={editor} />
      </RoomLayout>
      {Sheet && <Sheet editor={editor} />}
      <Leftovers editor={editor} />
    </>
  );
}
