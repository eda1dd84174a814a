import msgspec
import pytest

from gridhall.duel.commands import Abort, Offer, PlayBoth, Resign, Unseat
from gridhall.duel.parent import Report, Ruling, adopt
from gridhall.games.gomoku.room.kind import GOMOKU
from gridhall.rooms.kind import SERVER, Done, Join, Tell, Tick
from tests.games.gomoku.table import NOW, Table, refused


def child(**settings):
    """Between ann, who opens, and bob, with a minute to show up."""
    opened = GOMOKU.pair(msgspec.convert(settings, GOMOKU.settings), "ann", "bob", NOW)
    return Table(adopt(opened, "parent", 60))


@pytest.mark.parametrize("command", [Abort(), Unseat("black"), Unseat("white"), PlayBoth()])
def test_its_players_cannot_undo_the_pairing(command):
    with refused("not_allowed"):
        child().send("ann", command)


def test_it_offers_no_abort_no_seat_link_and_no_rematch():
    table = child()
    assert (table.view["may_unseat"], GOMOKU.grants(table.game)) == (False, {})
    assert "abort" not in table.view["may"]["black"]
    table.play("h8")
    assert "abort" not in table.view["may"]["white"]
    table.send("bob", Resign())
    with refused("not_allowed", "organiser"):
        table.send("ann", Offer("rematch"))


@pytest.mark.parametrize(
    ("arrivals", "verdict"),
    [
        ([], (None, "aborted")),
        (["cat"], (None, "aborted")),
        (["ann"], (None, "aborted")),
        (["bob"], ("white", "no_show")),
        (["ann", "bob"], ("white", "no_show")),
    ],
)
def test_if_the_opener_does_not_act_the_other_wins_by_having_come(arrivals, verdict):
    table = child()
    for user in arrivals:
        table.send(user, Join())
    table.wait(59)
    assert table.verdict is None
    table.wait(1)
    assert table.verdict == verdict
    assert GOMOKU.used(table.game)


def test_the_second_players_time_runs_from_the_first_move():
    table = child()
    table.wait(50)
    table.play("h8")
    table.wait(0)
    assert table.view["no_show_at"] == NOW + 110_000
    table.wait(60)
    assert table.verdict == ("black", "no_show")


def test_an_opening_cannot_be_left_half_placed():
    table = child(opening="swap2", clock={"initial": 600})
    table.send("bob", Join())
    table.play("h8")
    table.wait(0)
    table.wait(60)
    assert table.verdict == ("white", "no_show")


def test_once_both_have_moved_only_the_clock_counts():
    table = child(clock={"initial": 600})
    table.play("h8 h9")
    table.wait(599)
    assert table.verdict is None
    table.wait(1)
    assert table.verdict == ("white", "timeout")


def test_an_outage_does_not_count_against_whoever_is_awaited():
    table = child()
    table.now += 100_000
    table.send(SERVER, Tick(((NOW + 10_000, NOW + 100_000),)))
    assert (table.verdict, table.view["no_show_at"]) == (None, NOW + 150_000)


def test_the_result_is_due_until_the_parent_has_heard_it():
    table = child()
    table.send("ann", Resign())
    assert not table.send(SERVER, Ruling({"ann": 1, "bob": 0}))
    report = Tell("parent", Report("earlier", {"ann": 0, "bob": 1}, no_show=False))
    table.send(SERVER, Done(report, False))
    assert (table.jobs, GOMOKU.deadline(table.game)) == ([report], 0)
    table.send(SERVER, Done(report, True))
    assert (table.jobs, GOMOKU.deadline(table.game)) == ([], None)
