"""What the properties of an SGF game mean."""

import re
from collections.abc import Iterator, Sequence
from itertools import count, product
from string import ascii_lowercase as LETTERS

from gridhall.duel.colours import COLOURS, Colour
from gridhall.games.gomoku.records.record import (
    Move,
    Record,
    Result,
    assume_size,
    check_move_count,
    check_size,
    excerpt,
    read_name,
)
from gridhall.games.gomoku.records.rule_names import rule_named
from gridhall.games.gomoku.records.sgf_syntax import START, Property, main_lines, unescape
from gridhall.games.gomoku.records.source import Source, find
from gridhall.games.gomoku.rules.board import colour_of_move
from gridhall.games.gomoku.rules.position import Position
from gridhall.rooms.kind import Point
from gridhall.wire.refusal import Refusal

_GO_SIZE = 19
_OLD_PASS = (19, 19)
"""`tt`, on boards that have no such point."""
_MAX_SET_UP = 100_000
"""In a whole file: a rectangle makes hundreds of stones out of seven bytes."""
_COLOUR: dict[str, Colour] = {"B": "black", "W": "white"}
_SET_UP: dict[str, Colour | None] = {"AB": "black", "AW": "white", "AE": None}
_QUEST_OPENING = ("QPR", "QSLW")
"""Gomoku Quest's own: the proposed stones, and the reply of a player who selects white."""
_RESULTS: dict[Result, str] = {
    "black": r"b(lack)?\b|黑.?胜",
    "white": r"w(hite)?\b|白.?胜",
    "draw": r"0$|d(raw)?\b|jigo|和",
}


def mark(source: Source) -> int | None:
    return find(START, source.text)


def read(source: Source) -> Iterator[Record]:
    laid = count(1)
    return (_read_game(properties, laid) for properties in main_lines(source.text))


def _read_game(properties: Sequence[Property], laid: Iterator[int]) -> Record:
    facts = {each.name: each for each in reversed(properties) if each.values[0].strip()}
    said = {name: each.values[0].strip() for name, each in facts.items()}
    moves, stones = _read_stones(properties, laid)

    warnings: list[Refusal] = []
    if "SZ" in facts:
        width, height = _read_size(facts["SZ"])
    else:
        points = [move.at for move in [*moves, *stones] if move.at and move.at != _OLD_PASS]
        width, warnings = assume_size(points, _GO_SIZE)
        height = width
    if min(width, height) <= _GO_SIZE:
        moves = [move._replace(at=None) if move.at == _OLD_PASS else move for move in moves]

    to_play = _COLOUR.get(said.get("PL", "").upper().replace("2", "W"), "black")
    return Record(
        width=width,
        height=height,
        rule=rule_named(said.get("RU", "")),
        first=moves[0].colour if moves else to_play,
        position=_position(stones, width, height),
        moves=moves,
        names={
            colour: unescape(read_name(said.get(f"P{letter}", "").replace("\\\n", "")))
            for letter, colour in _COLOUR.items()
        },
        stated=_read_result(said.get("RE", "")),
        warnings=warnings,
    )


def _read_stones(
    properties: Sequence[Property], laid: Iterator[int]
) -> tuple[list[Move], list[Move]]:
    """The moves, and the stones that are set up before them."""
    moves: list[Move] = []
    stones: dict[Point, Move] = {}
    for each in properties:
        if each.name in _COLOUR:
            for value in each.values:
                at = None if value.strip().lower() in ("", "pass") else _point(value, each)
                moves.append(Move(at, _COLOUR[each.name], each.line))
        elif each.name in _QUEST_OPENING:
            for value in filter(str.strip, ",".join(each.values).split(",")):
                colour = colour_of_move("black", len(moves))
                moves.append(Move(_point(value, each), colour, each.line))
        elif each.name in _SET_UP:
            for at in _points(each):
                _check_set_up(each, after_a_move=bool(moves), laid=next(laid))
                if stone := _SET_UP[each.name]:
                    stones[at] = Move(at, stone, each.line)
                else:
                    stones.pop(at, None)
        check_move_count(len(moves))
    return moves, list(stones.values())


def _check_set_up(source: Property, *, after_a_move: bool, laid: int) -> None:
    if after_a_move:
        raise Refusal(
            "bad_request",
            "Line {line}: {name} sets up stones after play has begun.",
            line=source.line,
            name=source.name,
        )
    if laid > _MAX_SET_UP:
        raise Refusal(
            "too_large",
            "Line {line}: more than {limit} stones are set up.",
            line=source.line,
            limit=_MAX_SET_UP,
        )


def _points(source: Property) -> Iterator[Point]:
    """`aa:cc` stands for a rectangle."""
    for value in filter(str.strip, source.values):
        one, _, other = value.partition(":")
        ends = zip(_point(one, source), _point(other or one, source), strict=True)
        columns, rows = (range(min(pair), max(pair) + 1) for pair in ends)
        yield from product(columns, rows)


def _point(value: str, source: Property) -> Point:
    letters = value.strip().lower()
    if not re.fullmatch("[a-z]{2}", letters):
        raise Refusal(
            "bad_request",
            "Line {line}: “{found}” is not a point of two letters, such as hh.",
            line=source.line,
            found=excerpt(value),
        )
    return LETTERS.index(letters[0]), LETTERS.index(letters[1])


def _position(stones: Sequence[Move], width: int, height: int) -> Position:
    for at, _, line in stones:
        if at and (at[0] >= width or at[1] >= height):
            raise Refusal(
                "bad_request",
                "Line {line}: a set-up stone is off the {width}×{height} board.",
                line=line,
                width=width,
                height=height,
            )
    black, white = (
        tuple(stone.at for stone in stones if stone.at and stone.colour == colour)
        for colour in COLOURS
    )
    return Position(black, white)


def _read_size(source: Property) -> tuple[int, int]:
    if not (size := re.fullmatch(r"(\d{1,9})(?:\s*[:x*]\s*(\d{1,9}))?", source.values[0].strip())):
        raise Refusal(
            "bad_request",
            "Line {line}: “{found}” is not a board size such as 15 or 15:18.",
            line=source.line,
            found=excerpt(source.values[0]),
        )
    width, height = int(size[1]), int(size[2] or size[1])
    check_size(width, height, source.line)
    return width, height


def _read_result(text: str) -> Result | None:
    found = (each for each, pattern in _RESULTS.items() if re.match(pattern, text.lower()))
    return next(found, None)
