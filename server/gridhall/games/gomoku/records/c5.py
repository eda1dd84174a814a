"""The Chinese computer-games contests' `{[C5][first][second][result][time][event];B(H,8);…}`."""

import re
from collections.abc import Iterator

from gridhall.duel.colours import OTHER, Colour
from gridhall.games.gomoku.records.record import (
    FULL_WIDTH,
    USUAL_SIZE,
    Move,
    Record,
    Result,
    excerpt,
    one_games_worth,
    read_name,
)
from gridhall.games.gomoku.records.source import Cursor, Source, find
from gridhall.wire.refusal import Refusal

_START = re.compile(r"\{\s*+\[\s*+(\w{1,8}+)\s*+\](?=\s*+[\[;}])", re.ASCII)
_FIELD = re.compile(r"\s*+\[((?:[^\[\]]|\[[^\[\]]*+\])*+)\]|\s*+([^\s!-~]++)")
"""Some programs leave the brackets off the result."""
_MOVE = re.compile(
    r"([BW])\s*+\(\s*+([A-Z])\s*+,\s*+(\d\d?)\s*+\)(?:\s*+MARK\s*+\[[^\[\]]*+\])?",
    re.IGNORECASE | re.ASCII,
)
_GAP = re.compile(r"[\s;]*+")
_END = re.compile(r"\}")
_STRAY = re.compile(rf"\{{|{_MOVE.pattern}", _MOVE.flags)
_COLOUR: dict[str, Colour] = {"B": "black", "W": "white"}


def mark(source: Source) -> int | None:
    return find(_START, source.head.translate(FULL_WIDTH))


def read(source: Source) -> Iterator[Record]:
    cursor = Cursor(source.text.translate(FULL_WIDTH))
    while found := _STRAY.search(cursor.text, cursor.index):
        cursor.move_to(found.start())
        if not (start := cursor.take(_START)):
            raise _fault(cursor)
        if start[1].upper() != "C5":
            raise Refusal(
                "bad_request",
                "Line {line}: [{found}] is another game. Gomoku's records begin with [C5].",
                line=cursor.line,
                found=start[1],
            )
        yield _game(cursor, source.text)


def _game(cursor: Cursor, original: str) -> Record:
    fields = one_games_worth(iter(lambda: cursor.take(_FIELD), None))
    said = [original[slice(*field.span(field.lastindex or 0))] for field in fields]
    first_team, second_team, result = [*said, "", "", ""][:3]
    moves = one_games_worth(_moves(cursor))
    first = moves[0].colour if moves else "black"
    results: dict[str, Result] = {
        "先手胜": first,
        "后手胜": OTHER[first],
        "平": "draw",
        "和": "draw",
    }
    return Record(
        width=USUAL_SIZE,
        height=USUAL_SIZE,
        usual_rule="renju",
        first=first,
        moves=moves,
        names={first: read_name(first_team), OTHER[first]: read_name(second_team)},
        stated=next((each for words, each in results.items() if words in result), None),
    )


def _moves(cursor: Cursor) -> Iterator[Move]:
    while cursor.take(_GAP) and not cursor.take(_END):
        if not (move := cursor.take(_MOVE)):
            raise _fault(cursor)
        at = ord(move[2].upper()) - ord("A"), USUAL_SIZE - int(move[3])
        yield Move(at, _COLOUR[move[1].upper()], cursor.line)


def _fault(cursor: Cursor) -> Refusal:
    if "}" not in (rest := cursor.text[cursor.index :]):
        return Refusal(
            "bad_request",
            "Line {line}: the game has no closing brace. The file may be cut short.",
            line=cursor.line,
        )
    return Refusal(
        "bad_request",
        "Line {line}: “{found}” does not fit a C5 record, whose moves look like B(H,8).",
        line=cursor.line,
        found=excerpt(rest),
    )
