import pytest

from gridhall.duel.commands import Accept, Decline, Offer, PlayBoth, Resign, Unseat, Withdraw
from gridhall.games.gomoku.room.kind import GOMOKU
from gridhall.rooms.kind import SERVER, Done, Join
from tests.games.gomoku.table import NOW, Table, refused


@pytest.fixture
def table():
    """A game that ann has won with black."""
    table = Table.seated(rule="standard", width=9, private=True)
    table.send("bob", Resign())
    return table


def rematch_of(table):
    table.send("ann", Offer("rematch"))
    table.send("bob", Accept("rematch"))
    return table.rematch()


def test_a_rematch_exchanges_colours_and_keeps_terms_and_score(table):
    second = rematch_of(table)
    assert second.game.terms == table.game.terms
    assert second.view["previous"] == "earlier"
    assert second.view["players"] == {"black": "bob", "white": "ann"}
    assert second.view["score"] == {"black": 0, "white": 1}
    second.send("bob", Resign())
    assert rematch_of(second).view["score"] == {"black": 2, "white": 0}


def test_the_next_room_is_asked_for_from_agreement_until_it_exists(table):
    assert (GOMOKU.deadline(table.game), table.jobs) == (None, [])
    rematch_of(table)
    assert GOMOKU.deadline(table.game) == NOW
    done = Done(*table.jobs, "later")
    table.send(SERVER, done)
    assert table.view["next"] == "later"
    assert GOMOKU.deadline(table.game) is None
    assert not table.send(SERVER, done)
    with refused("not_allowed", "already agreed"):
        table.send("ann", Offer("rematch"))


def test_there_is_no_rematch_of_a_running_game():
    with refused("not_allowed", "once the game is over"):
        Table.seated().send("ann", Offer("rematch"))


def test_nobody_consents_for_their_opponent(table):
    table.send("ann", Offer("rematch"))
    with refused("not_allowed", "already made"):
        table.send("ann", Offer("rematch"))
    for user, command in ("ann", Accept), ("ann", Decline), ("bob", Withdraw):
        with refused("no_offer"):
            table.send(user, command("rematch"))


@pytest.mark.parametrize(("user", "command"), [("ann", Withdraw), ("bob", Decline)])
def test_a_closed_offer_cannot_be_accepted_but_can_be_made_anew(table, user, command):
    table.send("ann", Offer("rematch"))
    table.send(user, command("rematch"))
    with refused("no_offer"):
        table.send("bob", Accept("rematch"))
    table.send("bob", Offer("rematch"))
    assert table.view["offers"] == {"rematch": "white"}


def test_offers_that_cross_are_an_agreement(table):
    table.send("ann", Offer("rematch"))
    table.send("bob", Offer("rematch"))
    assert (table.view["agreed"], table.view["offers"]) == (True, {})


def test_someone_playing_both_sides_needs_no_answer():
    table = Table.open(colour="black")
    for command in PlayBoth(), Resign(), Offer("rematch"):
        table.send("ann", command)
    assert table.view["agreed"]


def test_the_score_follows_a_moved_seat_but_not_a_new_opponent(table):
    second = rematch_of(table)
    second.send("ann's phone", Join(GOMOKU.grants(second.game)["ann"]))
    assert second.view["score"] == {"black": 0, "white": 1}
    second.send("bob", Unseat("black"))
    assert second.view["score"] == {"black": 0, "white": 0}
