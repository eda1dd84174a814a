import pytest

from gridhall.duel.commands import Offer
from gridhall.games.gomoku.engine.opening import open_points
from gridhall.games.gomoku.room.commands import Choose, Declare, Move, Pass, Propose
from tests.games.gomoku.table import Table, at, refused


def awaited(table):
    """Who must do what, and with which seat."""
    expects = table.view["expects"]
    return table.actor, table.view["turn"], expects and expects.action


def confined(table, outside, inside, cause):
    with refused("off_limits", cause):
        table.play(outside)
    table.play(inside)


@pytest.mark.parametrize(
    ("opening", "near", "far"), [("pro", "j10", "k8"), ("long_pro", "k5", "l8")]
)
def test_pro_keeps_the_third_move_away_from_the_centre(opening, near, far):
    table = Table.seated(opening=opening)
    confined(table, "h9", "h8", "in the centre")
    table.play("a1")
    confined(table, near, far, "outside the central")
    assert awaited(table) == ("bob", "white", None)


@pytest.mark.parametrize("opening", ["swap", "swap2"])
@pytest.mark.parametrize(("choice", "white"), [("white", "bob"), ("black", "ann")])
def test_one_places_three_stones_and_the_other_picks_a_colour(opening, choice, white):
    table = Table.seated(opening=opening)
    stones = [table.send("ann", Move(point))[0].colour for point in at("h8 a1 o15")]
    assert stones == ["black", "white", "black"]
    with refused("not_your_turn"):
        table.send("ann", Choose("black"))
    with refused("unexpected"):
        table.play("b2")
    table.send("bob", Choose(choice))
    assert awaited(table) == (white, "white", None)


def test_only_swap2_lets_the_choice_be_handed_back():
    swap, swap2 = Table.seated(opening="swap"), Table.seated(opening="swap2")
    swap.play("h8 h9 h10")
    with refused("unexpected", "black, white"):
        swap.act(Choose("place_two"))
    swap2.play("h8 h9 h10")
    swap2.act(Choose("place_two"))
    assert [swap2.send("bob", Move(point))[0].colour for point in at("a1 b1")] == ["white", "black"]
    assert swap2.view["expects"].choices == ("black", "white")
    swap2.send("ann", Choose("white"))
    assert awaited(swap2) == ("ann", "white", None)


def test_soosyrv_from_the_first_stone_to_the_sixth():
    table = Table.seated(rule="renju", opening="soosyrv8")
    confined(table, "h9", "h8", "in the centre")
    confined(table, "h10", "h9", "3×3")
    confined(table, "h11", "h10", "5×5")
    table.send("bob", Choose("black"))
    with refused("unexpected"):
        table.send("ann", Pass())
    table.send("ann", Move(*at("h7")))
    for count in 0, 9:
        with refused("unexpected", "from 1 to 8"):
            table.send("ann", Declare(count))
    table.send("ann", Declare(2))
    assert table.view["expects"].count == 2
    table.send("bob", Choose("white"))
    assert awaited(table) == ("ann", "black", "propose")
    for points, code in [
        ("g8", "unexpected"),
        ("g8 h7", "occupied"),
        ("g8 z1", "off_board"),
        ("g8 g8", "same_shape"),
        ("g8 i8", "same_shape"),
    ]:
        with refused(code):
            table.act(Propose(at(points)))
    table.act(Propose(at("g8 i9")))
    assert awaited(table) == ("bob", "white", "keep")
    confined(table, "i8", "i9", "proposed")
    assert table.game.board.rows()[6] == ".......OX......"
    assert awaited(table) == ("bob", "white", None)


def taraguchi_after(moves):
    table = Table.seated(rule="renju", opening="taraguchi10")
    *first, last = moves.split()
    for move in first:
        table.play(move)
        table.act(Choose(table.view["turn"]))
    table.play(last)
    return table


def test_taraguchi_allows_a_swap_after_each_of_five_moves():
    table = Table.seated(rule="renju", opening="taraguchi10")
    for outside, inside in ("h9", "h8"), ("h10", "h9"), ("h11", "h10"), ("l8", "k8"), ("m8", "l8"):
        # By swapping every time, bob leaves all five stones to ann.
        assert table.actor == "ann"
        confined(table, outside, inside, "centr")
        table.send("bob", Choose("black" if table.view["turn"] == "white" else "white"))
    assert awaited(table) == ("ann", "white", None)


def test_taraguchi_lets_black_propose_ten_moves_anywhere():
    table = taraguchi_after("h8 h9 i9 g7")
    table.send("ann", Choose("propose_ten"))
    table.send("ann", Propose(at("a1 a2 a3 a4 a5 a6 a7 a8 a9 a10")))
    table.send("bob", Move(*at("a4")))
    assert awaited(table) == ("bob", "white", None)


@pytest.mark.parametrize(
    ("moves", "twins"),
    [
        ("h8 h9 i8 i9", "g8 j8"),  # mirrored about a line between the points
        ("h8 i9 j10 g7", "h10 j8"),  # mirrored about a diagonal
        ("h8 h9 i10 i9", "g7 j11"),  # turned half round, off the centre
    ],
)
def test_proposals_may_not_be_the_same_shape_wherever_the_edge_is(moves, twins):
    table = taraguchi_after(moves)
    table.act(Choose("propose_ten"))
    assert len(set(at(twins)) & set(open_points(table.game))) == 1
    with refused("same_shape", twins.replace(" ", " and ")):
        table.act(Propose(at(f"{twins} a1 a2 a3 a4 a5 a6 a7 a8")))


def test_a_decision_makes_an_earlier_request_stale():
    table = Table.seated(opening="swap")
    table.play("h8 h9 h10")
    seen = table.seq
    table.act(Choose("black", seq=seen))
    with refused("stale"):
        table.act(Move((0, 0), seq=seen))


def test_the_openings_stones_cannot_be_taken_back():
    table = Table.seated(opening="swap")
    table.play("h8 h9 h10")
    table.act(Choose("white"))
    table.play("a1")
    with refused("not_allowed", "no move"):
        table.send("ann", Offer("takeback"))
    assert table.send("bob", Offer("takeback"))
