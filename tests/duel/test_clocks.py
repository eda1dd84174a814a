import pytest

from gridhall.duel.commands import Accept, Offer, Resign
from gridhall.games.gomoku.room.commands import Choose
from gridhall.games.gomoku.room.kind import GOMOKU
from gridhall.rooms.kind import SERVER, Join, Tick
from tests.games.gomoku.table import NOW, Table

CLOCK = {"initial": 60, "increment": 2}


@pytest.fixture
def table():
    """Both have moved, and ann's clock has just started."""
    table = Table.seated(clock=CLOCK)
    table.play("h8 h9")
    return table


def seconds_left(table):
    clocks = table.view["clocks"]
    return {user: getattr(clocks, colour) / 1000 for colour, user in table.view["players"].items()}


def take_back(table, asker, giver):
    table.send(asker, Offer("takeback"))
    table.send(giver, Accept("takeback"))


def test_no_clock_runs_until_both_have_moved():
    table = Table.seated(clock=CLOCK)
    for move in "h8", "h9":
        assert not table.wait(1000)
        table.play(move)
    assert seconds_left(table) == {"ann": 60, "bob": 60}
    assert GOMOKU.deadline(table.game) == table.now + 60_000


def test_a_move_costs_its_time_and_earns_the_increment(table):
    for seconds, move in (10, "a1"), (0.5, "b1"), (1, "c1"):
        table.wait(seconds)
        table.play(move)
    assert seconds_left(table) == {"ann": 53, "bob": 61.5}


def test_a_flag_falls_once_and_on_the_millisecond(table):
    table.wait(59.999)
    assert not table.send(SERVER, Tick())
    table.wait(0.001)
    assert table.verdict == ("white", "timeout")
    assert seconds_left(table) == {"ann": 0, "bob": 60}
    assert GOMOKU.deadline(table.game) is None
    assert not table.send(SERVER, Tick(((NOW, table.now),)))


def test_the_end_stops_the_clocks(table):
    table.wait(5)
    table.send("bob", Resign())
    assert (seconds_left(table), table.view["clocks"].since) == ({"ann": 55, "bob": 60}, None)


def test_a_swap_leaves_each_clock_with_its_person():
    table = Table.seated(rule="renju", opening="taraguchi10", clock=CLOCK)
    table.play("h8")
    table.act(Choose("white"))
    table.wait(20)
    table.play("h9")
    table.wait(5)
    table.send("ann", Choose("white"))
    assert table.view["players"] == {"black": "bob", "white": "ann"}
    assert seconds_left(table) == {"ann": 57, "bob": 42}
    table.wait(42)
    assert table.verdict == ("white", "timeout")


def test_several_acts_in_one_turn_earn_one_increment():
    table = Table.seated(opening="swap2", clock=CLOCK)
    table.play("h8 h9 h10")
    table.act(Choose("place_two"))
    table.play("a1 b1")
    assert seconds_left(table) == {"ann": 60, "bob": 62}


@pytest.mark.parametrize(("asker", "giver"), [("ann", "bob"), ("bob", "ann")])
def test_a_takeback_leaves_each_clock_with_its_person(table, asker, giver):
    table.wait(30)
    table.play("a1")
    table.wait(5)
    take_back(table, asker, giver)
    assert (table.actor, seconds_left(table)) == (asker, {"ann": 32, "bob": 55})


def test_a_flag_still_falls_after_the_first_move_is_taken_back(table):
    take_back(table, "ann", "bob")
    assert table.view["moves"] == ()
    table.wait(60)
    assert table.verdict == ("white", "timeout")


def test_the_clocks_still_start_after_a_lone_first_move_is_taken_back():
    table = Table.seated(clock=CLOCK)
    table.play("h8")
    take_back(table, "ann", "bob")
    table.play("h7 h9")
    table.wait(60)
    assert table.verdict == ("white", "timeout")


def test_a_moved_seat_keeps_its_clock(table):
    table.wait(30)
    table.send("ann's phone", Join(GOMOKU.grants(table.game)["ann"]))
    table.wait(30)
    assert table.verdict == ("white", "timeout")


def test_outages_are_given_back_before_a_flag_falls(table):
    table.now += 500_000
    outages = (NOW - 9000, NOW + 1000), (NOW + 11_000, NOW + 500_000)
    table.send(SERVER, Tick(outages))
    assert table.verdict is None
    assert GOMOKU.deadline(table.game) == table.now + 50_000


def test_an_outage_does_not_save_a_flag_that_fell_before_it(table):
    table.now += 500_000
    table.send(SERVER, Tick(((NOW + 61_000, NOW + 500_000),)))
    assert table.verdict == ("white", "timeout")
