import pytest

from gridhall.duel.commands import Abort, Offer, PlayBoth, Resign
from gridhall.games.gomoku.room.kind import GOMOKU
from gridhall.rooms.kind import SERVER, Done, Join, RateGame, RatingChange
from tests.games.gomoku.table import Table, refused

CHANGES = [RatingChange(1259, -241, True), RatingChange(1741, 241, True)]


def rated(**settings):
    table = Table.open(rated=True, **settings)
    table.send("ann", Join(account=True))
    table.send("bob", Join(account=True))
    return table


def test_a_result_asks_to_be_counted_until_it_has_been():
    table = rated(rule="renju")
    table.play("h8 i9")
    assert table.jobs == []
    table.send("ann", Resign())
    [job] = table.jobs
    assert job == RateGame("earlier", "renju", ("ann", "bob"), 0, private=False)
    assert GOMOKU.deadline(table.game) <= table.now

    table.send(SERVER, Done(job, CHANGES))
    assert table.view["ratings"] == {"black": CHANGES[0], "white": CHANGES[1]}
    assert (table.jobs, GOMOKU.deadline(table.game)) == ([], None)
    assert table.send(SERVER, Done(job, CHANGES)) == []


def test_an_aborted_game_is_not_counted():
    table = rated()
    table.send("bob", Abort())
    assert (table.jobs, GOMOKU.deadline(table.game)) == ([], None)


@pytest.mark.parametrize(
    "settings", [{"computer": 1}, {"moves": [[7, 7]]}, {"position": {"black": [[7, 7]]}}]
)
def test_some_games_cannot_be_rated(settings):
    with refused("bad_request"):
        Table.open(rated=True, **settings)


def test_each_seat_is_for_one_account():
    table = Table.open(rated=True)
    table.send("ann", Join(account=True))
    assert table.send("a guest", Join()) == []
    with refused("not_allowed"):
        table.send("ann", PlayBoth())
    assert GOMOKU.grants(table.game) == {}


def test_there_is_no_takeback():
    table = rated()
    table.play("h8 i9 j10")
    assert table.view["may"] == {"black": ("draw", "claim"), "white": ("draw", "claim")}
    with refused("not_allowed", "no takebacks"):
        table.send("ann", Offer("takeback"))
