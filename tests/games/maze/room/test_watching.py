import pytest

from gridhall.games.maze.room.commands import Cue, Live, Place, Retitle, Solve, Undo
from gridhall.games.maze.room.run import Playhead
from tests.games.maze.editing import Editor


def test_the_playhead_follows_the_clock():
    playhead = Playhead(step=1, since=1000, speed=10)
    assert [playhead.shown(now, 19) for now in (0, 1099, 1100, 9000)] == [1, 1, 2, 19]
    assert playhead.seconds_until(3, now=1150) == pytest.approx(0.05)
    assert Playhead(step=1, since=1000, speed=0).shown(1000, 19) == 19


def test_a_cue_changes_only_what_it_names():
    editor = Editor("S.G")
    editor.do(Solve("bfs"), now=0)
    for second, (cue, shown_a_second_later) in enumerate(
        [
            (Cue(2, speed=20), 31),
            (Cue(2, playing=False), 31),
            (Cue(2, step=4), 4),
            (Cue(2, playing=True), 24),
            (Cue(2, speed=0), 99),
            (Cue(2, playing=False), 99),
        ],
        start=1,
    ):
        editor.do(cue, "bob", now=second * 1000)
        assert editor.session.playhead.shown((second + 1) * 1000, 99) == shown_a_second_later


def test_a_cue_for_a_run_that_has_ended_is_stale():
    editor = Editor("S.G")
    editor.do(Solve("bfs"))
    editor.do(Solve("dfs"))
    assert editor.refused(Cue(2, playing=False)) == "stale"


def test_a_live_maze_is_solved_after_each_edit_and_nothing_else():
    editor = Editor("S#G", "...")
    editor.do(Live(True, "dfs", diagonal=True))
    for command in (Place(start=(1, 0)), Undo()):
        solving = editor.do(command)[-1]
        assert (solving.algorithm, solving.diagonal, solving.speed) == ("dfs", True, 0)
        assert (solving.revision, editor.view["run"]["id"]) == (editor.view["revision"], editor.seq)
    assert len(editor.do(Retitle("Live"))) == 1
    editor.do(Live(False))
    editor.draw("ann", " 2")
    assert editor.view["run"] is None
