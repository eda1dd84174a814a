import pytest

from gridhall.duel.commands import Abort, Accept, Claim, Decline, Offer, PlayBoth, Resign, Withdraw
from gridhall.games.gomoku.room.commands import Choose, Move, Pass
from gridhall.games.gomoku.room.kind import GOMOKU
from gridhall.rooms.kind import Join
from tests.games.gomoku.table import NOW, Table, at, refused

EACH_OFFER = pytest.mark.parametrize("what", ["draw", "takeback"])


@pytest.fixture
def table():
    """It is bob's turn."""
    table = Table.seated(rule="renju")
    table.play("h8 h9 h10")
    return table


@pytest.mark.parametrize("answer", [Accept, Offer])
def test_an_agreed_draw_scores_a_half(table, answer):
    table.send("ann", Offer("draw"))
    table.send("bob", answer("draw"))
    assert table.verdict == (None, "agreement")
    assert table.view["score"] == {"black": 0.5, "white": 0.5}


@pytest.mark.parametrize(
    ("asker", "giver", "left"), [("ann", "bob", "h8 h9"), ("bob", "ann", "h8")]
)
def test_a_takeback_returns_to_before_the_askers_last_move(table, asker, giver, left):
    table.send(asker, Offer("takeback"))
    table.send(giver, Accept("takeback"))
    assert (table.view["moves"], table.actor) == (at(left), asker)
    table.play("h10")


def test_a_takeback_restores_the_forbidden_points_and_undoes_a_pass():
    table = Table.seated(rule="renju", moves=at("g8 a1 i8 a3 h7 a5 h9 a7"))
    table.play("j8")
    table.act(Pass())
    table.send("ann", Offer("takeback"))
    table.send("bob", Accept("takeback"))
    assert table.view["forbidden"] == at("h8")
    with refused("not_allowed", "no move"):
        table.send("bob", Offer("takeback"))


@EACH_OFFER
@pytest.mark.parametrize("closing", ["withdraw", "decline", "move"])
def test_a_closed_offer_cannot_be_accepted_and_play_goes_on(table, what, closing):
    table.send("ann", Offer(what))
    closings = {
        "withdraw": ("ann", Withdraw(what)),
        "decline": ("bob", Decline(what)),
        "move": ("bob", Move((0, 0))),
    }
    table.send(*closings[closing])
    with refused("no_offer"):
        table.send("bob", Accept(what))
    table.play("o1")


def test_a_withdrawal_that_loses_the_race_to_the_acceptance_changes_nothing(table):
    table.send("ann", Offer("takeback"))
    table.send("bob", Accept("takeback"))
    with refused("no_offer"):
        table.send("ann", Withdraw("takeback"))
    assert table.send("ann", Move((0, 0)))


def test_crossing_takebacks_are_no_agreement(table):
    table.send("ann", Offer("takeback"))
    with refused("not_allowed", "Answer"):
        table.send("bob", Offer("takeback"))


def test_nothing_sent_before_a_takeback_lands_after_it(table):
    seen = table.seq
    table.send("bob", Offer("takeback"))
    table.send("ann", Accept("takeback"))
    table.send("ann", Offer("draw"))
    for late in Move((0, 0), seq=seen), Offer("takeback", seq=seen), Accept("draw", seq=seen):
        with refused("stale"):
            table.send("bob", late)


def test_an_offer_does_not_outlive_the_game(table):
    table.send("ann", Offer("takeback"))
    table.send("ann", Resign())
    with refused("no_offer"):
        table.send("bob", Accept("takeback"))


def test_playing_both_sides_takes_back_one_move_at_once():
    table = Table.open(colour="black")
    table.send("ann", PlayBoth())
    table.play("h8 h9")
    table.send("ann", Offer("takeback"))
    assert table.view["moves"] == at("h8")


def test_abort_is_for_before_both_have_moved_and_scores_nothing(table):
    with refused("not_allowed", "until both"):
        table.send("bob", Abort())
    early = Table.seated()
    early.play("h8")
    early.send("ann", Abort())
    assert (early.verdict, early.view["score"]) == ((None, "aborted"), {"black": 0, "white": 0})


def test_an_aborted_challenge_takes_no_opponent():
    table = Table.open(colour="black", challenge=True)
    table.send("ann", Abort())
    assert GOMOKU.listed_in(table.game) is None
    assert not GOMOKU.used(table.game)
    assert not table.send("bob", Join())
    with refused("not_allowed", "no opponent"):
        table.send("ann", Offer("rematch"))


def test_a_claim_needs_the_opponent_gone_for_the_stated_time():
    table = Table.seated(claim_after=30)
    table.play("h8 h9")
    for gone in {}, {"ann": NOW - 99_000}, {"bob": NOW - 29_999}:
        table.gone = gone
        with refused("not_allowed", "30 seconds"):
            table.send("ann", Claim())
    table.wait(0.001)
    table.send("ann", Claim())
    assert table.verdict == ("black", "abandonment")


def test_a_rematch_after_a_swap_is_opened_by_the_other_person():
    table = Table.seated(opening="swap2", clock={"initial": 60}, claim_after=10)
    table.play("h8 h9 h10")
    table.act(Choose("black"))
    table.wait(60)
    table.send("ann", Offer("rematch"))
    table.send("bob", Accept("rematch"))
    second = table.rematch()
    assert second.game.terms == table.game.terms
    assert (second.actor, second.view["expects"].phase) == ("bob", "move_1")
    assert second.view["score"] == {"black": 1, "white": 0}
    assert second.view["clocks"].white == 60_000
