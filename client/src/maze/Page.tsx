import { signal } from "@preact/signals";
import { useEffect, useMemo } from "preact/hooks";
import { connection } from "../net/connection";
import { isRefusal } from "../net/refusal";
import { type Room, RoomLayout } from "../room";
import { texts } from "../texts";
import { InlineRefusal, useTitle } from "../ui";
import { Board } from "./Board";
import { type Choice, ListSwitch, SolveControls } from "./Controls";
import { Doorway } from "./Doorway";
import type { Hand } from "./gestures";
import { Maze } from "./maze";
import { rememberDrawing } from "./memory";
import type { MazeState, Push } from "./messages";
import { Status } from "./Status";
import { isKnown, speedFor } from "./solvers";

const t = texts("maze");

function setUp(room: Room<MazeState>) {
  const maze = new Maze(room);
  const { algorithm } = room.state.peek();
  const choice = signal<Choice>({
    algorithm: isKnown(algorithm) ? algorithm : "bfs",
    speed: speedFor(maze.grid),
    diagonal: false,
  });
  const hand: Hand = {
    maze,
    mayDraw() {
      if (room.role.value !== "player") maze.complaint.value = t("onlyWatching");
      return room.role.value === "player";
    },
    solve() {
      maze.complaint.value = null;
      room.request("solve", { ...choice.value }).catch((error) => {
        if (!isRefusal(error)) throw error;
        maze.complaint.value = error.words;
      });
    },
  };
  return { maze, choice, hand };
}

export function Page({ room }: { room: Room<MazeState> }) {
  const { maze, choice, hand } = useMemo(() => setUp(room), [room]);
  useEffect(() => room.listen((message) => maze.hear(message as Push)), [room, maze]);

  const { width, height, owner } = room.state.value;
  const drawing = room.role.value === "player";
  const mayList = owner === room.me && connection.welcome.value?.site.lists;
  useEffect(() => {
    if (!drawing) return;
    rememberDrawing(room.me);
    maze.complaint.value = null;
  }, [drawing, room, maze]);
  useTitle(t("title", { width, height }));

  return (
    <RoomLayout
      room={room}
      aspect={width / height}
      board={<Board hand={hand} drawing={drawing} />}
      status={<Status maze={maze} drawing={drawing} />}
    >
      <InlineRefusal words={maze.complaint.value} />
      {drawing ? (
        <SolveControls choice={choice} solve={hand.solve}>
          {mayList && <ListSwitch room={room} />}
        </SolveControls>
      ) : (
        <Doorway room={room} />
      )}
      {maze.costly.value && <p class="muted maze-aside">{t("costsIgnored")}</p>}
      {drawing && (
        <details class="muted maze-aside">
          <summary>{t("howTo")}</summary>
          <p>{t("pointerHelp")}</p>
          <p>{t("numbersHelp")}</p>
          <p>{t("keys")}</p>
        </details>
      )}
    </RoomLayout>
  );
}
