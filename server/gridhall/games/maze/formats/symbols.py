"""What the characters of a maze stand for, when each is one tile."""

from collections import Counter
from collections.abc import Sequence

from gridhall.games.maze.formats import stars
from gridhall.games.maze.formats.lines import Line, not_a_tile
from gridhall.games.maze.formats.marks import (
    DASHES,
    FLOORS,
    GOALS,
    STARTS,
    WALLS,
    border,
    end_marks,
    marked,
    with_marks,
)
from gridhall.games.maze.formats.sketch import Doubts, Sketch
from gridhall.games.maze.formats.source import Source
from gridhall.games.maze.grid import OPEN, WALL

_COSTS = {str(cost): cost for cost in range(1, 10)}
MAX_NAMED = 12
"""Of the characters that a note lists."""


def read_symbols(lines: Sequence[Line], source: Source) -> Sketch:
    doubts, rows = source.doubts, [line.text for line in lines]
    counts = Counter("".join(rows))
    start, goal = end_marks(counts)
    # Asking for every wall symbol to be a wall leaves none of them to mark an end.
    if {start, goal} & set(WALLS) and doubts.choose(
        "one-end", "all-walls", "one-wall"
    ) != "one-end":
        start, goal = (next(filter(counts.get, marks), "") for marks in (STARTS, GOALS))
    del counts[start], counts[goal]
    if _may_have_route(counts, rows):
        cleared = stars.without_route(rows, [*marked(rows, start), *source.ends[:1]])
        if cleared != rows and doubts.choose("star-route", "all-walls", "one-wall") == "star-route":
            rows = cleared
            counts["*"] = sum(row.count("*") for row in rows)

    numeric = _is_numeric(counts, rows)
    tiles = dict.fromkeys(FLOORS + STARTS + GOALS, OPEN)
    tiles |= _digits(counts, doubts) if numeric else _drawn(counts, rows[0], doubts)
    tiles |= dict.fromkeys(start + goal, OPEN)
    tiles |= _unknown(lines, +counts, tiles, source)
    if numeric and "costs" not in doubts.taken:
        start, goal = start or "2" * bool(counts["2"]), goal or "3" * bool(counts["3"])
    walls = [each for each in +counts if tiles[each] == WALL and each not in DASHES]
    if not numeric and walls not in ([], ["#"]):
        doubts.note("These were taken for walls: {marks}", marks=" ".join(walls[:MAX_NAMED]))
    table = str.maketrans(tiles)
    read = [row.translate(table).encode() for row in rows]
    return with_marks("matrix" if numeric else "text", read, rows, start, goal)


def _may_have_route(counts: Counter[str], rows: Sequence[str]) -> bool:
    walled = any(counts[each] for each in WALLS if each != "*") or _framed(rows, DASHES + "1")
    walled = walled or (_framed(rows, "0") and any(map(counts.get, " _1")))
    return bool(counts["*"] and walled) and not stars.are_the_frame(rows)


def _framed(rows: Sequence[str], marks: str) -> bool:
    edge = border(rows)
    return sum(each in marks for each in edge) > len(edge) / 2


def _is_numeric(counts: Counter[str], rows: Sequence[str]) -> bool:
    if any(map(counts.get, WALLS + DASHES)):
        return False
    return _framed(rows, "0") if counts["."] else bool(counts["0"] or counts["1"])


def _digits(counts: Counter[str], doubts: Doubts) -> dict[str, int]:
    dearer = [digit for digit in "23456789" if counts[digit]]
    likeliest = "ones-wall"
    if len(dearer) > 2 and sum(counts[digit] for digit in dearer) > counts.total() / 5:
        likeliest = "costs"  # One odd digit among 0s and 1s is more likely a slip.
    elif set(dearer) - {"2", "3"} and not (counts["0"] or counts[" "]):
        likeliest = "costs"  # If 1 were a wall, there would be no open ground.
    elif any(map(counts.get, " _.")) and not counts["1"]:
        likeliest = "zeros-wall"
    reading = doubts.choose(likeliest, "ones-wall", "zeros-wall", *(["costs"] if dearer else []))
    if reading == "costs":
        return {"0": WALL} | _COSTS
    return dict.fromkeys("0123", OPEN) | {"1" if reading == "ones-wall" else "0": WALL}


def _drawn(counts: Counter[str], top: str, doubts: Doubts) -> dict[str, int]:
    walls = sorted(filter(counts.get, WALLS), key=counts.__getitem__, reverse=True)
    # A route's own doubt has already settled what its loose stars are.
    several = len(walls) > 1 and "star-route" not in doubts.taken
    if several and doubts.choose("all-walls", "one-wall") == "one-wall":
        walls = walls[:1]
    if any(map(counts.get, DASHES)):
        # They are walls if something else is the floor, and they make the frame or stand alone.
        framing = sum(each in DASHES for each in top) > len(top) / 2
        floored = any(map(counts.get, FLOORS)) or "star-route" in doubts.taken
        likeliest = "dashes-wall" if floored and (framing or not walls) else "dashes-open"
        if doubts.choose(likeliest, "dashes-wall", "dashes-open") == "dashes-wall":
            walls += DASHES
    return dict.fromkeys(WALLS + DASHES + "0", OPEN) | _COSTS | dict.fromkeys(walls, WALL)


def _unknown(
    lines: Sequence[Line], counts: Counter[str], tiles: dict[str, int], source: Source
) -> dict[str, int]:
    """Letters of no known meaning, and a sign that stands only where the user put an end."""
    strays = [each for each in counts if each not in tiles]
    under_ends = {lines[y].text[x : x + 1] for x, y in source.ends if 0 <= y < len(lines)}
    refused = {
        each
        for each in strays
        if not (source.any_letter and each.isalpha())
        and not (each in under_ends and counts[each] == 1 and each.isprintable())
    }
    for line in lines if refused else ():
        if not refused.isdisjoint(line.text):
            column = next(at for at, each in enumerate(line.text) if each in refused)
            raise not_a_tile(line.number, column, line.text[column])

    repeated = [each for each in strays if counts[each] > 1]
    walled = any(tiles.get(each) == WALL for each in counts)
    likeliest = "letters-open" if walled else "letters-wall"
    walls: list[str] = []
    if (
        repeated
        and source.doubts.choose(likeliest, "letters-open", "letters-wall") == "letters-wall"
    ):
        # Where one letter makes the frame, the others are the floor.
        [(framing, _)] = Counter(border([line.text for line in lines])).most_common(1)
        walls = [framing] if framing in repeated and not walled else repeated
    if floors := sorted(set(strays) - set(walls)):
        source.doubts.note(
            "These have no known meaning, and were taken for open tiles: {marks}",
            marks=" ".join(floors[:MAX_NAMED]),
        )
    return dict.fromkeys(floors, OPEN) | dict.fromkeys(walls, WALL)
