"""In each diagram X is to move, and a `*` marks every right answer."""

from itertools import count
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from gridhall.duel.colours import COLOURS, OTHER
from gridhall.games.gomoku.engine.budget import Budget, never
from gridhall.games.gomoku.engine.levels import choose_point
from gridhall.games.gomoku.engine.sight import BLACK, WHITE, Sight
from gridhall.games.gomoku.engine.threats import Attack
from gridhall.games.gomoku.rules import wins
from gridhall.games.gomoku.rules.board import Board
from gridhall.games.gomoku.rules.outcome import judge_move
from tests.games.gomoku.table import find

MARGIN = 3
every_level = pytest.mark.parametrize("level", [1, 2, 3, 4])


def marked(diagram, marks):
    return [(x + MARGIN, y + MARGIN) for x, y in find(diagram, marks)]


def board_of(diagram, colour="black"):
    board = Board.empty(15, 15)
    for mark, stone in ("X", colour), ("O", OTHER[colour]):
        for point in marked(diagram, mark):
            board = board.with_stone(point, stone)
    return board


def legal_points(board, rule, colour):
    fouls = wins.forbidden_points(board, rule, colour)
    return tuple(at for at in board.points() if board.is_free(at) and at not in fouls)


def after(askings):
    asked = count()
    return lambda: next(asked) > askings


def reply(board, level, rule="freestyle", colour="black", seed=0, stop=never):
    points = legal_points(board, rule, colour)
    if level == 4 and stop is never:
        stop = after(1000)
    return choose_point(board, rule, colour, points, level, Random(seed), stop)


def check(diagram, level, rule="freestyle", colour="black", stop=never):
    for seed in range(3):
        board = board_of(diagram, colour)
        assert reply(board, level, rule, colour, seed, stop) in marked(diagram, "*")


@every_level
@pytest.mark.parametrize("rule", wins.RULES)
@pytest.mark.parametrize("stop", [never, lambda: True])
def test_a_five_comes_before_a_block(level, rule, stop):
    diagram = """
        O X X * X X .
        . . . . . . .
        . O O O O . .
    """
    check(diagram, level, rule, stop=stop)


@every_level
def test_a_four_is_blocked_before_making_an_open_one(level):
    diagram = """
        X O O O O * .
        . . . . . . .
        . . X X X . .
    """
    check(diagram, level)


@every_level
@pytest.mark.parametrize("rule", ["standard", "caro"])
def test_six_is_not_taken_for_a_win(level, rule):
    diagram = """
        X X X . X X .
        . . . . . . .
        . . . . . . .
        . O O * O O .
    """
    check(diagram, level, rule)


@every_level
def test_in_caro_a_five_between_two_stones_is_not_taken_for_a_win(level):
    diagram = """
        O X X X X . O
        . . . . . . .
        . . . . . . .
        X O O * O O *
    """
    check(diagram, level, "caro")


@every_level
def test_black_makes_no_foul_even_to_block_a_five(level):
    diagram = """
        . . . . . X . X
        . . . . . X X .
        X O O O O ! . .
    """
    board, [block] = board_of(diagram), marked(diagram, "!")
    assert wins.foul(board, "renju", block, "black") == "double_three"
    assert not wins.foul(board, "renju", reply(board, level, "renju"), "black")


@pytest.mark.parametrize("level", [2, 3, 4])
def test_an_open_three_is_blocked(level):
    diagram = """
        . * O O O * .
        . . . . . . .
        . . X . . . .
        . . X . . . .
    """
    check(diagram, level)


@pytest.mark.parametrize("level", [2, 3, 4])
def test_a_four_and_a_three_are_made_at_once(level):
    diagram = """
        O X X X * . .
        . . . . X . .
        . O . . X . O
        . O . . . . O
    """
    check(diagram, level)


def test_the_beginner_mostly_blocks_an_open_three_but_not_always():
    diagram = """
        . * O O O * .
        . . . . . . .
        . . X . . . .
        . . X . . . .
    """
    board = board_of(diagram)
    blocks = sum(reply(board, 1, seed=seed) in marked(diagram, "*") for seed in range(100))
    assert 70 < blocks < 100


BY_FOURS = """
    X . X . . O .
    . X X . O . .
    . O . . . . .
    . . . . . X .
    X . . . . O X
    . . O . . O .
    . O . . . . .
"""
BY_THREES = """
    . . . X . . .
    . . O . . . O
    O . . . . O .
    . . . . . . .
    . O . . . . X
    . . X . . . .
    O . X . X . X
"""


def winner_of(board, mover, levels, rule="freestyle", moves=25):
    for _ in range(moves):
        at = reply(board, levels[mover], rule, mover)
        outcome = judge_move(board, rule, (), at, mover)
        if outcome.reason:
            return outcome.winner
        board, mover = board.with_stone(at, mover), OTHER[mover]
    return None


@pytest.mark.parametrize("diagram", [BY_FOURS, BY_THREES], ids=["fours", "threes"])
def test_the_expert_finds_a_forced_win_and_plays_it_out(diagram):
    board = board_of(diagram)
    attack = Attack(BLACK, Budget(5000, never))
    assert attack.winning_move(Sight.of(board, "freestyle")) is not None
    assert attack.depth > 2
    assert winner_of(board, "black", {"black": 3, "white": 3}) == "black"


@pytest.mark.parametrize(("level", "still_wins"), [(2, True), (3, False), (4, False)])
def test_only_the_upper_levels_defend_against_a_win_by_threes(level, still_wins):
    board = board_of(BY_THREES)
    after = board.with_stone(reply(board, level, colour="white"), "white")
    win = Attack(BLACK, Budget(5000, never)).winning_move(Sight.of(after, "freestyle"))
    assert (win is not None) == still_wins


def test_white_wins_renju_with_a_four_that_only_a_foul_would_block():
    diagram = """
        . . . . . O . O
        . . . . . O O .
        O X X X * . . .
    """
    check(diagram, 3, "renju", "white")
    assert winner_of(board_of(diagram, "white"), "white", {"black": 3, "white": 3}, "renju", 3)


def test_thinking_ends_when_it_is_told_to():
    asked = []

    def stop():
        asked.append(True)
        return len(asked) > 2

    reply(board_of(BY_THREES), 3, colour="white", stop=stop)
    # Once for each search that is yet to begin.
    assert 2 < len(asked) < 8


@settings(max_examples=25)
@given(rule=st.sampled_from(list(wins.RULES)), chance=st.randoms(use_true_random=True))
def test_it_sees_the_fives_and_fouls_that_the_rules_do(rule, chance):
    board = Board.empty(9, 8)
    sight = Sight.of(board, rule)
    for point in chance.sample(board.points(), 45):
        side = chance.choice([BLACK, BLACK, WHITE])
        board, sight = board.with_stone(point, COLOURS[side]), sight.after(side, board.index(point))
    assert sight.packed == Sight.of(board, rule).packed
    free = list(filter(board.is_free, board.points()))
    for side, colour in enumerate(COLOURS):
        fives = {at for at in free if wins.winning_line(board, rule, at, colour)}
        assert set(map(board.point, sight.fives(side))) == fives
        allowed = sight.legal(side, list(map(board.index, free)))
        assert tuple(map(board.point, allowed)) == legal_points(board, rule, colour)
