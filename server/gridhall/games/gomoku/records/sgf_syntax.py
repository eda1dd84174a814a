"""SGF's brackets: from a collection of game trees to the properties on each one's main line.

Nodes are not told apart, because real files leave out the `;` between moves.
"""

import re
from collections.abc import Iterator
from typing import NamedTuple

from gridhall.games.gomoku.records.record import excerpt
from gridhall.games.gomoku.records.source import Cursor
from gridhall.wire.refusal import Refusal

START = re.compile(r"\(\s*+(?:;|[A-Za-z]++\s*+\[)")
MAX_DEPTH = 1000
"""Some programs open a variation at every move, and the largest board has 676 points."""

# A character's last byte can be a backslash, and stays one if the charset was mistaken. Where a
# whole property or the file's end follows, it escapes nothing.
_NO_ESCAPE = r"(?<=[^\0-\x7f])\\(?=\][\s;()]*+(?:[A-Z]{1,2}\[(?:[^\\\]]|(?<=[^\0-\x7f])\\)*+\]|\Z))"
# A value may run on past a `]` that its writer did not escape.
_VALUE = rf"\[((?:[^\\\]]++|{_NO_ESCAPE}|\\.)*+(?:\][^\[\]();]*+(?=\]))*+)\]"
_VALUES = re.compile(_VALUE, re.DOTALL)
_TOKEN = re.compile(
    rf"(?P<bracket>[()])|(?P<name>[A-Za-z]++)(?P<values>(?:\s*+{_VALUE})++)", re.DOTALL
)
_GAP = re.compile(r"[\s;]*+")
_OPEN_VALUE = re.compile(r"[A-Za-z]*+\s*+\[")
_STRAY_PROPERTY = re.compile(r"\b[BW]\[\w\w\]")


class Property(NamedTuple):
    name: str
    values: list[str]
    """Still escaped."""
    line: int


def main_lines(text: str) -> Iterator[list[Property]]:
    cursor = Cursor(text)
    while True:
        start = START.search(text, cursor.index)
        # Text around the games is ignored, but a move there means that a bracket is wrong.
        if stray := _STRAY_PROPERTY.search(
            text, cursor.index, start.start() if start else len(text)
        ):
            cursor.move_to(stray.start())
            raise Refusal(
                "bad_request",
                "Line {line}: {found} is outside the parentheses of any game.",
                line=cursor.line,
                found=stray[0],
            )
        if start is None:
            return
        cursor.move_to(start.start() + 1)
        yield list(_main_line(cursor))


def _main_line(cursor: Cursor) -> Iterator[Property]:
    first_line, depth, on_main_line = cursor.line, 1, True
    while depth:
        cursor.take(_GAP)
        line = cursor.line
        if not (token := cursor.take(_TOKEN)):
            raise _fault(cursor, first_line)
        if token["bracket"] == "(":
            depth += 1
            if depth > MAX_DEPTH:
                raise Refusal(
                    "too_large",
                    "Line {line}: variations are nested more than {limit} deep.",
                    line=line,
                    limit=MAX_DEPTH,
                )
        elif token["bracket"] == ")":
            depth -= 1
            on_main_line = False  # it follows each first variation, so the first `)` ends it
        elif on_main_line:
            yield Property(_short_name(token["name"]), _VALUES.findall(token["values"]), line)


def _short_name(name: str) -> str:
    """Before FF[4] a name could have small letters, which do not count: `AddBlack` is `AB`."""
    return "".join(filter(str.isupper, name)) or name.upper()


def _fault(cursor: Cursor, first_line: int) -> Refusal:
    rest = cursor.text[cursor.index :]
    if not rest:
        return Refusal(
            "bad_request",
            "Line {line}: the game that begins here has no closing “)”. The file may be cut short.",
            line=first_line,
        )
    if _OPEN_VALUE.match(rest) and "]" not in rest:
        return Refusal(
            "bad_request",
            "Line {line}: “{found}” has no closing “]”. The file may be cut short.",
            line=cursor.line,
            found=excerpt(rest),
        )
    return Refusal(
        "bad_request",
        "Line {line}: “{found}” is not an SGF property such as B[hh].",
        line=cursor.line,
        found=excerpt(rest),
    )


def escape(text: str) -> str:
    return re.sub(r"[\\\]]", r"\\\g<0>", text)


def unescape(value: str) -> str:
    """A backslash keeps the character after it, but removes a line break."""
    return re.sub(r"\\(?:\n|(.))", r"\1", value)
