"""The computer at a table, told only what a snapshot holds."""

import operator
from functools import reduce

import msgspec
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from gridhall.duel.colours import OTHER
from gridhall.duel.commands import (
    Offer,
)
from gridhall.games.gomoku.engine.opening import open_points
from gridhall.games.gomoku.engine.player import next_request, thinking_seconds
from gridhall.games.gomoku.room import commands
from gridhall.games.gomoku.room.kind import GOMOKU
from gridhall.games.gomoku.rules.openings import OPENINGS, RENJU_OPENINGS
from gridhall.games.gomoku.rules.wins import RULES
from tests.games.gomoku.table import Table, at

REQUEST = reduce(operator.or_, GOMOKU.commands)


def snapshot(table):
    return msgspec.msgpack.decode(msgspec.msgpack.encode(table.view))


def act(table, level, **options):
    request = next_request(snapshot(table), table.game.turn, level, **options)
    table.act(msgspec.convert(request, REQUEST))


def act_at_random(table, chance):
    owed, points = table.game.expects, open_points(table.game)
    match owed and owed.action:
        case "choose":
            table.act(commands.Choose(chance.choice(owed.choices)))
        case "declare":
            table.act(commands.Declare(chance.randint(1, owed.count)))
        case "propose":
            table.act(commands.Propose(tuple(chance.sample(points, owed.count))))
        case _:
            table.act(commands.Move(chance.choice(points)))


@pytest.mark.parametrize(
    ("rule", "opening"),
    [(r, o) for r in RULES for o in OPENINGS if r == "renju" or o not in RENJU_OPENINGS],
)
@settings(max_examples=3)
@given(level=st.integers(1, 4), chance=st.randoms(use_true_random=True))
def test_whatever_it_sends_is_accepted_until_the_game_is_over(rule, opening, level, chance):
    sides = [9, 11, 25] if "pro" in opening else [5, 6, 9, 26]
    size = {} if rule == "renju" else {"width": chance.choice(sides), "height": sides[0]}
    table = Table.seated(rule=rule, opening=opening, **size)
    while table.game.turn:
        assert next_request(snapshot(table), OTHER[table.game.turn]) is None
        if chance.random() < 0.4:
            act_at_random(table, chance)
        else:
            act(table, level, seed=chance.random(), should_stop=lambda: chance.random() < 0.5)
    assert table.game.result.reason in ("five", "full_board")


def test_a_seed_fixes_its_play():
    def moves(seed):
        table = Table.seated()
        for _ in range(8):
            act(table, 1, seed=seed)
        return table.game.moves

    assert moves(1) == moves(1) != moves(2)
    assert moves(1)[0] == (7, 7)


@pytest.mark.parametrize(("stones", "better"), [("h8 a1 i9", "black"), ("a1 h8 o15", "white")])
def test_it_takes_the_better_colour(stones, better):
    table = Table.seated(opening="swap2")
    table.play(stones)
    assert next_request(snapshot(table), "white") == {"type": "choose", "choice": better}


def test_its_own_openings_favour_neither_colour():
    choices = []
    for seed in range(12):
        table = Table.seated(opening="swap")
        for _ in range(3):
            act(table, 3, seed=seed)
        choices.append(next_request(snapshot(table), "white")["choice"])
    assert set(choices) == {"black", "white"}


def test_it_keeps_the_worst_fifth_move():
    table = Table.seated(rule="renju", opening="soosyrv8")
    table.play("h8 h9 j10")
    table.act(commands.Choose("white"))
    table.play("g7")
    table.act(commands.Declare(3))
    table.act(commands.Choose("black"))
    table.act(commands.Propose(at("i9 a15 j8")))
    assert next_request(snapshot(table), "white") == {"type": "move", "at": at("a15")[0]}


def test_it_passes_once_nobody_can_win():
    stones = [(x, y) for x in range(15) for y in range(15) if (x, y) not in at("a1 h8 o15")]
    black = [(x, y) for x, y in stones if (x + 2 * y) % 4 < 2]
    position = {"black": black, "white": [each for each in stones if each not in black]}
    table = Table.seated(rule="renju", position=position)
    act(table, 3)
    act(table, 1)
    assert table.verdict == (None, "passes")


FAR_APART = "a1 o1 a5 o5 a9 o9 a13 o13 c2 m2 c7 m7 c11 m11 e1 k1 e15 k15 b15 n15"


@pytest.mark.parametrize(
    ("moves", "what", "answer"),
    [
        ("h8 h9 i8", "takeback", "accept"),
        ("h8 h9", "draw", "decline"),
        (f"{FAR_APART} g7 g1 h7 i1 i7", "draw", "accept"),
        (f"{FAR_APART} g1 g7 i15 h7 d13 i7 n3", "draw", "decline"),
    ],
)
def test_it_answers_an_offer_before_it_moves(moves, what, answer):
    table = Table.seated()
    table.play(moves)
    table.send("ann", Offer(what))
    assert next_request(snapshot(table), "white") == {"type": answer, "what": what}


@pytest.mark.parametrize(
    ("clock", "seconds"), [(None, 1), ({"initial": 300}, 1), ({"initial": 5}, 0.2)]
)
def test_it_thinks_for_a_share_of_its_clock(clock, seconds):
    assert thinking_seconds(snapshot(Table.seated(clock=clock)), "black") == seconds
