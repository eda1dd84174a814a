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
        "ｈ８\u3000Ｉ１０、ａ１。",
        "１．ｈ８ ２）ｉ１０；ａ１",
        "# my book\nh8 → i10−a1 ½-½",
        "1.h8 2.i10 3.a1",
        "1. h8 i10 2. a1 white 3. -- 1-0",
    ],
)
def test_separators_and_move_numbers_do_not_matter(record):
    assert moves(record) == [(7, 7), (8, 5), (0, 14)]


@pytest.mark.parametrize(
    ("record", "lengths"),
    [
        ("h8i9\ng7f6\nh8h9", [2, 2, 2]),
        ("h8a1i8a2j8a3k8a4l8\nc3c4", [9, 2]),
        ("h8 i9 1-0\ng7 f6 0-1", [2, 2]),
        ("1. h8i9g7\n2. h8h9h7\n", [3, 3]),
        ("h8i9\ng7f6", [4]),
        ("1. h8 i9\n2. g7 h8", [3]),
    ],
    ids=["repeat", "five", "score", "numbered games", "wrapped", "numbered moves"],
)
def test_each_line_is_a_game_if_any_cannot_go_on(record, lengths):
    assert [len(game["settings"]["moves"]) for game in read_all(record)] == lengths


def test_a_books_games_share_one_board():
    assert [game["settings"]["width"] for game in read_all("h8i9\nh8t20")] == [20, 20]


def test_gomocups_board_is_assumed_only_when_needed():
    assert moves("a1t20") == [(0, 19), (19, 0)]
    assert "20×20" in warning("a1t20")
    assert warning("a1o15") == ""


def test_a_pass_is_read_in_renju():
    assert moves("h8 h9 h7 pass a1", "renju")[3:] == [None, (0, 14)]


def test_moves_after_the_end_are_left_out():
    record = "h8 a1 i8 a2 j8 a3 k8 a4 l8 a5"
    assert read(record)["result"]["winner"] == "black"
    assert (len(moves(record)), read(record)["playable"]) == (9, 8)
    assert "Line 1: the game is over before move 10" in warning(record)


@pytest.mark.parametrize(
    ("record", "message"),
    [
        ("h8\ni9 j", "Line 2: “j” is not a move"),
        ("h8 99 i9", "Line 1: “99” is not a move"),
        ("h8 -- i9", "Line 1: “--” is not a move"),
        ("h888", "Line 1: “h888” is not a move"),
        ("h8\nh0 i9", "Line 2: move 2 is off"),
        ("h8\nz40 i9", "Line 2: move 2 is off"),
        ("h8\nh8\ni9", "Line 2: move 2 is on h8"),
    ],
)
def test_a_broken_string_gets_its_line_and_cause(record, message):
    with refused("bad_request", message):
        read(record)
