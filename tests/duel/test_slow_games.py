import pytest

from gridhall.duel.commands import Accept, Claim, Offer, TurnDown
from gridhall.games.gomoku.room.kind import GOMOKU
from gridhall.rooms.kind import Join
from tests.games.gomoku.table import Table, refused

DAY = 24 * 3600
SLOW = {"initial": 3 * DAY, "reset": True}


def test_each_turn_has_the_whole_time_and_no_more():
    table = Table.seated(clock=SLOW)
    table.play("h8 i9")
    for point in "a1", "b5", "c9":
        assert table.wait(3 * DAY - 1) == []
        table.play(point)
    table.wait(2 * DAY)
    table.send("ann", Offer("takeback"))
    table.send("bob", Accept("takeback"))
    assert table.wait(3 * DAY - 1) == []
    table.wait(1)
    assert table.verdict == ("white", "timeout")


def test_being_away_is_no_abandonment():
    table = Table.seated(clock=SLOW)
    table.play("h8 i9")
    table.gone = {"ann": table.now}
    table.wait(2 * DAY)
    assert "claim" not in table.view["may"]["white"]
    with refused("not_allowed"):
        table.send("bob", Claim())


@pytest.mark.parametrize(
    "clock", [SLOW | {"initial": 14 * DAY + 1}, SLOW | {"increment": 1}, SLOW | {"reset": False}]
)
def test_a_slow_clock_has_bounds(clock):
    assert Table.open(clock=SLOW | {"initial": 14 * DAY}).game.terms.is_slow
    with refused("bad_request"):
        Table.open(clock=clock)


def test_a_challenge_keeps_its_seat_and_is_kept():
    table = Table.open(opponent="bob")
    table.send("ann", Join())
    assert table.send("eve", Join()) == []
    assert GOMOKU.used(table.game)
    assert GOMOKU.expected(table.game) == {"bob": True}
    table.send("bob", Join())
    assert table.view["players"] == {"black": "ann", "white": "bob"}
    assert GOMOKU.expected(table.game) == {}


def test_only_the_one_who_is_challenged_turns_it_down():
    table = Table.open(opponent="bob")
    with refused("not_allowed"):
        table.send("eve", TurnDown())
    table.send("bob", TurnDown())
    assert table.verdict == (None, "aborted")
    assert not GOMOKU.used(table.game)
