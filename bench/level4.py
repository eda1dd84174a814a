"""Level 4 and the analysis, by the CPU clock: `python -m bench.level4 --help`."""

import json
import math
import time
from collections import Counter
from collections.abc import Sequence
from itertools import cycle
from pathlib import Path
from random import Random

import click

from gridhall.duel.colours import COLOURS, OTHER, Colour
from gridhall.games.gomoku.engine.budget import ShouldStop, never
from gridhall.games.gomoku.engine.levels import choose_point
from gridhall.games.gomoku.engine.player import share_of
from gridhall.games.gomoku.engine.search.alpha_beta import AlphaBeta
from gridhall.games.gomoku.engine.search.analyst import Analyst
from gridhall.games.gomoku.engine.search.position import Position
from gridhall.games.gomoku.records.formats import read_records
from gridhall.games.gomoku.records.replay import replay
from gridhall.games.gomoku.records.source import Source
from gridhall.games.gomoku.rules.board import Board
from gridhall.games.gomoku.rules.outcome import Outcome, judge_move
from gridhall.games.gomoku.rules.wins import RULES, legal_points
from gridhall.rooms.kind import Point

DATA = Path(__file__).parents[2] / "shared/data/gomoku"
SIZE = 15
FAULTS = ("foul", "timeout")


def within(seconds: float) -> ShouldStop:
    end = time.process_time() + seconds
    return lambda: time.process_time() > end


def openings(rule: str) -> list[list[Point]]:
    """Gomocup's, which are balanced. Those of freestyle are for 20×20, and caro has none."""
    name = "renju" if rule == "renju" else "standard"
    lines = (DATA / f"openings/gomocup2021_{name}.txt").read_text().split("\n")
    offsets = [
        [int(each) + SIZE // 2 for each in line.split(",")] for line in lines if line.strip()
    ]
    return [list(zip(each[::2], each[1::2], strict=True)) for each in offsets]


def board_after(moves: Sequence[Point]) -> Board:
    board = Board.empty(SIZE, SIZE)
    for at, colour in zip(moves, cycle(COLOURS)):
        board = board.with_stone(at, colour)
    return board


@click.group()
def level4() -> None:
    pass


@level4.command()
@click.option("--games", default=100, show_default=True)
@click.option("--seconds", default=1.0, show_default=True, help="For each move of level 4.")
@click.option("--clock", default=math.inf, help="Its seconds for a whole game, which it manages.")
@click.option("--against", default=3, show_default=True, help="This level has no time limit.")
@click.option("--rule", "rules", multiple=True, default=list(RULES), show_default=True)
def match(games: int, seconds: float, clock: float, against: int, rules: Sequence[str]) -> None:
    """Play from each opening once with each colour. The rules take turns."""
    results: Counter[tuple[str, str]] = Counter()
    longest = 0.0
    for number in range(games):
        pair, own = divmod(number, 2)
        turn, rule = pair // len(rules), rules[pair % len(rules)]
        opening = openings(rule)[turn % len(openings(rule))]
        outcome, slowest = _play(
            opening, rule, COLOURS[own], (seconds, clock), against, Random(number)
        )
        result = {None: "drawn", COLOURS[own]: "won"}.get(outcome.winner, "lost")
        results[rule, f"{result} by {outcome.reason}" if outcome.reason in FAULTS else result] += 1
        longest = max(longest, slowest)
        click.echo(f"Game {number + 1}, {rule}: {result} ({outcome.reason})", err=True)
    click.echo(f"{dict(sorted(results.items()))}; the longest move took {1000 * longest:.0f} ms")


def _play(
    opening: list[Point], rule: str, own: Colour, times: Sequence[float], against: int, dice: Random
) -> tuple[Outcome, float]:
    most, left = times
    board, outcome, slowest, number = board_after(opening), Outcome(), 0.0, len(opening)
    while not outcome.reason:
        colour, began = COLOURS[number % 2], time.process_time()
        level, stop = (4, within(share_of(left, most))) if colour == own else (against, never)
        at = choose_point(board, rule, colour, legal_points(board, rule, colour), level, dice, stop)
        spent = (time.process_time() - began) * (colour == own)
        slowest, left = max(slowest, spent), left - spent
        if left < 0:
            return Outcome("timeout", OTHER[own]), slowest
        outcome = judge_move(board, rule, (), at, colour)
        board, number = board.with_stone(at, colour), number + 1
    return outcome, slowest


@level4.command()
def speed() -> None:
    """Positions a second, over half a second from each of four openings."""
    for rule in RULES:
        positions, began = 0, time.process_time()
        for opening in openings(rule)[:4]:
            search = AlphaBeta(Position(board_after(opening), rule, len(opening) % 2))
            search.best_move(search.candidates(), within(0.5))
            positions += search.nodes
        click.echo(f"{rule}: {positions / (time.process_time() - began):,.0f}")


@level4.command()
@click.option("--seconds", "limits", multiple=True, default=(3.0, 10.0), show_default=True)
@click.option("--every", default=1, help="Take only every nth game.")
def analysis(limits: Sequence[float], every: int) -> None:
    """How many of the labelled wins are proved, after each of these times a game."""
    labelled, found = Counter[str](), {limit: Counter[str]() for limit in limits}
    for row in map(json.loads, (DATA / "forced-wins.jsonl").read_text().splitlines()[::every]):
        [record] = read_records(Source((DATA / row["file"]).read_bytes()), 1)
        game, board = replay(record, row["rule"]), Board.empty(record.width, record.height)
        labels = {int(ply): _label(plies) for ply, plies in row["mate"].items()}
        labelled.update(labels.values())
        stops = {limit: within(limit) for limit in limits}
        analyst = Analyst(board, game.rule, "black", game.moves, game.outcome.reason is not None)
        for limit in sorted(limits):
            analyst.work(stops[limit])
            proved = (each.ply for each in analyst.findings if each.line)
            found[limit].update(labels.get(ply, "no label") for ply in proved)
    click.echo(f"Labelled: {dict(labelled)}")
    for limit in limits:
        click.echo(f"Proved in {limit} s: {dict(found[limit])}")


def _label(plies: int) -> str:
    if plies <= 0:
        return "lost" if plies else "unknown"
    return "to 15" if plies <= 15 else "16 to 25" if plies <= 25 else "longer"


if __name__ == "__main__":
    level4()
