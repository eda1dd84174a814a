from random import Random

from gridhall.games.maze.grid import Grid
from gridhall.games.maze.room import commands, versions
from gridhall.games.maze.room.commands import Clear, Paint, Redo, Remove, Resize, Retitle, Undo
from gridhall.games.maze.room.kind import MAZE
from tests.games.maze.editing import Editor

MINUTE = 60_000


def kept(editor, why=None):
    return [each for each in editor.session.versions.kept if why in (None, each.why)]


def lesson():
    editor = Editor("S....G", title="Lesson")
    editor.draw("ann", " ##")
    return editor


def test_a_restore_brings_back_board_and_title_and_can_be_undone():
    editor = lesson()
    editor.do(Retitle("Spoilt"), "bob")
    editor.do(Clear(), "bob")
    assert [(each.why, each.authors) for each in kept(editor)] == [
        ("left", ("ann",)),
        ("replaced", ("bob",)),
    ]
    for command, picture, title in [
        (commands.RestoreVersion(kept(editor)[0].id), "S##..G", "Lesson"),
        (Undo(), "S....G", "Spoilt"),
        (Redo(), "S##..G", "Lesson"),
    ]:
        editor.do(command)
        assert (editor.picture, editor.view["title"]) == ([picture], title)
    assert editor.refused(commands.RestoreVersion(kept(editor)[0].id), "bob") == "not_allowed"
    assert editor.refused(commands.RestoreVersion(999)) == "stale"


def test_versions_are_kept_at_intervals_while_people_draw():
    editor = Editor("S....G")
    for minute in range(1, 13):
        editor.do(Paint(((1, 0),), minute % 9), "bob", now=minute * MINUTE)
    assert [each.time // MINUTE for each in kept(editor, "interval")] == [5, 10]


def test_no_amount_of_drawing_pushes_out_the_owners_versions():
    editor = lesson()
    editor.do(commands.SaveVersion("Monday"))
    editor.draw("ann", "   #")
    for turn in range(200):
        editor.do(Resize(7 + turn % 2, 2), "bob", now=turn * 3 * MINUTE)
    editor.do(Remove("bob", revert=True))
    editor.do(Clear(), "cat")
    editor.session = MAZE.restore(MAZE.save(editor.session))
    assert len(kept(editor)) == versions.AUTOMATIC.count + 2
    for why, picture in (("saved", "S##..G"), ("left", "S###.G")):
        [version] = kept(editor, why)
        editor.do(commands.RestoreVersion(version.id))
        assert editor.picture == [picture]


def test_a_burst_of_new_boards_pushes_out_its_own_versions():
    editor = Editor("S....G")
    editor.do(Paint(((1, 0),), 7), "cat")
    for turn in range(60):
        editor.do(Resize(7 + turn % 2, 2), "bob")
    assert kept(editor, "replaced")[0].authors == ("cat",)


def test_saved_versions_are_refused_at_their_limit_and_never_dropped():
    editor = lesson()
    for _ in range(versions.SAVED.count):
        editor.do(commands.SaveVersion())
    assert editor.refused(commands.SaveVersion()) == "too_large"
    editor.do(commands.DeleteVersion(kept(editor)[0].id))
    editor.do(commands.SaveVersion(" Last\n"))
    assert (len(kept(editor)), kept(editor)[-1].name) == (versions.SAVED.count, "Last")


def test_strokes_on_the_largest_board_pack_nothing_and_its_versions_are_bounded(monkeypatch):
    noise = Random(1).randbytes(2048 * 2048).translate(bytes(1 + n % 9 for n in range(256)))
    rows = tuple(noise[at : at + 2048] for at in range(0, len(noise), 2048))
    editor = Editor(board=Grid(rows, (0, 0), ((9, 9),)).pack())
    with monkeypatch.context() as patch:
        patch.delattr(Grid, "pack")
        for turn in range(90):
            user = ("ann", "bob", "bob")[turn % 3]
            editor.do(Paint(((5, turn),), 0), user, now=turn * 6 * MINUTE)
    assert {each.why for each in kept(editor)} == {"left", "interval"}
    assert len(MAZE.save(editor.session)) < 9 << 20
    assert MAZE.for_queries(editor.session).versions.kept == ()


def test_a_revert_reaches_through_a_resize_and_takes_back_the_title():
    editor = lesson()
    editor.do(Retitle("Cat's"), "cat")
    editor.do(Retitle("Bob's"), "bob")
    editor.draw("bob", " . ##")
    editor.do(Resize(7, 2))
    assert editor.do(Remove("bob", revert=True))[0].kept == ()
    assert (editor.picture, editor.view["title"]) == (["S##..G.", "......."], "Cat's")
    editor.do(Remove("cat", revert=True))
    assert editor.view["title"] == "Lesson"


def test_a_revert_under_a_second_clear_says_so_and_reverting_both_brings_all_back():
    editor = lesson()
    editor.do(Clear(), "bob")
    editor.do(Clear(), "cat")
    removed = editor.do(Remove("bob", revert=True))[0]
    assert (removed.kept, removed.version) == (("covered",), kept(editor, "left")[0].id)
    assert editor.do(Remove("cat", revert=True))[0].kept == ()
    assert editor.picture == ["S##..G"]


def test_a_revert_of_more_than_the_history_holds_says_so_and_offers_a_version():
    editor = Editor(width=251, height=251)
    editor.draw("ann", " ###")
    before = editor.picture
    cells = [(x, y) for y in range(251) for x in range(251)]
    for tile in (2, 3, 4):
        for at in range(0, len(cells), 8192):
            editor.do(Paint(tuple(cells[at : at + 8192]), tile, str(tile)), "bob")
    removed = editor.do(Remove("bob", revert=True))[0]
    assert removed.kept == ("forgotten",)
    editor.do(commands.RestoreVersion(removed.version))
    assert editor.picture == before
