"""Glicko-2, with lichess's constants: each game is rated alone, and idle days add doubt."""

from collections.abc import Callable, Sequence
from math import exp, log, pi, sqrt
from typing import NamedTuple

SCALE = 173.7178
TAU = 0.75
PERIODS_PER_DAY = 0.21436
LEAST_RATING = 400
LEAST_DEVIATION, MOST_DEVIATION = 45, 500
MOST_VOLATILITY = 0.1
PROVISIONAL_DEVIATION = 110
_TOLERANCE = 1e-6


class Glicko(NamedTuple):
    rating: float
    deviation: float
    volatility: float

    @property
    def provisional(self) -> bool:
        return self.deviation >= PROVISIONAL_DEVIATION


NEWCOMER = Glicko(1500, MOST_DEVIATION, 0.09)


def after_idling(player: Glicko, days: float) -> Glicko:
    doubt = PERIODS_PER_DAY * max(days, 0) * (player.volatility * SCALE) ** 2
    return player._replace(deviation=min(sqrt(player.deviation**2 + doubt), MOST_DEVIATION))


def after_game(player: Glicko, opponent: Glicko, score: float) -> Glicko:
    rating, deviation, volatility = after_games(player, [(opponent, score)], TAU, periods=0)
    deviation = min(max(deviation, LEAST_DEVIATION), MOST_DEVIATION)
    return Glicko(max(rating, LEAST_RATING), deviation, min(volatility, MOST_VOLATILITY))


def after_games(
    player: Glicko, games: Sequence[tuple[Glicko, float]], tau: float, periods: float
) -> Glicko:
    """Steps 3 to 8 of Glickman's "Example of the Glicko-2 system", which has one period."""
    information = surprise = 0.0
    for opponent, score in games:
        weight = 1 / sqrt(1 + 3 * (opponent.deviation / SCALE / pi) ** 2)
        expected = 1 / (1 + exp(-weight * (player.rating - opponent.rating) / SCALE))
        information += weight**2 * expected * (1 - expected)
        surprise += weight * (score - expected)
    variance, before = (player.deviation / SCALE) ** 2, log(player.volatility**2)

    def slope(x: float) -> float:
        total = variance + 1 / information + exp(x)
        fit = exp(x) * ((surprise / information) ** 2 - total) / (2 * total**2)
        return fit - (x - before) / tau**2

    volatility = exp(_root_near(before, slope, tau) / 2)
    variance = 1 / (1 / (variance + periods * volatility**2) + information)
    return Glicko(player.rating + SCALE * variance * surprise, SCALE * sqrt(variance), volatility)


def _root_near(start: float, falling: Callable[[float], float], step: float) -> float:
    low = high = start
    while falling(low) < 0:
        low -= step
    while falling(high) > 0:
        high += step
    while high - low > _TOLERANCE:
        middle = (low + high) / 2
        low, high = (middle, high) if falling(middle) > 0 else (low, middle)
    return (low + high) / 2
