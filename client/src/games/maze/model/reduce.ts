import type { MazeEvent, MazeState } from "./messages";

/** Everything but edits and runs. Those go to the page's `Maze`, which changes in place. */
export function reduce(state: MazeState, event: MazeEvent): MazeState {
  switch (event.name) {
    case "replaced":
      return { ...state, ...event.board };
    case "retitled":
      return { ...state, title: event.title };
    case "solving": {
      const { algorithm, diagonal } = event;
      const same = algorithm === state.algorithm && diagonal === state.diagonal;
      return same ? state : { ...state, algorithm, diagonal };
    }
    case "switched":
      return { ...state, live: event.live };
    case "configured": {
      const { listed, restricted, board_locked, playhead_locked } = event;
      return { ...state, listed, restricted, board_locked, playhead_locked };
    }
    case "handed":
      return { ...state, pen: event.pen };
    case "removed":
    case "readmitted": {
      const others = state.removed.filter((user) => user !== event.user);
      return { ...state, removed: event.name === "removed" ? [...others, event.user] : others };
    }
    default:
      return state;
  }
}
