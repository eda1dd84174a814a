import pytest

from tests.games.gomoku.records.reading import moves, read, read_all, warning

SEATS = '[Black "opener"]\n[White "other"]\n[Result "1-0"]\n[GameType "61,15"]\n'


@pytest.mark.parametrize(
    ("played", "black"),
    [
        ("1. h8 c3 2. i8 c5", "opener"),
        ("1. h8 c3 2. i8 black 3. c5 j8", "other"),
        ("1. h8 c3 2. i8 white 3. -- c5 4. j8", "opener"),
        ("1. h8 c3 2. i8 c5 3. j8 -- 4. white -- 5. c7", "other"),
        ("1. h8 c3 2. i8 c5 3. j8 -- 4. black c7", "opener"),
        ("1. h8 c3 2. i8 black", "other"),
        ("1. h8 c3 2. i8 white", "opener"),
    ],
)
def test_names_and_the_score_follow_the_seats_through_a_swap(played, black):
    game = read(f"{SEATS}{played} 1-0")
    assert (game["names"]["black"], game["warnings"]) == (black, [])
    assert game["names"][game["stated"]] == "opener"


def test_the_game_type_gives_the_boards_size():
    assert moves('[GameType "61,19"] 1. a1 h8') == [(0, 18), (7, 11)]


def test_a_playok_game_without_its_score_may_be_cut_short():
    assert "Line 5: the moves end without a score" in warning(f"{SEATS}1. h8 c1")


def test_tags_give_names_and_part_the_games():
    games = read_all('[Site "x"]\n[Black "h9"]\n1. h8 0-1\n\n[White "Bob"]\n1. a1 *')
    assert [game["names"] for game in games] == [
        {"black": "h9", "white": None},
        {"black": None, "white": "Bob"},
    ]
    assert [game["settings"]["moves"] for game in games] == [[(7, 7)], [(0, 14)]]


@pytest.mark.parametrize("score", ["1/2-1/2", "0.5-0.5", "½-½"])
def test_a_draw_is_stated_by_the_score_alone(score):
    assert read(f'[Black "Ann"] 1. h8 i9 {score}')["stated"] == "draw"
