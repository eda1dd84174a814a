"""The request that tells a player which fifth moves would count as the same one."""

from collections import defaultdict
from collections.abc import Mapping
from itertools import product
from typing import Any

from gridhall.games.gomoku.room.decisions import unexpected
from gridhall.games.gomoku.room.game import Game
from gridhall.games.gomoku.rules.symmetry import shape_of
from gridhall.rooms.kind import Query


class SameShapes(Query, frozen=True, tag="same_shapes"):
    def answer(self, state: Game, names: Mapping[str, str]) -> Mapping[str, Any]:
        if state.expects is None or state.expects.action != "propose":
            raise unexpected()
        stones, groups = list(filter(None, state.moves)), defaultdict(list)
        for point in product(range(state.terms.width), range(state.terms.height)):
            if point not in stones:
                groups[shape_of([*stones, point])].append(point)
        return {"groups": [points for points in groups.values() if len(points) > 1]}
