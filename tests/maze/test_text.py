import pytest

from gridhall.maze.grid import Grid
from gridhall.maze.text import read_text
from gridhall.refusal import Refusal


@pytest.mark.parametrize(
    "text",
    ["S#G\n..G", "S#G\r\n..G\r\n", "S#G\r..G\r", "\n  S#G \t\n\n  ..G\n\n"],
    ids=["plain", "windows", "old-mac", "pasted"],
)
def test_reads_rows_however_they_were_saved(text):
    assert read_text(text) == Grid((b"\1\0\1", b"\1\1\1"), (0, 0), ((2, 0), (2, 1)))


def test_given_ends_replace_or_supply_the_marked_ones():
    grid = read_text("S.S\n...", start=(1, 1), goal=(0, 0))
    assert grid.ends == ((1, 1), (0, 0))


@pytest.mark.parametrize(
    ("text", "ends", "code", "cause"),
    [
        (" \n", {}, "bad_request", "empty"),
        ("\nS..\n.G", {}, "bad_request", "Line 3 has 2 tiles"),
        ("S.G\n.x.", {}, "bad_request", "Line 2 has 'x' as tile 2"),
        ("S\x1bG", {}, "bad_request", r"'\x1b'"),
        ("..G", {}, "bad_request", "one start"),
        ("SSG", {}, "bad_request", "has 2"),
        ("S..", {}, "bad_request", "needs a goal"),
        ("S#G", {"goal": (1, 0)}, "occupied", "1,0 is a wall"),
        ("S#G", {"start": (0, -1)}, "off_board", "0,-1 is outside this 3×1"),
        pytest.param("SG" + "." * 2047, {}, "too_large", "2048", id="too-wide"),
        pytest.param("S" + "G" * 1025, {}, "too_large", "1024 goals", id="too-many-goals"),
    ],
)
def test_a_refusal_names_the_cause(text, ends, code, cause):
    with pytest.raises(Refusal) as refused:
        read_text(text, **ends)
    assert refused.value.code == code
    assert cause in str(refused.value)
