import pytest

from gridhall.games.maze.formats.rows import read_rows
from gridhall.games.maze.grid import Grid
from gridhall.wire.refusal import Refusal


def test_rows_become_tiles_and_ends():
    assert read_rows(["S#G", "..G"]) == Grid((b"\1\0\1", b"\1\1\1"), (0, 0), ((2, 0), (2, 1)))


@pytest.mark.parametrize(
    ("rows", "code", "cause"),
    [
        ([""], "bad_request", "empty"),
        (["S..", ".G"], "bad_request", "Line 2 has 2 tiles"),
        (["S.G", ".x."], "bad_request", "Line 2 has 'x' as tile 2"),
        (["S\x1bG"], "bad_request", r"'\x1b'"),
        (["..G"], "bad_request", "one start"),
        (["SSG"], "bad_request", "has 2"),
        (["S.."], "bad_request", "needs a goal"),
        (["SG" + "." * 2047], "too_large", "2048"),
        (["S" + "G" * 1025], "too_large", "1024 goals"),
    ],
)
def test_a_refusal_names_the_cause(rows, code, cause):
    with pytest.raises(Refusal) as refused:
        read_rows(rows)
    assert refused.value.code == code
    assert cause in str(refused.value)
