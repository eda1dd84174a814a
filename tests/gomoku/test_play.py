import msgspec
import pytest

from gridhall.gomoku.commands import Move, PlayBoth, Resign
from gridhall.gomoku.kind import GOMOKU
from gridhall.kind import Join
from tests.gomoku.table import Table, refused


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
    assert GOMOKU.shelf(Table.open(colour="black").game) is None
    assert GOMOKU.shelf(Table.seated(private=True).game) is None
    table = Table.seated(width=5, height=6)
    table.play((0, 0), (4, 5))
    assert GOMOKU.shelf(table.game) == "games"
    assert GOMOKU.card(table.game)["rows"] == ["X....", *["....."] * 4, "....O"]
    table.send("ann", Resign())
    assert GOMOKU.shelf(table.game) is None


@pytest.mark.parametrize(
    ("settings", "cause"),
    [
        ({"width": 4}, "from 5 to 26"),
        ({"height": 27}, "from 5 to 26"),
        ({"rule": "chess"}, "freestyle, standard"),
        ({"opening": "sicilian"}, "opening"),
        ({"clock": {"initial": 0}}, "one second"),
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
