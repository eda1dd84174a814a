"""In a diagram X is black, O is white, and ! is forbidden. It is the top left of the board."""

import json
from itertools import product

import pytest

from gridhall.games.gomoku.room.commands import Pass
from gridhall.games.gomoku.rules import renju
from gridhall.games.gomoku.rules.board import Board
from gridhall.games.gomoku.rules.renju import forbidden_points, foul
from tests.games.gomoku.table import Table, at, find, refused

CROSS = {"black": at("g8 i8 h7 h9")}
"""Black's h8 would make two threes."""

DIAGRAMS = {
    "overline": "X X X ! X X",
    "two fours around one stone": "X . X ! X . X",
    "two fours around two stones": "X X . ! X . X X",
    "two fours around three stones": "X X X . ! . X X X",
    "a straight four is one four": ". X X . X .",
    "a four that only makes six is none": "X X . X . X . X",
    "two threes": """
        . . . . . .
        . . . . . .
        . . ! X X .
        . . X . . .
        . . X . . .
    """,
    "a three without room is none": """
        . . . . . . .
        . . . . . . .
        O . . X X . O
        . . X . . . .
        . . X . . . .
    """,
    "a four and a three": """
        . . . . . .
        . . . . . .
        . . . X X X
        . . X . . .
        . . X . . .
    """,
    "a five outweighs an overline": """
        X X . X X X
        . . X . . .
        . . X . . .
        . . X . . .
        . . X . . .
    """,
    "a three that only a foul would straighten is none": """
        . . . . . X
        . . ! . . X
        O . . X X !
        . . X . . X
        . . X . . X
        . . . . . X
    """,
}


@pytest.mark.parametrize("diagram", DIAGRAMS.values(), ids=DIAGRAMS)
def test_forbidden_points(diagram):
    position = {"black": find(diagram, "X"), "white": find(diagram, "O")}
    assert list(Table.open(rule="renju", position=position).view["forbidden"]) == find(diagram, "!")


def test_reference_positions_have_exactly_their_forbidden_points(shared_data):
    files = (shared_data / "gomoku").glob("renju-forbidden*.jsonl")
    positions = [json.loads(line) for file in files for line in file.read_text().splitlines()]
    assert len(positions) == 1524
    for position in positions:
        board = Board.empty(15, 15)
        for colour in "black", "white":
            for point in at(" ".join(position[colour])):
                board = board.with_stone(point, colour)
        expected = set(at(" ".join(position["forbidden"])))
        assert set(forbidden_points(board)) == expected, position
        free = filter(board.is_free, (divmod(cell, 15) for cell in range(225)))
        assert {point for point in free if foul(board, point)} == expected, position


def test_a_tangle_of_threes_is_cut_short_without_a_wrong_verdict(monkeypatch):
    board = Board.empty(15, 15)
    for point in product((2, 3, 10, 11), range(1, 15)):
        board = board.with_stone(point, "black")
    marked = forbidden_points(board)
    monkeypatch.setattr(renju, "MOST_VERDICTS", 10**6)
    assert set(marked) <= set(forbidden_points(board))
    monkeypatch.setattr(renju, "MOST_VERDICTS", 0)
    assert set(forbidden_points(board)) < set(marked)
    with refused("too_large"):
        foul(board, (4, 7))


@pytest.mark.parametrize(
    ("black", "cause"),
    [("g8 i8 h7 h9", "two threes"), ("e8 g8 i8 k8", "two fours"), ("e8 f8 g8 i8 j8", "six")],
)
def test_a_foul_is_refused_with_its_cause(black, cause):
    with refused("forbidden_point", f"h8 would make {cause}"):
        Table.seated(rule="renju", position={"black": at(black)}).play("h8")


def test_in_a_tournament_a_foul_is_unmarked_and_loses():
    table = Table.seated(rule="renju", fouls="lose", position=CROSS)
    assert table.view["forbidden"] == ()
    table.play("a1 o1")
    assert table.view["forbidden"] == ()
    table.play("h8")
    assert table.verdict == ("white", "foul")


@pytest.mark.parametrize("rule", ["freestyle", "standard", "caro"])
def test_other_rules_have_no_fouls_and_no_passes(rule):
    table = Table.seated(rule=rule, position=CROSS)
    assert table.view["forbidden"] == ()
    table.play("h8")
    assert table.verdict is None
    with refused("not_allowed", "only in renju"):
        table.act(Pass())


def test_white_has_no_fouls_and_wins_with_six():
    table = Table.seated(rule="renju", first="white", position={"white": at("g8 i8 h7 h9 e8 j8")})
    table.play("h8 a1 f8")
    assert table.verdict == ("white", "five")
    assert len(table.game.result.line) == 6


def test_the_game_goes_on_when_blacks_only_defence_is_forbidden():
    position = {"black": at("g8 i8 h7 h9 c3"), "white": at("d4 e5 f6 g7")}
    table = Table.seated(rule="renju", position=position)
    with refused("forbidden_point"):
        table.play("h8")
    table.play("a1 h8")
    assert table.verdict == ("white", "five")


@pytest.mark.parametrize("fouls", ["refuse", "lose"])
def test_it_is_a_draw_when_black_has_only_fouls_left(fouls):
    black, free = at("e8 f8 g8 i8 j8"), at("h8 a1")
    white = [point for point in Board.empty(15, 15).points() if point not in black + free]
    # These keep white's last stone from making a five.
    blocks = at("a2 b1 b2")
    position = {"black": black + blocks, "white": [p for p in white if p not in blocks]}
    table = Table.seated(rule="renju", fouls=fouls, first="white", position=position)
    table.play("a1")
    assert table.verdict == (None, "no_legal_point")


def test_passes_begin_after_three_moves_and_two_in_a_row_draw():
    table = Table.seated(rule="renju")
    table.play("h8 h9")
    with refused("not_allowed", "third stone"):
        table.act(Pass())
    table.play("h10")
    table.act(Pass())
    table.play("a1")
    table.act(Pass())
    assert (table.view["moves"][3:], table.verdict) == ((None, *at("a1"), None), None)
    table.act(Pass())
    assert table.verdict == (None, "passes")
