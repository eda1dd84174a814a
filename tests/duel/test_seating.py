from gridhall.duel.commands import Accept, Offer, PlayBoth, Unseat
from gridhall.games.gomoku.room.kind import GOMOKU
from gridhall.rooms.kind import Join
from tests.games.gomoku.table import Table, refused


def link_of(table, user):
    return Join(GOMOKU.grants(table.game)[user])


def test_the_owner_sits_only_if_they_chose_a_colour():
    assert Table.open().view["players"] == {"black": None, "white": None}
    table = Table.open(colour="white")
    table.send("bob", Join())
    assert table.view["players"] == {"black": "bob", "white": "ann"}


def test_joining_twice_does_not_take_the_second_seat():
    table = Table.open(colour="black")
    assert not table.send("ann", Join())


def test_a_third_person_finds_no_seat():
    table = Table.seated()
    assert not table.send("cat", Join())
    assert not GOMOKU.plays(table.game, "cat")
    with refused("not_allowed", "Both seats"):
        table.send("ann", PlayBoth())


def test_a_seat_is_freed_by_its_holder_or_by_an_owner_who_stayed_out():
    table = Table.open()
    table.send("bob", Join())
    table.send("cat", Join())
    with refused("not_allowed", "owner"):
        table.send("cat", Unseat("black"))
    table.send("ann", Unseat("black"))
    table.send("cat", Unseat("white"))
    assert table.view["players"] == {"black": None, "white": None}
    with refused("not_allowed", "already free"):
        table.send("ann", Unseat("white"))


def test_no_seat_is_freed_after_the_first_move():
    table = Table.seated()
    table.play((7, 7))
    with refused("not_allowed", "first move"):
        table.send("ann", Unseat("white"))


def test_a_takeback_to_the_empty_board_frees_no_seat_and_the_snapshot_says_so():
    table = Table.seated()
    assert table.view["may_unseat"]
    table.play((7, 7))
    table.send("ann", Offer("takeback"))
    table.send("bob", Accept("takeback"))
    assert (table.view["moves"], table.view["may_unseat"]) == ((), False)
    with refused("not_allowed", "first move"):
        table.send("ann", Unseat("white"))


def test_a_seat_link_moves_the_seat_and_the_ownership():
    table = Table.seated()
    table.send("ann's phone", link_of(table, "ann"))
    assert table.view["players"] == {"black": "ann's phone", "white": "bob"}
    assert table.view["owner"] == "ann's phone"
    table.send("bob's phone", link_of(table, "bob"))
    assert table.view["owner"] == "ann's phone"


def test_a_used_link_stays_dead_when_the_seat_comes_back():
    table = Table.seated()
    link = link_of(table, "bob")
    table.send("bob's phone", link)
    table.send("bob", link_of(table, "bob's phone"))
    with refused("not_allowed", "used already"):
        table.send("cat", link)


def test_a_link_survives_being_opened_by_its_maker_or_their_opponent():
    table = Table.seated()
    link = link_of(table, "ann")
    assert not table.send("ann", link)
    with refused("not_allowed", "opponent's seat"):
        table.send("bob", link)
    table.play((7, 7))
    assert link_of(table, "ann") == link


def test_a_link_moves_both_seats_of_someone_playing_alone():
    table = Table.open(colour="white")
    link = link_of(table, "ann")
    table.send("ann", PlayBoth())
    table.send("ann's phone", link)
    assert set(table.view["players"].values()) == {"ann's phone"}
