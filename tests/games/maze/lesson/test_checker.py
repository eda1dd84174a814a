import math

import pytest
from msgspec.structs import replace

from gridhall.games.maze.formats.rows import read_rows
from gridhall.games.maze.lesson import entries
from gridhall.games.maze.lesson.checker import MAX_POINTS, check
from gridhall.games.maze.lesson.entries import Entries, Entry
from gridhall.games.maze.lesson.packing import unpack_trace
from gridhall.wire.refusal import Refusal
from tests.games.maze.lesson.pupils import ROWS, SHORTEST, entry

GRID = read_rows(ROWS)
ENTRY = Entry("ada", "a", 1, False, 5, 6, True, "trace", 1)


@pytest.mark.parametrize(
    ("fields", "code", "words"),
    [
        ({"path": []}, "bad_path", "send null"),
        ({"path": SHORTEST[1:]}, "bad_path", "begin with the start, [0, 0]."),
        ({"path": SHORTEST[::-1]}, "bad_path", "reverse it"),
        ({"path": SHORTEST[:-1]}, "bad_path", "ends at [3, 1]"),
        (
            {"path": [[0, 0], [0, 0]]},
            "bad_path",
            "Step 1 of the path, from [0, 0] to [0, 0], stays",
        ),
        ({"path": [[0, 0], [3, 0]]}, "bad_path", "jumps"),
        ({"path": [[0, 0], [-1, 0]]}, "bad_path", "leaves the maze"),
        ({"path": [[0, 0], [1, 0], [2, 0], [9, 9]]}, "bad_path", "Step 2"),
        ({"path": [[0, 0], [1, 1]]}, "bad_path", "is diagonal"),
        ({"path": [[0, 0], [1, 0], [2, 1]], "diagonal": True}, "bad_path", "corner"),
        ({"visited": [[0, 0], [0, 2]]}, "bad_request", "visited[1] is [0, 2]"),
        ({"visited": [[0.5, 0]]}, "bad_request", "visited[0][0]” must be a whole number"),
        ({"name": " \u202e"}, "bad_request", "a name"),
        ({"name": "x" * 41}, "too_large", "40 characters"),
        ({"visited": [[0, 0]] * MAX_POINTS}, "too_large", "points together"),
        ({"revision": 2, "path": []}, "stale", "Fetch it again"),
    ],
)
def test_a_refusal_names_the_first_fault(fields, code, words):
    with pytest.raises(Refusal) as refused:
        check(entry(**fields), GRID, 1)
    assert refused.value.code == code
    assert words in str(refused.value)


@pytest.mark.parametrize("body", [b"", b"[]", b'{"name": "\xff"}', b'{"x":' + b"[" * 9999])
def test_what_is_no_entry_is_refused(body):
    with pytest.raises(Refusal) as refused:
        check(body, GRID, 1)
    assert refused.value.code == "bad_request"


def test_a_path_costs_what_it_enters_and_its_trace_comes_back_whole():
    path, visited = [[0, 0], [1, 1], *SHORTEST[3:]], [[3, 1], [0, 0], [3, 1]]
    checked = check(entry(path=path, visited=visited, diagonal=True), GRID.painted([(1, 1)], 4), 1)
    assert (checked.length, checked.visited) == (3 + 4 * math.sqrt(2), 3)
    trace = unpack_trace(checked.trace)
    assert (list(trace.visited), list(trace.path)) == ([7, 0, 7], [0, 5, 6, 7, 3])


def test_equals_share_a_rank_and_old_entries_have_none():
    changes = [
        {"revision": 0},
        {"diagonal": True, "length": 4},
        {"length": 7, "visited": 1},
        {},
        {},
    ]
    kept = tuple(replace(ENTRY, name=str(n), **change) for n, change in enumerate(changes))
    ranked = [(rank, each.name) for rank, each in Entries(kept).ranked(1)]
    assert ranked == [(1, "3"), (1, "4"), (3, "2"), (1, "1"), (None, "0")]


@pytest.mark.parametrize(
    "kept",
    [
        [replace(ENTRY, name=str(n)) for n in range(entries.MOST_PER_USER)],
        [replace(ENTRY, user=str(n)) for n in range(entries.MOST_PER_MAZE)],
        [replace(ENTRY, name="large", size=entries.MOST_TRACE_BYTES)],
    ],
    ids=["user", "maze", "bytes"],
)
def test_at_a_limit_an_entry_can_only_replace_another(kept):
    Entries(tuple(kept)).require_space(kept[0])
    with pytest.raises(Refusal, match=r"[Rr]emove"):
        Entries(tuple(kept)).require_space(ENTRY)
