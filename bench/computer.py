"""How strong the computer's levels are, and what its games cost the people who play each other.

python -m bench.computer strength
"""

import time
from collections import Counter
from itertools import cycle
from random import Random

import click

from gridhall.gomoku.board import COLOURS, Board, Colour
from gridhall.gomoku.computer.budget import never
from gridhall.gomoku.computer.player import choose_point
from gridhall.gomoku.outcome import Outcome, judge_move
from gridhall.gomoku.rules import RULES

SIZE = 15
OPENING_STONES = 4
OPENING_SQUARE = range(4, 11)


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
    outcome = Outcome(Board.empty(SIZE, SIZE))
    for colour in cycle(COLOURS):
        board, began = outcome.board, time.process_time()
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
    return outcome.winner


if __name__ == "__main__":
    computer()
