"""A Swiss of 200: starting its rounds beside other games, and a crowd before its wall."""

import asyncio
from collections.abc import AsyncIterator, Iterator, Sequence
from itertools import cycle, islice
from time import perf_counter
from typing import Any

from msgspec import msgpack

from bench import servers
from bench.method import Arena, Bout, Plan, metered
from bench.table import Line
from gridhall.load.book import Point, repertoire
from gridhall.load.client import CLOCK, GridhallClient, Message
from gridhall.load.tally import Tally, milliseconds

PLAYERS = VIEWERS = 200
OTHER_GAMES, OTHER_PACE = 50, 200
START_SECONDS = 2
"""From `next_round`, for how long the other games' moves are timed."""
SECONDS_A_MOVE = 2
SECONDS_A_BOARD = 0.008
"""The page takes players to their games at this pace."""


class Person(GridhallClient):
    frames = 0
    """Of the wall."""

    def follow(self, event: Message) -> None:
        pass

    def receive(self, frame: bytes) -> None:
        self.frames += b"\xa4wall" in frame[:12]
        if self._awaited and b"round_began" in frame[:80]:
            self._deliver("round", frame)
        super().receive(frame)

    async def request(self, type: str, room: str, **fields: Any) -> None:
        await self.ask({"type": type, "room": room, **fields})

    async def start_round(self, room: str) -> list[dict[str, Any]]:
        began = self._expect("round")
        self.tell({"type": "next_round", "room": room})
        return list(msgpack.decode(await began)["pairings"])


Game = tuple[str, Person, Person]


async def tournament(plan: Plan, arena: Arena) -> AsyncIterator[Line]:
    """A Swiss of 200: how soon a round starts, what that costs other games, and its wall."""
    node = await arena.start(servers.gridhall())
    others = await arena.seat(node, games=plan.size(OTHER_GAMES))
    owner, *players = await _people(arena, others, node, plan.size(PLAYERS) + 1)
    settings = {"rounds": plan.rounds + 1, "no_show": 3600, "game": {"clock": CLOCK}}
    room = (await owner.ask({"type": "create", "kind": "tournament", "settings": settings}))["room"]
    await owner.request("join", room, role="spectator")
    await asyncio.gather(*(each.request("join", room, role="player") for each in players))
    await asyncio.gather(*(each.request("enter", room) for each in players))
    await others.crowd.play(plan.seconds, rate=OTHER_PACE)

    waits, delays, games = [], [], list[Game]()
    for _ in range(plan.rounds):
        await asyncio.gather(*(second.request("resign", code) for code, _, second in games))
        await others.crowd.play(plan.seconds, rate=OTHER_PACE)
        playing = asyncio.create_task(others.play(seconds=START_SECONDS, rate=OTHER_PACE))
        began = perf_counter()
        pairings = await owner.start_round(room)
        waits.append(perf_counter() - began)
        by_user = {player.user: player for player in players}
        games = [(it["room"], by_user[it["first"]], by_user[it["second"]]) for it in pairings]
        await asyncio.gather(*(_sit_down(board, *game) for board, game in enumerate(games)))
        delays.append(milliseconds((await playing).tally.to_opponent)["p99"])
    work = f"A Swiss of {len(players)}"
    yield Line(f"{work}: until the first round's games all exist", "s", waits[:1], target=2)
    yield Line(f"{work}: the same for later rounds", "s", waits[1:] or waits, target=2)
    yield Line(f"{work}: p99 of other games' moves as a round starts", "ms", delays, target=20)

    moves = _moves(games)
    for place, host in ("the games' node", node), ("another node", None):
        host = host or await arena.start(servers.gridhall(beside=node))
        viewers = await _people(arena, others, host, plan.size(VIEWERS))
        await asyncio.gather(*(each.request("join", room, role="spectator") for each in viewers))
        await asyncio.gather(*(each.request("wall", room) for each in viewers))
        await _play(moves, len(games), plan.seconds)
        count, before = len(games), min(each.frames for each in viewers)
        readings = [await metered([host], _play(moves, count, 5)) for _ in range(plan.few_rounds)]
        if min(each.frames for each in viewers) < before + len(readings):
            raise OSError("the wall did not move")
        shares = [100 * each.node / each.seconds for each in readings]
        yield Line(
            f"{len(viewers)} watch its wall on {place}: share of a core", "%", shares, target=25
        )
        for viewer in viewers:
            viewer.wire.close()


async def _people(arena: Arena, bout: Bout, node: servers.Server, count: int) -> list[Person]:
    people = [Person(node.url, bout.crowd.fail) for _ in range(count)]
    for person in people:
        await person.connect()
        arena.callback(person.wire.close)
    return people


async def _sit_down(board: int, code: str, *pair: Person) -> None:
    await asyncio.sleep(board * SECONDS_A_BOARD)
    await asyncio.gather(*(player.request("join", code, role="player") for player in pair))


def _moves(games: Sequence[Game]) -> Iterator[tuple[Person, str, Point]]:
    """A move in each game in turn, from scripts that go on for long enough."""
    scripts = list(islice(cycle(repertoire(4, stall=100)), len(games)))
    for ply in range(100):
        for (code, *pair), script in zip(games, scripts, strict=True):
            yield pair[ply % 2], code, script[ply]


async def _play(moves: Iterator[tuple[Person, str, Point]], games: int, seconds: float) -> Tally:
    gap, began = SECONDS_A_MOVE / games, perf_counter()
    for number, (player, code, at) in enumerate(islice(moves, round(seconds / gap)), 1):
        await player.request("move", code, at=at)
        await asyncio.sleep(began + number * gap - perf_counter())
    return Tally()
