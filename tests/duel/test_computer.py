import msgspec
import pytest

from gridhall.duel.commands import Claim, Offer, Resign, Unseat
from gridhall.duel.state import COMPUTER
from gridhall.games.gomoku.room.kind import GOMOKU
from tests.games.gomoku.table import NOW, Table, refused


@pytest.mark.parametrize(
    ("settings", "its_colour"),
    [({}, "white"), ({"colour": "white"}, "black"), ({"first": "white"}, "black")],
)
def test_it_sits_opposite_the_owner(settings, its_colour):
    table = Table.open(computer=2, **settings)
    assert table.game.colours_of(COMPUTER) == [its_colour]
    assert table.game.is_full
    assert table.view["computer"] == GOMOKU.card(table.game)["computer"] == 2
    assert set(GOMOKU.people(table.game)) == set(GOMOKU.grants(table.game)) == {"ann"}


@pytest.mark.parametrize(
    ("settings", "cause"),
    [
        ({"computer": 0}, "from 1 to 4"),
        ({"computer": 5}, "from 1 to 4"),
        ({"computer": 1, "challenge": True}, "open challenge"),
    ],
)
def test_settings_that_make_no_sense_are_refused(settings, cause):
    with refused("bad_request", cause):
        Table.open(**settings)


def test_quick_pairing_does_not_seat_it():
    with refused("bad_request", "between people"):
        GOMOKU.pair(msgspec.convert({"computer": 1}, GOMOKU.settings), "ann", "bob", NOW)


def test_it_can_be_neither_unseated_nor_claimed_against():
    table = Table.open(computer=1)
    with refused("not_allowed", "keeps its seat"):
        table.send("ann", Unseat("white"))
    table.play("h8 h9")
    assert "claim" not in table.view["may"]["black"]
    with refused("not_allowed", "never leaves"):
        table.send("ann", Claim())


def test_the_deadline_is_due_only_while_it_is_awaited():
    table = Table.open(computer=1)
    assert GOMOKU.deadline(table.game) is None
    table.play("h8")
    assert GOMOKU.deadline(table.game) <= NOW
    table.play("h9")
    assert GOMOKU.deadline(table.game) is None
    table.send("ann", Resign())
    assert GOMOKU.deadline(table.game) is None
    table.send("ann", Offer("rematch"))
    assert GOMOKU.deadline(table.game) <= NOW


def test_its_flag_can_fall():
    table = Table.open(computer=1, clock={"initial": 5})
    table.play("h8 h9 i8")
    assert table.wait(4) == []
    table.wait(1)
    assert table.verdict == ("black", "timeout")
