from contextlib import suppress

from hypothesis import given
from hypothesis import strategies as st

from gridhall.games.maze.room import history
from gridhall.games.maze.room.commands import Clear, Paint, Place, Redo, Remove, Resize, Undo
from gridhall.wire.refusal import Refusal
from tests.games.maze.editing import Editor


def test_a_drag_is_undone_and_redone_whole():
    editor = Editor("S....G")
    editor.draw("cat", "  3")
    editor.draw("ann", "    #")
    editor.draw("ann", " ###", stroke="drag")
    editor.draw("ann", "  #", stroke="drag")
    for command, row in [
        (Undo(), "S.3.#G"),
        (Undo(), "S.3..G"),
        (Redo(), "S.3.#G"),
        (Redo(), "S####G"),
    ]:
        editor.do(command)
        assert editor.picture == [row]
    assert editor.refused(Redo()) == "nothing_to_redo"
    assert editor.refused(Undo(), "bob") == "nothing_to_undo"


def test_undo_leaves_what_someone_else_drew_since_even_if_it_looks_the_same():
    editor = Editor("S....G")
    editor.draw("ann", " ####", stroke="drag")
    editor.draw("bob", "  7#", stroke="drag")
    editor.do(Undo())
    assert editor.picture == ["S.7#.G"]
    editor.do(Undo(), "bob")
    assert editor.picture == ["S....G"]


def test_a_drag_that_goes_on_over_someone_elses_tile_gives_it_back():
    editor = Editor("S...G")
    editor.draw("ann", " #", stroke="drag")
    editor.draw("bob", "  5")
    editor.draw("ann", "  ##", stroke="drag")
    editor.do(Undo())
    assert editor.picture == ["S.5.G"]


def test_redo_leaves_what_someone_drew_after_the_undo():
    editor = Editor("S...G")
    editor.draw("bob", "   2", stroke="drag")
    editor.draw("ann", " ##", stroke="drag")
    editor.do(Undo())
    editor.draw("bob", "  2", stroke="drag")
    editor.do(Redo())
    assert editor.picture == ["S#22G"]


def test_a_new_stroke_ends_only_its_authors_redoing():
    editor = Editor("S...G")
    for user, row in (("ann", " #"), ("bob", "  #")):
        editor.draw(user, row)
        editor.do(Undo(), user)
    editor.draw("ann", "   4")
    assert editor.refused(Redo()) == "nothing_to_redo"
    editor.do(Redo(), "bob")
    assert editor.picture == ["S.#4G"]


def test_undo_never_walls_an_end_in():
    editor = Editor("S#.G")
    editor.draw("ann", " .")
    editor.do(Place(start=(1, 0)), "bob")
    editor.draw("cat", "#")
    editor.do(Undo())
    assert editor.picture == ["#S.G"]
    editor.do(Undo(), "cat")
    editor.do(Undo(), "bob")
    assert editor.picture == ["S#.G"]


def test_undoing_a_stroke_on_an_undone_clear_leaves_no_hole():
    editor = Editor("S....G")
    editor.draw("ann", " ####", stroke="drag")
    editor.do(Clear())
    editor.draw("bob", "  #")
    editor.do(Undo())
    editor.do(Undo(), "bob")
    assert editor.picture == ["S####G"]


def test_each_takes_back_the_end_that_they_moved():
    editor = Editor("S....G")
    editor.do(Place(start=(1, 0)))
    editor.do(Place(goals=((4, 0),)), "bob")
    editor.do(Undo())
    assert editor.picture == ["S...G."]


def test_an_end_stays_off_someone_elses_wall_and_its_mover_is_told():
    editor = Editor("S....G")
    editor.do(Place(start=(1, 0)))
    editor.do(Place(start=(2, 0)))
    editor.draw("bob", " #")
    assert editor.do(Undo())[0].kept == ("blocked",)
    assert editor.picture == [".#S..G"]
    assert editor.do(Undo())[0].kept == ()
    assert editor.picture == ["S#...G"]


def test_goals_are_added_moved_and_removed_one_at_a_time():
    editor = Editor("S....G")
    editor.do(Place(add_goal=(1, 0)))
    editor.do(Place(add_goal=(2, 0)), "bob")
    editor.do(Place(add_goal=(4, 0), remove_goal=(5, 0)), "cat")
    assert editor.picture == ["SGG.G."]
    assert editor.refused(Place(remove_goal=(5, 0))) == "stale"
    editor.do(Undo())
    editor.do(Place(remove_goal=(2, 0)))
    assert editor.picture == ["S...G."]
    assert editor.refused(Place(remove_goal=(4, 0))) == "bad_request"


