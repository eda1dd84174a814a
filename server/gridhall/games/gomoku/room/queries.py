"""The requests that open a record and download a room's game."""

from collections.abc import Mapping
from itertools import cycle
from typing import Any, ClassVar

from msgspec.structs import asdict

from gridhall.duel.colours import COLOURS, OTHER
from gridhall.duel.state import COMPUTER
from gridhall.games.gomoku.records.formats import WRITERS, FormatName, read_records
from gridhall.games.gomoku.records.record import Move, Record, Result
from gridhall.games.gomoku.records.replay import Replay, replay
from gridhall.games.gomoku.room.game import Game
from gridhall.games.gomoku.rules.wins import check_rule
from gridhall.rooms.kind import Query
from gridhall.wire.refusal import Refusal

MAX_MIB = 1
MAX_MOVES = 20_000
"""Bounds how long one request can keep a worker of the pool."""


class ReadRecord(Query, frozen=True, tag="read_record"):
    needs_room: ClassVar[bool] = False

    data: bytes
    rule: str | None = None

    def answer(self, state: None, names: Mapping[str, str]) -> Mapping[str, Any]:
        if self.rule is not None:
            check_rule(self.rule)
        records = read_records(self.data, MAX_MIB)
        if sum(len(record.moves) for record in records) > MAX_MOVES:
            raise Refusal(
                "too_large", "A record has at most {limit} moves in all.", limit=MAX_MOVES
            )
        return {"games": [_view(replay(record, self.rule)) for record in records]}


class ExportRecord(Query, frozen=True, tag="export_record"):
    format: FormatName

    def answer(self, state: Game, names: Mapping[str, str]) -> Mapping[str, Any]:
        write, extension = WRITERS[self.format]
        return {
            "text": write(_record_of(state, names)),
            "filename": f"gridhall-{state.terms.rule}.{extension}",
        }


def _view(game: Replay) -> dict[str, Any]:
    record, outcome = game.record, game.outcome
    result = {"winner": outcome.winner, "reason": outcome.reason, "line": outcome.line}
    return {
        "settings": {
            "width": record.width,
            "height": record.height,
            "rule": game.rule,
            "first": record.first,
            "position": asdict(record.position),
            "moves": game.moves,
        },
        "playable": len(game.moves[:-1] if outcome.reason else game.moves),
        "names": {colour: record.names.get(colour) or None for colour in COLOURS},
        "result": result if outcome.reason else None,
        "stated": record.stated,
        "warnings": [
            {"message": str(warning), "text": warning.text, "values": warning.values}
            for warning in game.warnings
        ],
    }


def _record_of(game: Game, names: Mapping[str, str]) -> Record:
    terms, result = game.terms, game.result
    stated: Result | None = None
    if result and result.reason != "aborted":
        stated = result.winner or "draw"
    names = {**names, COMPUTER: f"gridhall level {terms.computer}"}
    return Record(
        width=terms.width,
        height=terms.height,
        rule=terms.rule,
        first=terms.first,
        position=terms.position,
        moves=list(map(Move, game.moves, cycle([terms.first, OTHER[terms.first]]))),
        names={colour: names.get(seat.user, "") for colour, seat in game.seats.items()},
        stated=stated,
        reason=result.reason if result else None,
    )
