import msgspec
import pytest

from gridhall.duel.commands import PlayBoth, Resign
from gridhall.games.gomoku.room.commands import Move
from gridhall.games.gomoku.room.kind import GOMOKU
from gridhall.rooms.kind import Join
from tests.games.gomoku.table import Table, at, refused


def test_the_classic_preset_is_oblong_and_white_begins():
    table = Table.seated(width=15, height=18, first="white")
    assert table.view["players"] == {"white": "ann", "black": "bob"}
    with refused("off_board", "15×18"):
        table.play((17, 14))
    (moved,) = table.send("ann", Move((14, 17)))
    assert (moved.colour, moved.turn) == ("white", "black")


def test_an_occupied_point_is_named_as_people_write_it():
    table = Table.seated(position={"white": [[8, 14]]})
    with refused("occupied", "i1"):
        table.play((8, 14))


def test_only_a_changed_position_makes_a_move_stale():
    table = Table.seated()
    table.send("ann", Move((7, 7), seq=1))  # the two seatings came since
    seen = table.seq
    table.send("bob", Move((8, 8), seq=seen))
    with refused("stale"):
        table.send("ann", Move((9, 9), seq=seen))


def test_one_may_resign_out_of_turn():
    table = Table.seated()
    (ended,) = table.send("bob", Resign())
    assert (ended.winner, ended.reason, table.view["turn"]) == ("black", "resignation", None)


def test_playing_both_sides_resigns_for_the_side_to_move():
    table = Table.open(colour="black")
    table.send("ann", PlayBoth())
    table.play((7, 7))
    (ended,) = table.send("ann", Resign())
    assert ended.winner == "black"


def test_a_copy_is_untouched_by_what_follows():
    table = Table.open(colour="black")
    original, before = table.game, msgspec.to_builtins(table.game)
    table.send("bob", Join())
    table.play((7, 7))
    table.send("bob", Resign())
    assert msgspec.to_builtins(original) == before


def test_only_a_running_public_game_is_listed():
    assert GOMOKU.listed_in(Table.open(colour="black").game) is None
    assert GOMOKU.listed_in(Table.seated(private=True).game) is None
    table = Table.seated(width=5, height=6)
    table.play((0, 0), (4, 5))
    assert GOMOKU.listed_in(table.game) == "games"
    assert GOMOKU.card(table.game)["rows"] == ["X....", *["....."] * 4, "....O"]
    table.send("ann", Resign())
    assert GOMOKU.listed_in(table.game) is None


def test_a_challenge_is_listed_while_one_player_waits():
    assert GOMOKU.listed_in(Table.open(challenge=True).game) is None
    table = Table.open(challenge=True, colour="white")
    assert GOMOKU.listed_in(table.game) == "challenges"
    table.send("bob", Join())
    assert GOMOKU.listed_in(table.game) == "games"


def test_a_game_plays_on_from_given_moves():
    table = Table.seated(rule="renju", moves=[*at("g8 a1 i8 a3 h7"), None, *at("h9")])
    assert (table.view["given"], table.view["turn"]) == (7, "white")
    table.play("a7")
    assert (len(table.view["moves"]), table.view["forbidden"]) == (8, at("h8"))


def test_players_do_not_hear_spectators_until_the_end():
    table = Table.seated()
    assert GOMOKU.hushed(table.game) == {"ann", "bob"}
    table.send("bob", Resign())
    assert not GOMOKU.hushed(table.game)


@pytest.mark.parametrize(
    ("settings", "cause"),
    [
        ({"width": 4}, "from 5 to 26"),
        ({"height": 27}, "from 5 to 26"),
        ({"rule": "chess"}, "freestyle, standard"),
        ({"opening": "sicilian"}, "opening"),
        ({"clock": {"initial": 0}}, "one second"),
        ({"clock": {"initial": float("nan")}}, "one second"),
        ({"clock": {"initial": 60, "increment": -1}}, "increment"),
        ({"claim_after": 1}, "five seconds"),
        ({"rule": "renju", "width": 19}, "15×15"),
        ({"fouls": "lose"}, "Only renju"),
        ({"opening": "soosyrv8"}, "renju only"),
        ({"opening": "taraguchi10", "rule": "caro"}, "renju only"),
        ({"opening": "pro", "height": 18}, "odd width and height"),
        ({"opening": "long_pro", "width": 7}, "9 or more"),
        ({"opening": "swap2", "first": "white"}, "black stone"),
        ({"opening": "swap", "position": {"black": [[7, 7]]}}, "empty board"),
        ({"opening": "pro", "moves": [[7, 7]]}, "empty board"),
        ({"challenge": True, "private": True}, "cannot be private"),
        ({"moves": [[0, 0], [0, 15]]}, "Move 2 is off the board"),
        ({"moves": [[0, 0]], "position": {"white": [[0, 0]]}}, "Move 1 is on another stone"),
        ({"moves": [*at("a1 b1 c1"), None]}, "Move 4 may not be a pass"),
        ({"moves": at("a1 a2 b1 b2 c1 c2 d1 d2 e1")}, "Move 9 ends the game"),
        ({"rule": "renju", "moves": at("g8 a1 i8 a3 h7 a5 h9 a7 h8")}, "Move 9 is a foul"),
        ({"position": {"black": [[15, 0]]}}, "off the board"),
        ({"position": {"black": [[7, 7]], "white": [[7, 7]]}}, "two stones on h8"),
        (
            {"width": 5, "height": 5, "position": {"black": [divmod(i, 5) for i in range(25)]}},
            "no point to play",
        ),
    ],
)
def test_senseless_settings_are_refused_with_the_cause(settings, cause):
    with refused("bad_request", cause):
        Table.open(**settings)
