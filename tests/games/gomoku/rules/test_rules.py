"""In a diagram X is black, O is white, and the small letter is the stone being played."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from gridhall.games.gomoku.rules.board import Board
from gridhall.games.gomoku.rules.wins import winning_line
from tests.games.gomoku.table import Table, find

BOTH_RULES = pytest.mark.parametrize("rule", ["freestyle", "standard"])


def result_of(diagram, rule):
    width, height = (max(axis) + 1 for axis in zip(*find(diagram, ".XOxo"), strict=True))
    table = Table.seated(
        rule=rule,
        width=max(width, 5),
        height=max(height, 5),
        position={"black": find(diagram, "X"), "white": find(diagram, "O")},
        first="black" if "x" in diagram else "white",
    )
    table.play(*find(diagram, "xo"))
    return table.view["result"]


@BOTH_RULES
@pytest.mark.parametrize(
    "diagram",
    [
        ". X X x X X .",
        "O x X X X X O",
        """
        . . . . X
        . . . . X
        . . . . X
        . . . . X
        . . . . x
        """,
        """
        x . . . .
        . X . . .
        . . X . .
        . . . X .
        . . . . X
        """,
        """
        . . . . . . X
        . . . . . X .
        . . . . X . .
        . . . x . . .
        . . X . . . .
        """,
    ],
)
def test_five_in_a_row_wins(diagram, rule):
    result = result_of(diagram, rule)
    assert (result["winner"], result["reason"]) == ("black", "five")
    assert list(result["line"]) == find(diagram, "Xx")


@BOTH_RULES
@pytest.mark.parametrize(
    "diagram",
    [
        ". X X X x . .",
        "X X x X . X X",
        "X X x O X X X",
        "O O x O O . .",
        """
        . . . X X x
        X X . . . .
        """,
        """
        . . . X . .
        . . . . X .
        . . . . . x
        . . . . . .
        X . . . . .
        . X . . . .
        """,
    ],
)
def test_a_short_or_broken_line_does_not_win(diagram, rule):
    assert result_of(diagram, rule) is None


@pytest.mark.parametrize("diagram", ["X X X x X X .", "O O o O O O O"])
def test_six_or_more_win_only_in_freestyle(diagram):
    assert list(result_of(diagram, "freestyle")["line"]) == find(diagram, "XOxo")
    assert result_of(diagram, "standard") is None


def test_an_overline_does_not_spoil_a_five_that_crosses_it():
    diagram = """
        O O o O O O
        . . O . . .
        . . O . . .
        . . O . . .
        . . O . . .
    """
    assert list(result_of(diagram, "standard")["line"]) == [(2, y) for y in range(5)]


@pytest.mark.parametrize(
    ("diagram", "wins"),
    [
        (". X X x X X O", True),
        ("X X x X X O", True),
        ("O X X x X X . O", True),
        ("O X X x X X O", False),
        ("X O O o O O X", False),
        (". X X x X X X .", False),
    ],
)
def test_caro_takes_exactly_five_that_are_not_blocked_at_both_ends(diagram, wins):
    assert bool(result_of(diagram, "caro")) == wins


@BOTH_RULES
def test_a_full_board_is_a_draw(rule):
    diagram = """
        X X O O X
        O O X X O
        X X O O X
        O O X X O
        X X O O x
    """
    assert result_of(diagram, rule) == {
        "winner": None,
        "reason": "full_board",
        "line": (),
        "score": {"black": 0.5, "white": 0.5},
    }


@BOTH_RULES
def test_a_five_on_the_last_free_point_is_a_win(rule):
    diagram = """
        X X O O X
        O O X X O
        O X O O X
        O O X O O
        X X X X x
    """
    assert result_of(diagram, rule)["winner"] == "black"


def scan(stones, width, height, rule):
    """Every winning line on the board, found by trying each start, direction and length."""
    lengths = [5] if rule == "standard" else range(5, max(width, height) + 1)
    for x, y in stones:
        for dx, dy in (1, 0), (0, 1), (1, 1), (-1, 1):
            for length in lengths:
                before, *line, after = [(x + i * dx, y + i * dy) for i in range(-1, length + 1)]
                if before not in stones and after not in stones and stones.issuperset(line):
                    yield tuple(line)


@given(
    width=st.integers(5, 26),
    height=st.integers(5, 26),
    rule=st.sampled_from(["freestyle", "standard"]),
    colours=st.permutations(["black", "white"]),
    density=st.sampled_from([0.4, 0.6, 0.8]),
    chance=st.randoms(use_true_random=True),
)
def test_wins_agree_with_a_scan_of_the_whole_board(width, height, rule, colours, density, chance):
    mine, theirs = colours
    board, stones = Board.empty(width, height), set()
    for point in [(x, y) for x in range(width) for y in range(height)]:
        if chance.random() < density:
            board = board.with_stone(point, mine)
            stones.add(point)
        elif chance.random() < 0.5:
            board = board.with_stone(point, theirs)

    lines = list(scan(stones, width, height, rule))
    for point in stones:
        assert winning_line(board, rule, point, mine) in (
            [line for line in lines if point in line] or [()]
        )
