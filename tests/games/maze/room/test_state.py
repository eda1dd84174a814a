import tracemalloc
import zlib

import pytest
from msgspec.structs import replace

from gridhall.games.maze.generators import generate
from gridhall.games.maze.grid import PackedGrid
from gridhall.games.maze.room.commands import (
    Clear,
    Configure,
    Paint,
    Place,
    Redo,
    Remove,
    Replace,
    Resize,
    Retitle,
    Solve,
    Undo,
)
from gridhall.games.maze.room.kind import MAZE
from gridhall.games.maze.solvers.algorithms import SOLVERS
from gridhall.rooms.kind import Join
from tests.games.maze.editing import Editor

BOARD = PackedGrid(3, 2, zlib.compress(bytes([1, 0, 1, 1, 5, 1])), (0, 0), ((2, 0),))


def test_a_blank_maze_has_its_ends_in_opposite_corners():
    assert Editor(width=4, height=2).picture == ["S...", "...G"]


def test_the_last_stroke_wins_a_tile_and_none_toggles():
    editor = Editor("S...", "...G")
    editor.do(Paint(((1, 0), (2, 0), (2, 1)), 0))
    editor.do(Paint(((1, 0),), 0), "bob")
    editor.do(Paint(((2, 0),), 7), "bob")
    assert editor.picture == ["S#7.", "..#G"]


def test_a_wall_stroke_leaves_out_the_ends():
    [painted] = Editor("S.G").do(Paint(((0, 0), (1, 0), (2, 0)), 0))
    assert painted.cells == ((1, 0),)


def test_an_end_placed_on_a_wall_opens_it():
    editor = Editor("S#G", "...")
    editor.do(Place(start=(1, 0)))
    editor.do(Place(start=(0, 0), goals=((0, 1), (2, 1))))
    assert editor.picture == ["S..", "G.G"]


@pytest.mark.parametrize(
    "edit", [Paint(((1, 0),), 0), Place(start=(1, 0)), Clear(), Resize(4, 2), Replace(BOARD)]
)
def test_an_edit_ends_the_run_and_leaves_the_earlier_state_alone(edit):
    editor = Editor("S.G")
    editor.do(Solve("dfs"))
    before, view = editor.session, MAZE.view(editor.session)
    editor.do(edit)
    assert view["run"]["id"] == 2
    assert MAZE.view(before) == view
    assert MAZE.view(editor.session)["run"] is None


def test_a_run_by_another_version_of_its_solver_is_not_shown(monkeypatch):
    editor = Editor("S.G")
    editor.do(Solve("bfs"))
    monkeypatch.setitem(SOLVERS, "bfs", SOLVERS["bfs"]._replace(version=99))
    assert MAZE.view(editor.session)["run"] is None


@pytest.mark.parametrize(
    ("command", "code"),
    [
        (Paint(((0, 1), (1, 2)), 0), "off_board"),
        (Paint(((-1, 0),), 0), "off_board"),
        (Place(), "bad_request"),
        (Place(start=(2, 0)), "occupied"),
        (Place(goals=((3, 0),)), "off_board"),
        (Resize(2049, 2), "too_large"),
        (Solve("teleport"), "bad_request"),
        (Configure(listed=True), "not_allowed"),
    ],
)
def test_refusals(command, code):
    assert Editor("S.G", "...").refused(command, "bob") == code


def test_a_maze_is_listed_only_while_its_owner_says_so():
    editor = Editor("S.G")
    assert MAZE.listed_in(editor.session) is None
    editor.do(Configure(listed=True))
    assert MAZE.listed_in(editor.session) == "mazes"
    editor.do(Configure(listed=False))
    assert MAZE.listed_in(editor.session) is None


def test_the_card_of_the_largest_maze_is_small():
    preview = MAZE.card(Editor(width=2048, height=1024).session)["preview"]
    assert (preview["width"], preview["height"], preview["goals"]) == (48, 24, ((47, 23),))


@pytest.mark.parametrize("side", [61, 95, 151, 251])
def test_the_card_of_a_generated_maze_has_its_share_of_walls(side):
    board = generate("backtracker", side, side, seed=1).pack()
    tiles = zlib.decompress(MAZE.card(Editor(board=board).session)["preview"]["tiles"])
    assert 0.35 < tiles.count(0) / len(tiles) < 0.7


def test_an_oblong_board_keeps_its_axes():
    editor = Editor(board=BOARD)
    assert editor.picture == ["S#G", ".5."]
    editor.do(Resize(4, 3))
    assert editor.picture == ["S#G.", ".5..", "...."]
    editor.do(Clear())
    assert editor.picture == ["S.G.", "....", "...."]


