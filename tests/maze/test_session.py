import zlib

import pytest

from gridhall.kind import Context
from gridhall.maze.kind import MAZE
from gridhall.maze.messages import Configure, Paint, Place, Settings, Solve
from gridhall.maze.run import Playhead
from gridhall.maze.solvers import SOLVERS
from gridhall.refusal import Refusal


class Table:
    """A session, and the least of a commit loop."""

    def __init__(self, *rows, **settings):
        self.session = MAZE.start(MAZE.open(Settings(rows=rows or None, **settings), "ann", 0))
        self.seq = 1

    def do(self, command, user="ann"):
        events = MAZE.decide(self.session, user, command, Context(now=5000))
        self.session = MAZE.copy(self.session)
        for event in events:
            self.seq += 1
            MAZE.apply(self.session, event, self.seq)
        return events

    @property
    def picture(self):
        view = MAZE.view(self.session)
        marks = ["#.23456789"[tile] for tile in zlib.decompress(view["tiles"])]
        for mark, points in (("S", [view["start"]]), ("G", view["goals"])):
            for x, y in points:
                marks[y * view["width"] + x] = mark
        return [
            "".join(marks[at : at + view["width"]]) for at in range(0, len(marks), view["width"])
        ]


def test_a_blank_maze_has_its_ends_in_opposite_corners():
    assert Table(width=4, height=2).picture == ["S...", "...G"]


def test_the_last_stroke_wins_a_tile_and_none_toggles():
    table = Table("S...", "...G")
    table.do(Paint(((1, 0), (2, 0), (2, 1)), 0))
    table.do(Paint(((1, 0),), 0), "bob")
    table.do(Paint(((2, 0),), 7), "bob")
    assert table.picture == ["S#7.", "..#G"]


def test_a_wall_stroke_leaves_out_the_ends():
    [painted] = Table("S.G").do(Paint(((0, 0), (1, 0), (2, 0)), 0))
    assert painted.cells == ((1, 0),)


def test_an_end_placed_on_a_wall_opens_it():
    table = Table("S#G", "...")
    table.do(Place(start=(1, 0)))
    table.do(Place(start=(0, 0), goals=((0, 1), (2, 1))))
    assert table.picture == ["S..", "G.G"]


@pytest.mark.parametrize("edit", [Paint(((1, 0),), 0), Place(start=(1, 0))])
def test_an_edit_ends_the_run_and_leaves_the_earlier_state_alone(edit):
    table = Table("S.G")
    table.do(Solve("dfs"))
    before, view = table.session, MAZE.view(table.session)
    table.do(edit)
    assert view["run"]["id"] == 2
    assert MAZE.view(before) == view
    assert MAZE.view(table.session)["run"] is None


def test_a_run_by_another_version_of_its_solver_is_not_shown(monkeypatch):
    table = Table("S.G")
    table.do(Solve("bfs"))
    monkeypatch.setitem(SOLVERS, "bfs", SOLVERS["bfs"]._replace(version=99))
    assert MAZE.view(table.session)["run"] is None


@pytest.mark.parametrize(
    ("command", "code"),
    [
        (Paint(((0, 1), (1, 2)), 0), "off_board"),
        (Paint(((-1, 0),), 0), "off_board"),
        (Place(), "bad_request"),
        (Place(start=(2, 0)), "occupied"),
        (Place(goals=((3, 0),)), "off_board"),
        (Solve("teleport"), "bad_request"),
        (Configure(listed=True), "not_allowed"),
    ],
)
def test_refusals(command, code):
    with pytest.raises(Refusal) as refused:
        Table("S.G", "...").do(command, "bob")
    assert refused.value.code == code


def test_a_maze_is_listed_only_while_its_owner_says_so():
    table = Table("S.G")
    assert MAZE.shelf(table.session) is None
    table.do(Configure(listed=True))
    assert MAZE.shelf(table.session) == "mazes"
    table.do(Configure(listed=False))
    assert MAZE.shelf(table.session) is None


def test_the_card_of_the_largest_maze_is_small():
    preview = MAZE.card(Table(width=2048, height=1024).session)["preview"]
    assert (preview["width"], preview["height"], preview["goals"]) == (48, 24, ((47, 23),))


def test_a_checkpoint_restores_the_session():
    table = Table("S..", "#.G", listed=True)
    table.do(Paint(((1, 0),), 5))
    table.do(Solve("dfs", diagonal=True, speed=2.5))
    assert MAZE.restore(MAZE.save(table.session)) == table.session


def test_a_checkpoint_of_the_first_release_still_loads():
    stored = bytes.fromhex(
        "88a776657273696f6e01a56f776e6572a3616e6ea46772696485a5776964746803a668656967687401a57469"
        "6c6573c40b7801636460040000070003a57374617274920000a5676f616c7391920200a9616c676f72697468"
        "6da3646673a66c6973746564c2a87265766973696f6e01a372756e85a2696402a9616c676f726974686da364"
        "6673a776657273696f6e01a8646961676f6e616cc2a475736572a3616e6ea8706c61796865616483a4737465"
        "7001a573696e6365cd1388a573706565640a"
    )
    table = Table("S#G")
    table.do(Solve("dfs"))
    assert MAZE.restore(stored) == table.session


def test_the_playhead_follows_the_clock():
    playhead = Playhead(step=1, since=1000, speed=10)
    assert [playhead.shown(now, 19) for now in (0, 1099, 1100, 9000)] == [1, 1, 2, 19]
    assert playhead.seconds_until(3, now=1150) == pytest.approx(0.05)
    assert Playhead(step=1, since=1000, speed=0).shown(1000, 19) == 19
