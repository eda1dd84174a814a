from contextlib import suppress

from hypothesis import given
from hypothesis import strategies as st

from gridhall.games.maze.room import history
from gridhall.games.maze.room.commands import Clear, Paint, Place, Redo, Remove, Resize, Undo
from gridhall.wire.refusal import Refusal
from tests.maze.desk import Desk


def test_a_drag_is_undone_and_redone_whole():
    desk = Desk("S....G")
    desk.draw("cat", "  3")
    desk.draw("ann", "    #")
    desk.draw("ann", " ###", stroke="drag")
    desk.draw("ann", "  #", stroke="drag")
    for command, row in [
        (Undo(), "S.3.#G"),
        (Undo(), "S.3..G"),
        (Redo(), "S.3.#G"),
        (Redo(), "S####G"),
    ]:
        desk.do(command)
        assert desk.picture == [row]
    assert desk.refused(Redo()) == "nothing_to_redo"
    assert desk.refused(Undo(), "bob") == "nothing_to_undo"


def test_undo_leaves_what_someone_else_drew_since_even_if_it_looks_the_same():
    desk = Desk("S....G")
    desk.draw("ann", " ####", stroke="drag")
    desk.draw("bob", "  7#", stroke="drag")
    desk.do(Undo())
    assert desk.picture == ["S.7#.G"]
    desk.do(Undo(), "bob")
    assert desk.picture == ["S....G"]


def test_a_drag_that_goes_on_over_someone_elses_tile_gives_it_back():
    desk = Desk("S...G")
    desk.draw("ann", " #", stroke="drag")
    desk.draw("bob", "  5")
    desk.draw("ann", "  ##", stroke="drag")
    desk.do(Undo())
    assert desk.picture == ["S.5.G"]


def test_redo_leaves_what_someone_drew_after_the_undo():
    desk = Desk("S...G")
    desk.draw("bob", "   2", stroke="drag")
    desk.draw("ann", " ##", stroke="drag")
    desk.do(Undo())
    desk.draw("bob", "  2", stroke="drag")
    desk.do(Redo())
    assert desk.picture == ["S#22G"]


def test_a_new_stroke_ends_only_its_authors_redoing():
    desk = Desk("S...G")
    for user, row in (("ann", " #"), ("bob", "  #")):
        desk.draw(user, row)
        desk.do(Undo(), user)
    desk.draw("ann", "   4")
    assert desk.refused(Redo()) == "nothing_to_redo"
    desk.do(Redo(), "bob")
    assert desk.picture == ["S.#4G"]


def test_undo_never_walls_an_end_in():
    desk = Desk("S#.G")
    desk.draw("ann", " .")
    desk.do(Place(start=(1, 0)), "bob")
    desk.draw("cat", "#")
    desk.do(Undo())
    assert desk.picture == ["#S.G"]
    desk.do(Undo(), "bob")
    assert desk.picture == ["S..G"]


def test_undoing_a_move_of_the_start_closes_the_wall_that_it_opened():
    desk = Desk("S#.G")
    desk.do(Place(start=(1, 0)))
    desk.do(Undo())
    assert desk.picture == ["S#.G"]


def test_undoing_a_clear_keeps_what_others_did_since():
    desk = Desk("S##.G")
    desk.do(Clear())
    desk.draw("bob", "  9")
    desk.do(Place(goals=((3, 0),)), "bob")
    desk.do(Undo())
    assert desk.picture == ["S#9G."]
    desk.do(Redo())
    assert desk.picture == ["S.9G."]


def test_strokes_under_someone_elses_new_board_wait_until_that_is_undone():
    desk = Desk("S.G", "...")
    desk.draw("bob", " #")
    desk.do(Resize(4, 3))
    assert desk.refused(Undo(), "bob") == "nothing_to_undo"
    desk.do(Undo())
    desk.do(Undo(), "bob")
    assert desk.picture == ["S.G", "..."]


def test_reverting_takes_back_all_of_one_persons_work_and_nobody_elses():
    desk = Desk("S#...G")
    desk.draw("cat", "  3")
    desk.draw("bob", " .##")
    desk.do(Clear(), "bob")
    desk.draw("cat", "    4")
    desk.draw("bob", "    #")
    desk.do(Remove("bob", revert=True))
    assert desk.picture == ["S#3.4G"]


def test_the_oldest_changes_are_forgotten(monkeypatch):
    monkeypatch.setattr(history, "BUDGET", 2 * (history.CHANGE_WEIGHT + history.POINT_WEIGHT))
    desk = Desk("S...G")
    desk.draw("ann", " ###")
    desk.do(Undo())
    desk.do(Undo())
    assert desk.refused(Undo()) == "nothing_to_undo"
    assert desk.picture == ["S#..G"]


def test_boards_count_against_the_history_by_their_bytes(monkeypatch):
    monkeypatch.setattr(history, "BUDGET", 20_000)
    desk = Desk(width=1024, height=1024)
    for _ in range(9):
        desk.do(Clear())
    assert 0 < sum(len(each.board.tiles) for each in desk.session.history.done) < 20_000


points = st.tuples(st.integers(0, 3), st.integers(0, 2))
strokes = st.sampled_from([None, "a", "b"])
paints = st.builds(
    Paint, st.lists(points, min_size=1, max_size=3).map(tuple), st.integers(0, 3), strokes
)
edits = st.one_of(
    paints,
    st.builds(Place, start=points, stroke=strokes),
    st.builds(Resize, st.integers(2, 4), st.integers(2, 3)),
    st.just(Clear()),
)
users = st.sampled_from(["ann", "bob"])


def repeat(desk, command, user):
    with suppress(Refusal):
        while True:
            desk.do(command, user)


@given(st.lists(edits, max_size=12))
def test_one_person_can_undo_to_the_beginning_and_redo_to_the_end(commands):
    desk = Desk("S.#.", ".#..", "#..G")
    first = desk.picture
    for command in commands:
        with suppress(Refusal):
            desk.do(command)
    last = desk.picture
    repeat(desk, Undo(), "ann")
    assert desk.picture == first
    repeat(desk, Redo(), "ann")
    assert desk.picture == last


@given(st.lists(st.tuples(paints, users), max_size=12))
def test_undoing_everything_leaves_the_board_as_if_only_the_other_had_drawn(turns):
    together, alone = Desk(width=4, height=3), Desk(width=4, height=3)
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
    desk = Desk("S.#.", ".#..", "#..G")
    for command, user in turns:
        before = desk.session
        remembered = before.history.copy()
        with suppress(Refusal):
            desk.do(command, user)
        assert before.history == remembered
        desk.session.board.check()
        kept = desk.session.history
        assert kept.weight == sum(change.weight for change in kept.done + kept.undone)
