import type { MazeEvent, MazeState } from "./messages";

const END_A_QUESTION = ["painted", "placed", "replaced", "solving", "stopped", "cued"];

/** Everything but edits and runs. Those go to the page's `Maze`, which changes in place. */
export function reduce(state: MazeState, event: MazeEvent & { seq: number }): MazeState {
  const { question, ...rest } = state;
  if (question && END_A_QUESTION.includes(event.name)) return reduce(rest, event);
  switch (event.name) {
    case "asked":
      return { ...state, question: { id: event.seq, step: event.step, answers: null } };
    case "revealed":
      return question ? { ...state, question: { ...question, answers: event.answers } } : state;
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
