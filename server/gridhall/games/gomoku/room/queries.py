"""The requests that open a record and download a room's game."""

from collections.abc import Iterator, Mapping
from itertools import cycle, islice
from typing import Annotated, Any, ClassVar

from msgspec import Meta
from msgspec.structs import asdict, replace

from gridhall.duel.colours import OTHER
from gridhall.duel.state import COMPUTER
from gridhall.games.gomoku.records.formats import WRITERS, FormatName, read_records
from gridhall.games.gomoku.records.record import Move, Record, Result, names_of
from gridhall.games.gomoku.records.replay import Replay, replay
from gridhall.games.gomoku.records.source import Lines, Source, check_length
from gridhall.games.gomoku.room.game import Game
from gridhall.games.gomoku.rules.wins import check_rule
from gridhall.rooms.kind import Query
from gridhall.wire.refusal import Refusal

MAX_MIB = 1
MAX_GAMES = 10_000
MAX_MOVES = 20_000
"""Bounds how long one request can keep a worker of the pool."""
MAX_COLLECTION_MIB = 8
MAX_COLLECTION_GAMES = 50_000
"""A collection may be larger, since its games are listed unjudged and then judged one at a time."""


class ReadRecord(Query, frozen=True, tag="read_record"):
    needs_room: ClassVar[bool] = False

    data: bytes
    rule: str | None = None
    lines: Lines | None = None
    game: Annotated[int, Meta(ge=0, lt=MAX_COLLECTION_GAMES)] | None = None

    def answer(self, state: None, names: Mapping[str, str]) -> Mapping[str, Any]:
        if self.rule is not None:
            check_rule(self.rule)
        source = Source(self.data, self.rule, self.lines)
        records = _every_game(source) if self.game is None else [_one_game(source, self.game)]
        return {"games": [_view(replay(record, self.rule)) for record in records]}


class ListRecord(Query, frozen=True, tag="list_record"):
    needs_room: ClassVar[bool] = False

    data: bytes
    lines: Lines | None = None

    def answer(self, state: None, names: Mapping[str, str]) -> Mapping[str, Any]:
        source = Source(self.data, lines=self.lines)
        games = [
            {"names": names_of(record), "moves": len(record.moves), "rule": record.rule}
            for record in _collection(source)
        ]
        return {"games": games, "lines": source.lines}


class ExportRecord(Query, frozen=True, tag="export_record"):
    format: FormatName

    def answer(self, state: Game, names: Mapping[str, str]) -> Mapping[str, Any]:
        write, extension = WRITERS[self.format]
        record = _record_of(state, names)
        return {
            "text": write(record),
            "filename": f"gridhall-{state.terms.rule}.{extension}",
            "names": names_of(record),
            "time": state.opened_at,
        }


class EventRecord(Query, frozen=True):
    """A game as SGF, with the event and the round that it was played in."""

    event: str
    round: int

    def answer(self, state: Game, names: Mapping[str, str]) -> Mapping[str, Any]:
        write, extension = WRITERS["sgf"]
        record = replace(_record_of(state, names), event=self.event, round=self.round)
        return {"text": write(record), "filename": f"gridhall.{extension}"}


def _every_game(source: Source) -> list[Record]:
    check_length(source.data, MAX_MIB)
    records = list(read_records(source, MAX_GAMES))
    if sum(len(record.moves) for record in records) > MAX_MOVES:
        raise Refusal("too_large", "A record has at most {limit} moves in all.", limit=MAX_MOVES)
    return records


def _collection(source: Source) -> Iterator[Record]:
    check_length(source.data, MAX_COLLECTION_MIB)
    return read_records(source, MAX_COLLECTION_GAMES)


def _one_game(source: Source, index: int) -> Record:
    for record in islice(_collection(source), index, None):
        return record
    raise Refusal("bad_request", "The record has no game {index}.", index=index)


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
        "names": names_of(record),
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
