// Folds a kind's logs as the page does, and prints the state after each step.
// node BUNDLE KIND.json
import "./browser.js";
import { readFileSync } from "node:fs";
import { games } from "../../client/src/app/games";
import { Maze } from "../../client/src/games/maze/model/maze";

/** A maze's board and run are kept beside the reducer's state, in a model that changes in place. */
function mazeModel(state) {
  const maze = new Maze({ state: { peek: () => state }, now: () => 0 });
  const shownOf = ({ id, solver: { algorithm, diagonal }, playhead }) => ({
    ...playhead,
    id,
    algorithm,
    diagonal,
  });
  return {
    hear: (event) => maze.hear(event),
    shown: () => ({
      ...maze.grid,
      tiles: { hex: Buffer.from(maze.grid.tiles).toString("hex") },
      revision: maze.revision,
      run: maze.run ? shownOf(maze.run) : null,
    }),
  };
}

function fold({ steps }) {
  const first = steps[0].snapshot;
  const kind = games.find(({ name }) => name === first.kind);
  let state = kind.read(first.state);
  const model = kind.name === "maze" ? mazeModel(state) : undefined;
  return steps.map(({ events }) => {
    for (const event of events) {
      state = kind.reduce(state, event);
      model?.hear(event);
    }
    return { ...state, ...model?.shown() };
  });
}

const withBytes = (_, it) => (it?.hex ? Uint8Array.from(Buffer.from(it.hex, "hex")) : it);
const logs = JSON.parse(readFileSync(process.argv[2], "utf8"), withBytes);
const states = Object.entries(logs).map(([label, log]) => [label, fold(log)]);
process.stdout.write(JSON.stringify(Object.fromEntries(states)), () => process.exit());
