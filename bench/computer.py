"""How strong the computer's levels are, and what its games cost the people who play each other.

python -m bench.computer strength
python -m bench.computer crowd
"""

import asyncio
import json
import sys
import time
from collections import Counter
from contextlib import closing
from itertools import cycle
from random import Random

import click
import uvloop

from bench.servers import cpu_seconds, gridhall
from gridhall.duel.colours import COLOURS, Colour
from gridhall.games.gomoku.engine.budget import never
from gridhall.games.gomoku.engine.levels import choose_point
from gridhall.games.gomoku.rules.board import Board
from gridhall.games.gomoku.rules.outcome import Outcome, judge_move
from gridhall.games.gomoku.rules.wins import RULES
from gridhall.load.client import GridhallClient
from gridhall.load.tally import milliseconds
from gridhall.rooms.kind import Point
from gridhall.wire.refusal import Refusal

SIZE = 15
OPENING_STONES = 4
OPENING_SQUARE = range(4, 11)
PEOPLE = ("--games", "50", "--rate", "200", "--warm-up", "5")
PAUSE_SECONDS = 2.0
"""How long someone who plays the computer takes over a move, on average."""


@click.group()
def computer() -> None:
    pass


@computer.command()
@click.option("--games", default=100, show_default=True)
@click.option("--level", "levels", type=int, multiple=True, default=(2, 3), show_default=True)
@click.option("--seed", default=0, show_default=True)
def strength(games: int, levels: tuple[int, ...], seed: int) -> None:
    """Play each level against the one below, from each opening once with each colour."""
    for level in levels:
        results: Counter[str] = Counter()
        by_rule: Counter[str] = Counter()
        seconds: list[float] = []
        for number in range(games):
            rule, colour = list(RULES)[number // 2 % len(RULES)], COLOURS[number % 2]
            winner = _play(rule, Random(f"{seed} {number // 2}"), level, colour, seconds)
            results["won" if winner == colour else "lost" if winner else "drawn"] += 1
            by_rule[rule] += winner == colour
        seconds.sort()
        print(
            f"level {level} against {level - 1}: {dict(results)}, wins by rule {dict(by_rule)}; "
            f"CPU a move: mean {1000 * sum(seconds) / len(seconds):.0f} ms, "
            f"most {1000 * seconds[-1]:.0f} ms",
            flush=True,
        )


def _play(
    rule: str, dice: Random, level: int, stronger: Colour, seconds: list[float]
) -> Colour | None:
    """Give the winner, and note how long the stronger side took over each move."""
    opening = dice.sample([(x, y) for x in OPENING_SQUARE for y in OPENING_SQUARE], OPENING_STONES)
    board, outcome = Board.empty(SIZE, SIZE), Outcome()
    for colour in cycle(COLOURS):
        began = time.process_time()
        legal = tuple(p for p in board.points() if board.is_free(p) and p not in outcome.forbidden)
        if opening:
            point = opening.pop()
        elif colour == stronger:
            point = choose_point(board, rule, colour, legal, level, dice, never)
            seconds.append(time.process_time() - began)
        else:
            point = choose_point(board, rule, colour, legal, level - 1, dice, never)
        outcome = judge_move(board, rule, (), point, colour)
        if outcome.reason:
            break
        board = board.with_stone(point, colour)
    return outcome.winner


@computer.command()
@click.option("--games", default=100, show_default=True)
@click.option("--seconds", default=15, show_default=True)
@click.option("--rounds", default=3, show_default=True)
def crowd(games: int, seconds: int, rounds: int) -> None:
    """Time moves between people, by turns without and with games against level 3."""

    async def run() -> None:
        async with gridhall() as server:
            for count in (0, games) * rounds:
                replies: list[float] = []
                began = cpu_seconds(server.pid)
                async with asyncio.TaskGroup() as group:
                    challengers = (_Challenger(server.url, seed, replies) for seed in range(count))
                    playing = [group.create_task(each.play()) for each in challengers]
                    delays = await _time_people(server.url, seconds)
                    for task in playing:
                        task.cancel()
                line = f"{count} computer games: people's moves {delays} ms"
                line += f"; the node's CPU {cpu_seconds(server.pid) - began:.2f} s"
                if replies:
                    line += f"; its {len(replies)} replies {milliseconds(replies)} ms"
                print(line, flush=True)

    uvloop.run(run())


async def _time_people(url: str, seconds: int) -> object:
    """In another process, so that the challengers' own thinking is not timed."""
    command = ("-m", "gridhall", "load", url, *PEOPLE, "--seconds", str(seconds), "--json")
    load = await asyncio.create_subprocess_exec(
        sys.executable, *command, stdout=asyncio.subprocess.PIPE
    )
    output, _ = await load.communicate()
    return json.loads(output)["to_opponent_ms"]


class _Challenger:
    """Plays black at level 2 against the server's level 3, game after game."""

    def __init__(self, url: str, seed: int, replies: list[float]) -> None:
        self._dice, self._replies = Random(seed), replies
        self._heard: asyncio.Queue[Point | Refusal] = asyncio.Queue()
        self._client = GridhallClient(url, self._heard.put_nowait)
        self._client.listener = self

    def moved(self, at: Point) -> None:
        self._heard.put_nowait(at)

    def ended(self) -> None:
        """It can tell that from the moves."""

    async def play(self) -> None:
        await self._client.connect()
        with closing(self._client.wire):
            while True:
                create = {"type": "create", "kind": "gomoku", "settings": {"computer": 3}}
                await self._client.join((await self._client.ask(create))["room"], 0)
                await self._play_game()

    async def _play_game(self) -> None:
        board = Board.empty(SIZE, SIZE)
        for colour in cycle(COLOURS):
            if colour == "black":
                await asyncio.sleep(self._dice.uniform(0, 2 * PAUSE_SECONDS))
                free = tuple(filter(board.is_free, board.points()))
                self._client.move(
                    choose_point(board, "freestyle", colour, free, 2, self._dice, never)
                )
                sent = time.monotonic()
            at = await self._heard.get()
            if isinstance(at, Refusal):
                raise at
            if colour == "white":
                self._replies.append(time.monotonic() - sent)
            outcome = judge_move(board, "freestyle", (), at, colour)
            if outcome.reason:
                return
            board = board.with_stone(at, colour)


if __name__ == "__main__":
    computer()
