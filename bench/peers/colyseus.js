// Gomoku on Colyseus, in memory, with moves as messages: node --expose-gc colyseus.js PORT

import { Room, Server } from "@colyseus/core";
import { WebSocketTransport } from "@colyseus/ws-transport";
import { FREE, isLegal, SIZE, STONES, wins } from "./rules.js";

const [MOVE, MOVED, REFUSED] = [0, 1, 2];

class Gomoku extends Room {
  // There is no state to patch. With no rate at all, each room would tick 60 times a second.
  patchRate = 3_600_000;
  seats = [];
  board = Array(SIZE * SIZE).fill(FREE);
  turn = 0;

  onCreate() {
    this.onMessage(MOVE, (client, [x, y]) => this.move(client, x, y));
  }

  onJoin(client, { seat }) {
    if (seat === 0 || seat === 1) this.seats[seat] ??= client;
  }

  move(client, x, y) {
    if (client !== this.seats[this.turn] || !isLegal(this.board, x, y)) {
      client.send(REFUSED);
      return;
    }
    const stone = STONES[this.turn];
    const won = wins(this.board, x, y, stone);
    this.board[y * SIZE + x] = stone;
    this.turn = won ? 0 : 1 - this.turn;
    // A new room would cost everyone a new socket, so the next game is played in this one.
    if (won) this.board.fill(FREE);
    this.broadcast(MOVED, [x, y, won]);
  }
}

// Asked for before memory is read, so that garbage does not count against Colyseus.
process.on("SIGUSR2", () => gc({ type: "major", execution: "sync", flavor: "last-resort" }));

const transport = new WebSocketTransport({ pingInterval: 20_000 }); // as seldom as gridhall
// Its graceful shutdown would take SIGUSR2 for itself.
const server = new Server({ transport, greet: false, gracefullyShutdown: false });
server.define("gomoku", Gomoku);
await server.listen(Number(process.argv[2]), "127.0.0.1", 4096);
