"""What a rematch takes over: the score, the chat, and whether it is private."""

import pytest

from gridhall.duel.commands import Offer, Resign, SetPrivate, Unseat
from gridhall.duel.rematch import ROOMS_RECALLED
from gridhall.games.gomoku.room.kind import GOMOKU
from gridhall.rooms.kind import Join
from tests.games.gomoku.table import Table, refused


def after_bob_resigns(table):
    table.send("bob", Resign())
    for user in "ann", "bob":
        table.send(user, Offer("rematch"))
    return table.rematch()


@pytest.fixture
def rematch():
    """Ann has white, and leads by one."""
    return after_bob_resigns(Table.seated())


def test_the_same_two_get_their_score_back_whoever_sat_in_between(rematch):
    rematch.send("bob", Unseat("black"))
    rematch.send("cat", Join())
    assert rematch.view["score"] == {"black": 0, "white": 0}
    for colour in "black", "white":
        rematch.send("ann", Unseat(colour))
    rematch.send("ann", Join())
    *_, restored = rematch.send("bob", Join())
    assert restored.needs_snapshot
    assert rematch.view["players"] == {"black": "ann", "white": "bob"}
    assert rematch.view["score"] == {"black": 1, "white": 0}


def test_a_score_that_is_set_aside_follows_a_seat_to_another_browser(rematch):
    rematch.send("bob", Unseat("black"))
    rematch.send("phone", Join(GOMOKU.grants(rematch.game)["ann"]))
    rematch.send("bob", Join())
    assert rematch.view["score"] == {"black": 0, "white": 1}


def test_the_owner_alone_makes_a_game_private_and_its_rematch_stays_so():
    table = Table.seated()
    with refused("not_allowed", "owner"):
        table.send("bob", SetPrivate(True))
    assert not table.send("ann", SetPrivate(False))
    table.send("ann", SetPrivate(True))
    assert GOMOKU.listed_in(table.game) is None

    second = after_bob_resigns(table)
    assert GOMOKU.listed_in(second.game) is None
    second.send("ann", SetPrivate(False))
    assert GOMOKU.listed_in(second.game) == "games"


def test_a_long_series_recalls_only_its_latest_rooms(rematch):
    for _ in range(ROOMS_RECALLED + 2):
        rematch = after_bob_resigns(rematch)
    assert len(GOMOKU.earlier(rematch.game)) == ROOMS_RECALLED
