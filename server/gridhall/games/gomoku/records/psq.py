"""PSQ, the format of Piskvork and Gomocup: a header, a move a line, and an optional trailer."""

import re
from collections.abc import Iterator, Sequence
from itertools import starmap, takewhile
from typing import NamedTuple

from gridhall.duel.colours import COLOURS, OTHER, Colour
from gridhall.games.gomoku.records.record import (
    Move,
    Record,
    Result,
    check_move_count,
    check_plain,
    check_size,
    excerpt,
    one_line,
    read_name,
)
from gridhall.games.gomoku.records.rule_names import rule_named
from gridhall.games.gomoku.records.source import Source, find, numbered_lines
from gridhall.games.gomoku.rules.board import colour_of_move
from gridhall.wire.refusal import Refusal

START = re.compile(r"^[^\S\n]*piskvorky\b", re.IGNORECASE | re.MULTILINE)

_HEADER = re.compile(
    r"piskvorky\s*(\d{1,9})\s*[x×]\s*(\d{1,9})\s*(?:,[^,]*(?:,\s*([01]))?)?[\s,]*", re.IGNORECASE
)
_MOVE = re.compile(r"(-?\d{1,9})\s*,\s*(-?\d{1,9})(?:\s*,\s*(-?\d{1,19}))?[\s,]*")
_STATUS = re.compile(r"-?\d+")
_LEAGUE = re.compile(r"([012])\s*,\s*([^\W\d][^,]+),*")
_LIKE_A_MOVE = re.compile(r'(?!")(-?\d+(\s*[,;]|[\s.]+\d)|.*,\s*\d+$)')
_JUDGED = "-1"
"""The status of a game that Gomocup has finished."""


class _Line(NamedTuple):
    number: int
    text: str


def mark(source: Source) -> int | None:
    return find(START, source.text)


def read(source: Source) -> Iterator[Record]:
    """One game for each header, so that files which were joined together can be read."""
    game: list[_Line] = []
    for line in starmap(_Line, numbered_lines(source.text)):
        if START.match(line.text):
            if game:
                yield _read_game(game[0], game[1:])
            game = [line]
        elif game:
            game.append(line)
            check_move_count(len(game))
    if game:
        yield _read_game(game[0], game[1:])


def _read_game(header: _Line, lines: Sequence[_Line]) -> Record:
    if not (heading := _HEADER.fullmatch(header.text)):
        raise Refusal(
            "bad_request",
            "Line {line}: a PSQ header looks like “Piskvorky 15x15, 11:11, 0”.",
            line=header.number,
        )
    width, height = int(heading[1]), int(heading[2])
    check_size(width, height, header.number)

    matches = (_MOVE.fullmatch(line.text) for line in lines)
    played = [match for match in takewhile(bool, matches) if match]
    moves = [
        Move(
            (int(match[1]) - 1, int(match[2]) - 1),
            colour_of_move("black", index),
            lines[index].number,
        )
        for index, match in enumerate(played)
    ]
    names, status, league = _read_trailer(lines[len(played) :])

    # Piskvork's header says which name began. Gomocup's does not: its judge lays an opening, whose
    # moves take no time, and the first name makes the first move after that.
    timed = (index for index, match in enumerate(played) if int(match[3] or 0))
    first_named = colour_of_move("black", next(timed, 0) if league else int(heading[3] or 0))
    order = first_named, OTHER[first_named]
    results: tuple[Result | None, ...] = ("draw" if status == _JUDGED else None, *order)
    return Record(
        width=width,
        height=height,
        rule=rule_named(league[2]) if league else None,
        moves=moves,
        names=dict(zip(order, names, strict=False)),
        stated=results[int(league[1])] if league else None,
    )


def _read_trailer(lines: Sequence[_Line]) -> tuple[list[str], str | None, re.Match[str] | None]:
    """The names, the status and the `R,League` line. A spoilt move must not pass for a name."""
    league = _LEAGUE.fullmatch(lines[-1].text) if lines else None
    names: list[str] = []
    status = None
    for line in lines[:-1] if league else lines:
        if _MOVE.fullmatch(line.text):
            raise _not_a_move(lines[0])
        if _LIKE_A_MOVE.match(line.text):
            raise _not_a_move(line)
        if _STATUS.fullmatch(line.text):
            status = line.text
        elif len(names) < len(COLOURS):
            names.append(read_name(_unquoted(line.text)))
        elif status is None:
            raise _not_a_move(lines[0])
    return names, status, league


def _not_a_move(line: _Line) -> Refusal:
    return Refusal(
        "bad_request",
        "Line {line}: “{found}” is not a move such as 8,8,0.",
        line=line.number,
        found=excerpt(line.text),
    )


def write(record: Record) -> str:
    check_plain(record)
    winners: dict[Result | None, int] = {"black": 1, "white": 2}
    lines = [
        f"Piskvorky {record.width}x{record.height}, 0:0, 0",
        *(f"{move.at[0] + 1},{move.at[1] + 1},0" for move in record.moves if move.at),
        *(_name_line(record, colour) for colour in COLOURS),
        _JUDGED if record.stated else "0",
        f"{winners.get(record.stated, 0)},{(record.rule or 'freestyle').capitalize()}",
    ]
    return "\r\n".join(lines) + "\r\n"


def _name_line(record: Record, colour: Colour) -> str:
    """PSQ has no escapes, so a name that could be taken for another kind of line is quoted."""
    name = one_line(record.names.get(colour, ""))
    is_plain = name[:1].isalpha() and not START.match(name) and not _LIKE_A_MOVE.match(name)
    return name if is_plain else f'"{name}"'


def _unquoted(line: str) -> str:
    return line[1:-1] if line[0] == line[-1] == '"' else line
