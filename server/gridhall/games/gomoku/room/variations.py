"""The request that judges moves which are only being tried out."""

from collections.abc import Mapping
from typing import Any, ClassVar

from gridhall.games.gomoku.rules.line import Line
from gridhall.rooms.kind import Query


class TryMoves(Query, frozen=True, tag="try_moves"):
    needs_room: ClassVar[bool] = False

    game: Line

    def answer(self, state: None, names: Mapping[str, str]) -> Mapping[str, Any]:
        outcome = self.game.judge()
        result = {"winner": outcome.winner, "reason": outcome.reason, "line": outcome.line}
        return {"result": result if outcome.reason else None, "forbidden": outcome.forbidden}
