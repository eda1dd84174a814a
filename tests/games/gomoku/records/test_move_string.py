import pytest

from tests.games.gomoku.records.reading import moves, read, read_all, warning
from tests.games.gomoku.table import refused


@pytest.mark.parametrize(
    "record",
    [
        "h8i10a1",
        "H8, I10, A1.",
        "h8\ni10\n\na1\n",
        "h8-i10-a1",
        "h8\u00a0i10，a1",
        "1.h8 2.i10 3.a1",
        "1. h8 i10 2. a1 white 3. -- 1-0",
    ],
)
def test_separators_and_move_numbers_do_not_matter(record):
    assert moves(record) == [(7, 7), (8, 5), (0, 14)]


def test_tags_give_names_and_part_the_games():
    games = read_all('[Site "x"]\n[Black "h9"]\n1. h8 0-1\n\n[White "Bob"]\n1. a1 *')
    assert [game["names"] for game in games] == [
        {"black": "h9", "white": None},
        {"black": None, "white": "Bob"},
    ]
    assert [game["settings"]["moves"] for game in games] == [[(7, 7)], [(0, 14)]]


def test_gomocups_board_is_assumed_only_when_needed():
    assert moves("a1t20") == [(0, 19), (19, 0)]
    assert "20×20" in warning("a1t20")
    assert warning("a1o15") == ""


def test_a_pass_is_read_in_renju():
    assert moves("h8 h9 h7 pass a1", "renju")[3:] == [None, (0, 14)]


def test_moves_after_the_end_are_left_out():
    record = "h8 a1 i8 a2 j8 a3 k8 a4 l8\na5"
    assert read(record)["result"]["winner"] == "black"
    assert (len(moves(record)), read(record)["playable"]) == (9, 8)
    assert "Line 2: the game is over before move 10" in warning(record)


@pytest.mark.parametrize(
    ("record", "message"),
    [
        ("h8\ni9 j", "Line 2: “j” is not a move"),
        ("h8 99 i9", "Line 1: “99” is not a move"),
        ("h8 -- i9", "Line 1: “--” is not a move"),
        ("h888", "Line 1: “h888” is not a move"),
        ("h8\nh0 i9", "Line 2: move 2 is off"),
        ("h8\nz40 i9", "Line 2: move 2 is off"),
    ],
)
def test_a_broken_string_gets_its_line_and_cause(record, message):
    with refused("bad_request", message):
        read(record)
