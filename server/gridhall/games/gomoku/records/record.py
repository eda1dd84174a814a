"""What a record says about one game, in no particular format, before any rule has judged it."""

import unicodedata
from collections.abc import Iterable, Mapping, Sequence
from itertools import cycle, islice
from typing import Literal, NamedTuple, TypeAlias, TypeVar

from msgspec import Struct

from gridhall.duel.colours import COLOURS, Colour
from gridhall.games.gomoku.rules.position import LARGEST, SMALLEST, Position
from gridhall.rooms.kind import Point
from gridhall.wire.refusal import Refusal

USUAL_SIZE = 15
NAME_LENGTH = 100
EXCERPT_LENGTH = 24
MAX_MOVES = 20_000
"""Of one game: far more than any board holds."""
FULL_WIDTH = {code + 0xFEE0: code for code in range(ord("!"), ord("~") + 1)}
"""Chinese and Japanese keyboards type a wide form of each ASCII character."""

Item = TypeVar("Item")
Result: TypeAlias = Colour | Literal["draw"]


class Move(NamedTuple):
    at: Point | None
    """None for a pass."""
    colour: Colour
    line: int = 0
    """Where it stands in the file that it was read from: its line, or in a binary file its byte."""


class Record(Struct, frozen=True, kw_only=True):
    width: int
    height: int
    rule: str | None = None
    usual_rule: str = "freestyle"
    """What games in this format are played by, for a record that names no rule."""
    first: Colour = "black"
    position: Position = Position()
    moves: Sequence[Move] = ()
    names: Mapping[Colour, str] = {}
    event: str = ""
    round: int | None = None
    """These two are written, and never read."""
    stated: Result | None = None
    reason: str | None = None
    """Why a room's game ended as `stated`."""
    warnings: Sequence[Refusal] = ()
    fault: Refusal | None = None
    """Why this game cannot be read, although the rest of its file can."""
    is_binary: bool = False


def names_of(record: Record) -> dict[Colour, str | None]:
    return {colour: record.names.get(colour) or None for colour in COLOURS}


def check_move_count(count: int) -> None:
    if count > MAX_MOVES:
        raise Refusal("too_large", "A game has at most {limit} moves.", limit=MAX_MOVES)


def one_games_worth(items: Iterable[Item]) -> list[Item]:
    taken = list(islice(items, MAX_MOVES + 1))
    check_move_count(len(taken))
    return taken


def alternating(placed: Iterable[tuple[Point | None, int]]) -> list[Move]:
    """Moves from points and their lines, with black first."""
    pairs = zip(one_games_worth(placed), cycle(COLOURS))
    return [Move(at, colour, line) for (at, line), colour in pairs]


def check_size(width: int, height: int, line: int) -> None:
    if not (SMALLEST <= width <= LARGEST and SMALLEST <= height <= LARGEST):
        raise Refusal(
            "bad_request",
            "Line {line}: the board is {width}×{height}, but each side must be from {smallest} "
            "to {largest}.",
            line=line,
            width=width,
            height=height,
            smallest=SMALLEST,
            largest=LARGEST,
        )


def assume_size(points: Iterable[Point], larger: int) -> tuple[int, list[Refusal]]:
    """A size for a record that gives none: the usual one, unless only `larger` holds its points."""
    if not USUAL_SIZE <= max(map(max, points), default=0) < larger:
        return USUAL_SIZE, []
    warning = Refusal(
        "size_assumed",
        "The record gives no board size and does not fit 15×15, so it is read as {size}×{size}.",
        size=larger,
    )
    return larger, [warning]


def check_plain(record: Record) -> None:
    """Refuse a game that a bare list of points cannot hold."""
    if record.position.black or record.position.white:
        raise Refusal("cannot_export", "This format cannot hold a set-up position. Use SGF.")
    if record.first != "black":
        raise Refusal("cannot_export", "This format cannot hold a game that white begins. Use SGF.")
    if any(move.at is None for move in record.moves):
        raise Refusal("cannot_export", "This format cannot hold a pass. Use SGF.")


def one_line(text: str) -> str:
    """Text with no line breaks or control characters, and single spaces."""
    kept = (" " if unicodedata.category(each) == "Cc" else each for each in text)
    return " ".join("".join(kept).split())


def read_name(text: str) -> str:
    return one_line(text[: 4 * NAME_LENGTH])[:NAME_LENGTH]


def excerpt(text: str) -> str:
    """A piece of a file that is short and safe enough to quote in a message."""
    shown = read_name(text)
    return shown if len(shown) <= EXCERPT_LENGTH else shown[:EXCERPT_LENGTH] + "…"
