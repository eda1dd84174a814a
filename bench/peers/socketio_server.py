"""Gomoku on python-socketio: python socketio_server.py PORT REDIS_URL

A game is judged in memory. Each move is stored in Redis, and then broadcast through Redis.
"""

import sys
from dataclasses import dataclass, field

import socketio
import uvloop
from aiohttp import web
from redis.asyncio import Redis

SIZE = 15
DIRECTIONS = ((1, 0), (0, 1), (1, 1), (1, -1))
POOL = {"max_connections": 10_000}


@dataclass
class Game:
    seats: dict[int, str] = field(default_factory=dict)
    stones: dict[tuple[int, int], int] = field(default_factory=dict)

    def run(self, x: int, y: int, dx: int, dy: int) -> int:
        length = 1
        while self.stones.get((x + length * dx, y + length * dy)) == self.stones[x, y]:
            length += 1
        return length - 1


port, redis_url = int(sys.argv[1]), sys.argv[2]
redis = Redis.from_url(redis_url, **POOL)
server = socketio.AsyncServer(
    async_mode="aiohttp",
    client_manager=socketio.AsyncRedisManager(redis_url, redis_options=POOL),
    async_handlers=False,  # spares a task for each message
)
games: dict[str, Game] = {}


@server.event
async def join(sid: str, room: str, seat: int | None) -> None:
    for earlier in server.rooms(sid):
        if earlier != sid:
            await server.leave_room(sid, earlier)
    await server.enter_room(sid, room)
    if seat in (0, 1):
        games.setdefault(room, Game()).seats.setdefault(seat, sid)
    await server.emit("joined", to=sid, ignore_queue=True)


@server.event
async def move(sid: str, room: str, x: int, y: int) -> None:
    game = games.get(room) or Game()
    turn = len(game.stones) % 2
    on_board = x in range(SIZE) and y in range(SIZE)
    if game.seats.get(turn) != sid or not on_board or (x, y) in game.stones:
        await server.emit("refused", to=sid, ignore_queue=True)
        return
    game.stones[x, y] = turn
    won = any(game.run(x, y, dx, dy) + game.run(x, y, -dx, -dy) >= 4 for dx, dy in DIRECTIONS)
    if won:
        del games[room]
    await redis.rpush(room, y * SIZE + x)
    await server.emit("moved", (x, y, won), to=room)


app = web.Application()
server.attach(app)
loop = uvloop.new_event_loop()
web.run_app(app, host="127.0.0.1", port=port, backlog=4096, access_log=None, loop=loop)
