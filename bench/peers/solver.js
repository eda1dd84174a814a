// PathFinding.js. Reads a maze, then an algorithm's name a line, and answers each in JSON.

import { createInterface } from "node:readline";
import PF from "pathfinding";

const FINDERS = { bfs: PF.BreadthFirstFinder, astar: PF.AStarFinder };

function cpuSeconds() {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1e6;
}

let maze;
for await (const line of createInterface({ input: process.stdin })) {
  if (!maze) {
    maze = JSON.parse(line);
    maze.grid = new PF.Grid(maze.rows.map((row) => row.map((open) => 1 - open)));
    continue;
  }
  const began = cpuSeconds();
  const grid = maze.grid.clone(); // A search leaves its grid unfit for another.
  const ready = cpuSeconds();
  const path = new FINDERS[line]().findPath(...maze.start, ...maze.goal, grid);
  const search = cpuSeconds() - ready;
  console.log(JSON.stringify({ length: path.length - 1, search, reset: ready - began }));
}
