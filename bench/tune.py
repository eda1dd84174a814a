"""Fits level 4's evaluation to games that it plays against itself: `python -m bench.tune RULE`.

Each calm position is labelled with a blend of the later positions' scores and the result. The
weights are then fitted by logistic regression, held near the old ones where the games say little.
"""

import json
import math
from collections import Counter
from collections.abc import Iterator
from functools import cache, partial
from itertools import chain
from random import Random

import click
import numpy as np
from numpy.typing import NDArray

from gridhall.games.gomoku.engine.search.alpha_beta import AlphaBeta
from gridhall.games.gomoku.engine.search.position import Position, cell_at, shapes_in, tables_for
from gridhall.games.gomoku.engine.search.ratings import (
    DECIDED,
    SCALE,
    WEIGHTS_FILE,
    counts_for_nothing,
    pairs_in,
    weights,
)
from gridhall.games.gomoku.engine.search.shapes import UNSTOPPABLE, WIN
from gridhall.games.gomoku.rules.board import Board
from gridhall.games.gomoku.rules.wins import RULES

SIZE = 15
MOST_MOVES = 70
PATIENCE = 0.8
"""How much of a position's label comes from the next one's label, and not from its score."""
CAUTION = 8.0
PAIRS = [(high, low) for high, row in enumerate(weights["freestyle"][0]) for low in range(len(row))]

Numbers = NDArray[np.float64]


@click.command()
@click.argument("rule", type=click.Choice(list(RULES)))
@click.option("--rounds", default=3, show_default=True)
@click.option("--games", default=300, show_default=True, help="In each round.")
@click.option("--positions", default=2500, show_default=True, help="Searched for each move.")
@click.option("--seed", default=0, show_default=True)
def tune(rule: str, rounds: int, games: int, positions: int, seed: int) -> None:
    dice = Random(seed)
    samples: list[tuple[Numbers, float]] = []
    for _ in range(rounds):
        for _ in range(games):
            samples += _play(rule, positions, dice)
        features, labels = (np.array(column) for column in zip(*samples, strict=True))
        old = np.array([each[high][low] for each in weights[rule] for high, low in PAIRS]) / SCALE
        new = _fit(features, labels, old)
        fitted = iter(new * SCALE)
        for row in chain(*weights[rule]):
            row[:] = [round(next(fitted), 1) for _ in row]
        WEIGHTS_FILE.write_text(json.dumps(weights, separators=(",", ":")) + "\n")
        tables_for.cache_clear()
        errors = [np.mean((_chance(features @ each) - labels) ** 2) for each in (old, new)]
        click.echo(f"{len(labels)} positions: squared error {errors[0]:.4f}, then {errors[1]:.4f}")


def _play(rule: str, positions: int, dice: Random) -> Iterator[tuple[Numbers, float]]:
    position = Position(Board.empty(SIZE, SIZE), rule, 0)
    left, top = dice.randrange(SIZE - 5), dice.randrange(SIZE - 5)
    square = [cell_at((left + x, top + y)) for x in range(6) for y in range(6)]
    for cell in dice.sample(square, dice.randint(2, 5)):
        position.play(cell)
    search, seen = AlphaBeta(position), []
    for _ in range(MOST_MOVES):
        end = search.nodes + positions
        cell = search.best_move(search.candidates(), partial(_has_searched, search, end))
        is_calm = not any(
            position.find(side, threat) for side in (0, 1) for threat in (UNSTOPPABLE, WIN)
        )
        seen.append((_features(position, rule) if is_calm else None, search.score))
        if abs(search.score) > DECIDED or not cell:
            break
        position.play(cell)
    label = None
    for features, score in reversed(seen):
        chance = (1 + math.tanh(score / SCALE / 2)) / 2
        label = chance if label is None else PATIENCE * (1 - label) + (1 - PATIENCE) * chance
        if features is not None:
            yield features, label


def _has_searched(search: AlphaBeta, positions: int) -> bool:
    return search.nodes > positions


def _features(position: Position, rule: str) -> Numbers:
    counts = np.zeros((2, len(PAIRS)))
    for row, side in enumerate((position.side, 1 - position.side)):
        for combination, count in Counter(position.combinations_of(side)).items():
            for pair in _pairs(combination, rule == "renju" and not side):
                counts[row, pair] += count
    return counts.ravel()


@cache
def _pairs(combination: int, has_fouls: bool) -> list[int]:
    shapes = shapes_in(combination)
    return [] if counts_for_nothing(shapes, has_fouls) else list(map(PAIRS.index, pairs_in(shapes)))


def _chance(odds: Numbers) -> Numbers:
    return np.asarray((1 + np.tanh(odds / 2)) / 2)


def _fit(features: Numbers, labels: Numbers, old: Numbers) -> Numbers:
    """Newton's method, from zero, since it overshoots from a confident start."""
    fitted = np.zeros_like(old)
    for _ in range(12):
        chance = _chance(features @ fitted)
        slope = features.T @ (chance - labels) + CAUTION * (fitted - old)
        curve = (features.T * (chance * (1 - chance))) @ features + CAUTION * np.eye(len(old))
        fitted -= np.linalg.solve(curve, slope)
    return fitted


if __name__ == "__main__":
    tune()
