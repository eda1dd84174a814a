"""The tie-break of direct encounter: what the tied scored against each other."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from itertools import groupby

from gridhall.games.tournament.rules.pairing import Side


def by_direct_encounter(
    tied: Sequence[str], histories: Mapping[str, Sequence[Side | None]]
) -> list[list[str]]:
    """The tied in groups that stay tied, the best first."""
    if len(tied) < 2:
        return [list(tied)]
    rivals = set(tied)
    results = {player: _results(histories[player], rivals) for player in tied}
    points = {player: sum(against) for player, against in results.items()}
    missing = {player: len(tied) - 1 - len(against) for player, against in results.items()}
    order = sorted(tied, key=points.__getitem__, reverse=True)
    if any(missing.values()):
        # Only a leader whom no result of the missing games could catch is placed.
        placed = 0
        while placed < len(order) - 1 and all(
            points[order[placed]] > points[other] + missing[other] for other in order[placed + 1 :]
        ):
            placed += 1
        groups = [*([each] for each in order[:placed]), order[placed:]]
    else:
        groups = [list(group) for _, group in groupby(order, points.__getitem__)]
    if len(groups) == 1:
        return [list(tied)]
    return [each for group in groups for each in by_direct_encounter(group, histories)]


def _results(history: Sequence[Side | None], rivals: set[str]) -> list[float]:
    """The average score against each rival who was met."""
    scores = defaultdict(list)
    for side in history:
        if side and side.met and side.opponent in rivals and side.points is not None:
            scores[side.opponent].append(side.points)
    return [sum(each) / len(each) for each in scores.values()]
