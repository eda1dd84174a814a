import json

import pytest

from tests.games.gomoku.records.reading import moves, read, read_all, warning
from tests.games.gomoku.table import refused

HEADER = "Piskvorky 15x15, 11:11, 0\n"


@pytest.mark.parametrize(
    "rest", ["8,8\n1,15", "8,8,0\n1,15,20\n0\n", " 8 , 8 , 0\n1,15,3\na.exe\nb.zip\n-1\n0,Open\n"]
)
def test_times_and_the_trailer_are_optional(rest):
    assert moves(HEADER + rest) == [(7, 7), (0, 14)]


def test_piskvorks_header_says_which_name_began():
    game = read("Piskvorky 20x12, 7:7, 1\n20,12,5\none.exe\ntwo.exe\n0\n")
    assert game["names"] == {"black": "two.exe", "white": "one.exe"}
    assert game["settings"]["moves"] == [(19, 11)]


def test_gomocups_first_name_moves_first_after_the_opening():
    game = read(HEADER + "8,8,0\n9,9,70\none.zip\ntwo.zip\n-1\n1,Standard2\n")
    assert game["names"] == {"white": "one.zip", "black": "two.zip"}
    assert (game["stated"], game["settings"]["rule"]) == ("white", "standard")


def test_gomocups_trailers_agree_with_the_results_in_its_file_names(shared_data):
    folder = shared_data / "gomoku"
    games = map(json.loads, (folder / "expected.jsonl").read_text().splitlines())
    stated = {game["file"]: game["stated"] for game in games if game["file"].startswith("psq/")}
    found = {file: read((folder / file).read_bytes(), "freestyle")["stated"] for file in stated}
    assert found == stated


def test_joined_files_are_several_games():
    games = read_all(HEADER + "1,1\n0\n" + HEADER + "2,2\n")
    assert [game["settings"]["moves"] for game in games] == [[(0, 0)], [(1, 1)]]


@pytest.mark.parametrize(("last", "cause"), [("8,8,0", "already has a stone"), ("0,0", "is off")])
def test_an_impossible_last_move_is_left_out(last, cause):
    record = f"{HEADER}8,8,0\n{last}\n"
    assert moves(record) == [(7, 7)]
    assert "Line 3: move 2" in warning(record)
    assert cause in warning(record)


@pytest.mark.parametrize(
    ("record", "message"),
    [
        ("\nPiskvorky big\n8,8", "Line 2: a PSQ header"),
        ("Piskvorky 99x99, 0:0, 0", "Line 1: the board is 99×99"),
        (HEADER + "8,8\n\noops\n9,9\n", "Line 4: “oops” is not a move"),
        (HEADER + "8,8\n9\n9,9\n", "Line 3: “9” is not a move"),
        (HEADER + "8,8\n9,", "Line 3: “9,” is not a move"),
        (HEADER + "8,8\n1,x", "Line 3: “1,x” is not a move"),
        (HEADER + "8,8\nx,9,0\n", "Line 3: “x,9,0” is not a move"),
        (HEADER + "8;8;0\n", "Line 2: “8;8;0” is not a move"),
        (HEADER + "16,8\n9,9\n", "Line 2: move 1 is off the 15×15 board"),
    ],
)
def test_a_broken_file_gets_its_line_and_cause(record, message):
    with refused("bad_request", message):
        read(record)