@pytest.mark.parametrize(
    ("rows", "after"),
    [(["S#G", "..."], ["SG", ".."]), (["#.SG", "...."], ["GS", ".."]), (["S.GG"], ["SG", ".."])],
)
def test_ends_cut_off_by_a_resize_move_to_open_tiles_of_their_own(rows, after):
    editor = Editor(*rows)
    editor.do(Resize(2, 2))
    assert editor.picture == after
    editor.session.board.check()


@pytest.mark.parametrize(
    ("fault", "code"),
    [
        ({"start": (1, 0)}, "occupied"),
        ({"goals": ((1, 0),)}, "occupied"),
        ({"goals": ((0, 0),)}, "occupied"),
        ({"goals": ((0, 2),)}, "off_board"),
        ({"goals": ()}, "bad_request"),
        ({"width": -3, "height": -2}, "bad_request"),
        ({"width": 2049}, "too_large"),
        ({"height": 3}, "bad_request"),
        ({"tiles": b"not zlib"}, "bad_request"),
        ({"tiles": BOARD.tiles[:-2]}, "bad_request"),
        ({"tiles": BOARD.tiles + b"more"}, "bad_request"),
        ({"tiles": zlib.compress(bytes([1, 10, 1, 1, 1, 1]))}, "bad_request"),
    ],
)
def test_a_bad_board_is_refused(fault, code):
    assert Editor("S.G").refused(Replace(replace(BOARD, **fault))) == code


def test_tiles_are_never_inflated_past_the_size_given():
    bomb = replace(BOARD, width=256, height=256, tiles=zlib.compress(bytes(30 << 20)))
    tracemalloc.start()
    try:
        assert Editor("S.G").refused(Replace(bomb)) == "bad_request"
        assert tracemalloc.get_traced_memory()[1] < 1 << 20
    finally:
        tracemalloc.stop()


def test_a_title_is_one_line_of_plain_text():
    editor = Editor("S.G", title=" First\n")
    assert editor.view["title"] == "First"
    editor.do(Retitle("Year 9\n\x1b<b>"), "bob")
    assert MAZE.card(editor.session)["title"] == "Year 9 <b>"


def eventful():
    editor = Editor("S..", "#.G", listed=True, title="Kept")
    editor.do(Join("draw 0"), "bob")
    editor.do(Remove("cat"))
    editor.do(Resize(4, 2))
    editor.do(Place(start=(1, 1)), "bob")
    editor.draw("bob", " 55", stroke="drag")
    editor.draw("ann", "   #")
    editor.do(Undo())
    editor.do(Solve("dfs", diagonal=True, speed=2.5))
    return editor


STORED = bytes.fromhex(
    "8da776657273696f6e01a5626f61726485a5776964746804a668656967687402a574696c6573c410780163646565"
    "646064640400005c0010a57374617274920101a5676f616c7391920201a661636365737389a56f776e6572a3616e"
    "6ea66c6973746564c3aa72657374726963746564c2ac626f6172645f6c6f636b6564c2af706c6179686561645f6c"
    "6f636b6564c2a370656ec0ab7265766f636174696f6e7300a861646d697474656491a3626f62a772656d6f766564"
    "91a3636174a9616c676f726974686da3646673a8646961676f6e616cc3a46c697665c2a57469746c65a44b657074"
    "a475736564c3a37365710ba87265766973696f6e0aa372756e85a269640ba9616c676f726974686da3646673a776"
    "657273696f6e01a8646961676f6e616cc3a475736572a3616e6ea8706c61796865616484a47374657001a573696e"
    "6365cd1388a57370656564cb4004000000000000a7706c6179696e67c3a7686973746f727983a4646f6e65939704"
    "a3616e6ec0c400c4009085a5776964746803a668656967687402a574696c6573c40e780163646464606404000018"
    "0006a57374617274920000a5676f616c73919202019705a3626f62a24034c400c40092920000920201c09706a362"
    "6f62a464726167c4080100000002000000c402010190c0a6756e646f6e6591970aa3616e6ea24038c40403000000"
    "c4010090c0a6776569676874cd20ce"
)


@pytest.mark.parametrize("stored", [None, STORED], ids=["fresh", "of-the-first-release"])
def test_a_checkpoint_restores_the_session_with_its_history(stored):
    editor = eventful()
    before = editor.session
    editor.session = MAZE.restore(stored or MAZE.save(before))
    added = ("history", "authors", "versions", "now") if stored else ()
    past = {name: getattr(before, name) for name in added}
    assert replace(editor.session, packed=None, **past) == before
    assert list(editor.session.authors.by_user) in (["ann", "bob"], ["bob", "ann"])
    editor.do(Redo())
    assert editor.picture == [".55#", "#SG."]
    editor.do(Undo())
    for user in ("bob", "bob", "ann"):
        editor.do(Undo(), user)
    assert editor.picture == ["S..", "#.G"]
