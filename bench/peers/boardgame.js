// Gomoku on boardgame.io, in memory: node boardgame.js PORT

import { INVALID_MOVE } from "boardgame.io/dist/cjs/core.js";
import { Origins, Server } from "boardgame.io/dist/cjs/server.js";
import { FREE, isLegal, SIZE, STONES, wins } from "./rules.js";

const gomoku = {
  name: "gomoku",
  // The whole state is copied and sent with each move. A string and no undo keep that cheap.
  setup: () => ({ board: FREE.repeat(SIZE * SIZE), last: null, won: false }),
  disableUndo: true,
  turn: { minMoves: 1, maxMoves: 1 },
  moves: {
    place({ G, playerID }, x, y) {
      const { board } = G;
      if (!isLegal(board, x, y)) return INVALID_MOVE;
      const [stone, cell] = [STONES[playerID], y * SIZE + x];
      return {
        board: board.slice(0, cell) + stone + board.slice(cell + 1),
        last: [x, y],
        won: wins(board, x, y, stone),
      };
    },
  },
  endIf: ({ G, ctx }) => (G.won ? { winner: ctx.currentPlayer } : undefined),
};

// `port` goes straight to Node's listen(), which is the only way to name a host.
const port = { host: "127.0.0.1", port: Number(process.argv[2]), backlog: 4096 };
await Server({ games: [gomoku], origins: [Origins.LOCALHOST] }).run({ port });