def test_undoing_a_move_of_the_start_closes_the_wall_that_it_opened():
    editor = Editor("S#.G")
    editor.do(Place(start=(1, 0)))
    editor.do(Undo())
    assert editor.picture == ["S#.G"]


def test_undoing_a_clear_keeps_what_others_did_since():
    editor = Editor("S##.G")
    editor.do(Clear())
    editor.draw("bob", "  9")
    editor.do(Place(goals=((3, 0),)), "bob")
    editor.do(Undo())
    assert editor.picture == ["S#9G."]
    editor.do(Redo())
    assert editor.picture == ["S.9G."]


def test_strokes_under_someone_elses_new_board_wait_until_that_is_undone():
    editor = Editor("S.G", "...")
    editor.draw("bob", " #")
    editor.do(Resize(4, 3))
    assert editor.refused(Undo(), "bob") == "nothing_to_undo"
    editor.do(Undo())
    editor.do(Undo(), "bob")
    assert editor.picture == ["S.G", "..."]


def test_reverting_takes_back_all_of_one_persons_work_and_nobody_elses():
    editor = Editor("S#...G")
    editor.draw("cat", "  3")
    editor.draw("bob", " .##")
    editor.do(Clear(), "bob")
    editor.draw("cat", "    4")
    editor.draw("bob", "    #")
    editor.do(Remove("bob", revert=True))
    assert editor.picture == ["S#3.4G"]


def test_the_oldest_changes_are_forgotten(monkeypatch):
    monkeypatch.setattr(history, "BUDGET", 2 * (history.CHANGE_WEIGHT + history.POINT_WEIGHT))
    editor = Editor("S...G")
    editor.draw("ann", " ###")
    editor.do(Undo())
    editor.do(Undo())
    assert editor.refused(Undo()) == "nothing_to_undo"
    assert editor.picture == ["S#..G"]


def test_boards_count_against_the_history_by_their_bytes(monkeypatch):
    monkeypatch.setattr(history, "BUDGET", 20_000)
    editor = Editor(width=1024, height=1024)
    for _ in range(9):
        editor.do(Clear())
    assert 0 < sum(len(each.board.tiles) for each in editor.session.history.done) < 20_000


points = st.tuples(st.integers(0, 3), st.integers(0, 2))
strokes = st.sampled_from([None, "a", "b"])
paints = st.builds(
    Paint, st.lists(points, min_size=1, max_size=3).map(tuple), st.integers(0, 3), strokes
)
edits = st.one_of(
    paints,
    st.builds(Place, start=points, stroke=strokes),
    st.builds(Place, add_goal=st.none() | points, remove_goal=st.none() | points),
    st.builds(Resize, st.integers(2, 4), st.integers(2, 3)),
    st.just(Clear()),
)
users = st.sampled_from(["ann", "bob"])


def repeat(editor, command, user):
    with suppress(Refusal):
        while True:
            editor.do(command, user)


@given(st.lists(edits, max_size=12))
def test_one_person_can_undo_to_the_beginning_and_redo_to_the_end(commands):
    editor = Editor("S.#.", ".#..", "#..G")
    first = editor.picture
    for command in commands:
        with suppress(Refusal):
            editor.do(command)
    last = editor.picture
    repeat(editor, Undo(), "ann")
    assert editor.picture == first
    repeat(editor, Redo(), "ann")
    assert editor.picture == last


@given(st.lists(st.tuples(paints, users), max_size=12))
def test_undoing_everything_leaves_the_board_as_if_only_the_other_had_drawn(turns):
    together, alone = Editor(width=4, height=3), Editor(width=4, height=3)
    for paint, user in turns:
        together.do(paint, user)
        if user == "bob":
            alone.do(paint, user)
    repeat(together, Undo(), "ann")
    assert together.picture == alone.picture


@given(
    st.lists(
        st.tuples(edits | st.sampled_from([Undo(), Redo(), Remove("bob", True)]), users),
        max_size=30,
    )
)
def test_any_mixture_keeps_the_board_sound_and_earlier_states_intact(turns):
    editor = Editor("S.#.", ".#..", "#..G")
    for command, user in turns:
        before = editor.session
        remembered = before.history.copy()
        with suppress(Refusal):
            editor.do(command, user)
        assert before.history == remembered
        editor.session.board.check()
        kept = editor.session.history
        assert kept.weight == sum(change.weight for change in kept.done + kept.undone)
