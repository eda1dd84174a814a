"""Swiss pairing as the cheapest perfect matching.

Nothing is forbidden, only priced, so every round can be paired. These are not FIDE's Dutch rules.
"""

from collections import Counter
from collections.abc import Sequence
from itertools import combinations
from typing import NamedTuple

from gridhall.games.tournament.rules.pairing import Pairing, Round, Side, histories, points_of

# Each price is more than a whole round could pay at the ones below it.
SEEDING = 1
COLOUR_WISH = SEEDING << 17
POINTS_GAP = COLOUR_WISH << 16
BYE_AFTER_FORFEIT = POINTS_GAP << 24
COLOUR_FAULT = BYE_AFTER_FORFEIT << 8
REMATCH = COLOUR_FAULT << 16
SECOND_BYE = REMATCH << 16
CEILING = SECOND_BYE << 8

MOST_IMBALANCE = 2


class Player(NamedTuple):
    user: str
    half_points: int
    opponents: Counter[str | None]
    price_of_opening: int
    price_of_answering: int
    price_of_bye: int


def pair(ready: Sequence[str], rounds: Sequence[Round]) -> Round:
    """The next round for these players, given in seeding order. The leaders' board is first."""
    import rustworkx  # With numpy it takes tens of MiB, which only the pairing process should pay.

    players = [_player(user, history) for user, history in histories(ready, rounds).items()]
    players.sort(key=lambda player: -player.half_points)
    count, peers = len(players), Counter(player.half_points for player in players)
    prices = [
        (high, low, _price(players[high], players[low], low - high, peers))
        for high, low in combinations(range(count), 2)
    ]
    if count % 2:
        for place, player in enumerate(players):
            gap = player.half_points - players[-1].half_points + 1
            price = player.price_of_bye + POINTS_GAP * gap**2 + SEEDING * (count - place)
            prices.append((place, count, price))
    graph: rustworkx.PyGraph[None, int] = rustworkx.PyGraph()
    graph.extend_from_weighted_edge_list([(a, b, CEILING - price) for a, b, price in prices])
    matching = rustworkx.max_weight_matching(graph, max_cardinality=True, weight_fn=int)

    places = sorted(sorted(each) for each in matching)
    games = [(players[high], players[low]) for high, low in places if low < count]
    byes = [Pairing(players[high].user, score=(1, 0)) for high, low in places if low == count]
    return (*(_seat(*game, board + len(rounds)) for board, game in enumerate(games)), *byes)


def _player(user: str, history: Sequence[Side | None]) -> Player:
    paired = [side for side in history if side]
    opened = [side.opens for side in paired if side.met]
    byes = sum(side.opponent is None for side in paired)
    free_wins = sum(side.forfeit and side.points == 1 for side in paired)
    return Player(
        user,
        round(2 * points_of(history)),
        Counter(side.opponent for side in paired if side.met),
        _price_of_colour(opened, True),
        _price_of_colour(opened, False),
        SECOND_BYE * byes + BYE_AFTER_FORFEIT * free_wins,
    )


def _price_of_colour(opened: Sequence[bool], opens: bool) -> int:
    imbalance = abs(sum(1 if each else -1 for each in (*opened, opens)))
    faults = 2 * max(imbalance - MOST_IMBALANCE, 0) + (opened[-2:] == [opens, opens])
    wishes = 2 * max(imbalance - 1, 0) + (opened[-1:] == [opens])
    return COLOUR_FAULT * faults + COLOUR_WISH * wishes


def _price_of_seats(first: Player, second: Player) -> int:
    return first.price_of_opening + second.price_of_answering


def _price(high: Player, low: Player, apart: int, peers: Counter[int]) -> int:
    gap = high.half_points - low.half_points
    # Among equals the upper half meets the lower half. Otherwise, neighbours meet.
    ideally_apart = 1 if gap else peers[high.half_points] // 2
    return (
        REMATCH * high.opponents[low.user]
        + min(_price_of_seats(high, low), _price_of_seats(low, high))
        + POINTS_GAP * gap**2
        + SEEDING * abs(apart - ideally_apart)
    )


def _seat(high: Player, low: Player, turn: int) -> Pairing:
    """Where neither way is cheaper, the boards alternate."""
    ways = [(low, high), (high, low)] if turn % 2 else [(high, low), (low, high)]
    first, second = min(ways, key=lambda way: _price_of_seats(*way))
    return Pairing(first.user, second.user)
