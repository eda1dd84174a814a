"""Writing SGF, the one format that holds every game."""

from string import ascii_lowercase as LETTERS

from gridhall.duel.colours import Colour
from gridhall.games.gomoku.records.record import Record, one_line
from gridhall.games.gomoku.records.sgf_syntax import escape
from gridhall.rooms.kind import Point

_MOVES_PER_LINE = 12
_LETTER: dict[Colour, str] = {"black": "B", "white": "W"}
_WIN_MARKS: dict[str | None, str] = {"resignation": "R", "timeout": "T"}


def write(record: Record) -> str:
    width, height, position = record.width, record.height, record.position
    is_set_up = position.black or position.white or record.first != "black"
    root = {
        "GM": "4",
        "FF": "4",
        "CA": "UTF-8",
        "SZ": str(width) if width == height else f"{width}:{height}",
        "RU": (record.rule or "").capitalize(),
        "EV": escape(one_line(record.event)),
        "RO": str(record.round or ""),
        "PB": escape(one_line(record.names.get("black", ""))),
        "PW": escape(one_line(record.names.get("white", ""))),
        "RE": _result(record),
        "AB": "][".join(map(_letters, position.black)),
        "AW": "][".join(map(_letters, position.white)),
        "PL": _LETTER[record.first] if is_set_up else "",
    }
    nodes = [f";{_LETTER[move.colour]}[{_letters(move.at)}]" for move in record.moves]
    lines = [
        "(;" + "".join(f"{name}[{value}]" for name, value in root.items() if value),
        *(
            "".join(nodes[start : start + _MOVES_PER_LINE])
            for start in range(0, len(nodes), _MOVES_PER_LINE)
        ),
    ]
    return "\n".join(lines) + ")\n"


def _letters(point: Point | None) -> str:
    return LETTERS[point[0]] + LETTERS[point[1]] if point else ""


def _result(record: Record) -> str:
    if record.stated is None:
        return ""
    if record.stated == "draw":
        return "0"
    return f"{_LETTER[record.stated]}+{_WIN_MARKS.get(record.reason, '')}"
