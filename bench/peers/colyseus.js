// Gomoku on Colyseus, with moves as messages: node --expose-gc colyseus.js PORT [REDIS_SOCKET]
// Given a Redis, it appends each move there before it broadcasts it. Otherwise it stores nothing.

import { Room, Server } from "@colyseus/core";
import { WebSocketTransport } from "@colyseus/ws-transport";
import Redis from "ioredis";
import { FREE, isLegal, SIZE, STONES, wins } from "./rules.js";

const [MOVE, MOVED, REFUSED] = [0, 1, 2];
const [port, socket] = process.argv.slice(2);
const redis = socket && new Redis({ path: socket, enableAutoPipelining: true });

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
    if (!redis) this.broadcast(MOVED, [x, y, won]);
    else redis.rpush(this.roomId, `${x},${y}`).then(() => this.broadcast(MOVED, [x, y, won]));
  }
}

// Asked for before memory is read, so that garbage does not count against Colyseus.
process.on("SIGUSR2", () => gc({ type: "major", execution: "sync", flavor: "last-resort" }));

const transport = new WebSocketTransport({ pingInterval: 20_000 }); // as seldom as gridhall
// Its graceful shutdown would take SIGUSR2 for itself.
const server = new Server({ transport, greet: false, gracefullyShutdown: false });
server.define("gomoku", Gomoku);
await server.listen(Number(port), "127.0.0.1", 4096);
