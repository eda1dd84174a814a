from itertools import islice
from statistics import mean

import pytest

from gridhall.games.gomoku.rules.board import Board
from gridhall.games.gomoku.rules.wins import forbidden_points, winning_line
from gridhall.load.book import RULES, SIZE, repertoire


def first(count, **options):
    return list(islice(repertoire(count, **options), count))


@pytest.mark.parametrize(("count", "stall"), [(60, 0), (3, 180)])
def test_games_are_legal_and_won_by_their_last_move_under_every_rule(count, stall):
    with_fouls = 0
    for script in first(count, stall=stall):
        board, fouls = Board.empty(SIZE, SIZE), set()
        assert len(script) >= stall
        for ply, at in enumerate(script, start=1):
            colour = "black" if ply % 2 else "white"
            forbidden = forbidden_points(board, "renju", colour)
            fouls.update(forbidden)
            assert board.is_free(at)
            assert at not in forbidden
            wins = {bool(winning_line(board, rule, at, colour)) for rule in RULES}
            assert wins == {ply == len(script)}
            board = board.with_stone(at, colour)
        with_fouls += bool(fouls)
    assert with_fouls > count / 4, "too tame to make the renju referee work"


def test_games_depend_on_the_seed_alone_and_reach_the_middle_game():
    assert first(20) == first(20) != first(20, seed=1)
    assert 35 < mean(map(len, first(20))) < 70
