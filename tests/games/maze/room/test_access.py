import pytest

from gridhall.games.maze.room.access import RIGHTS
from gridhall.games.maze.room.commands import (
    Clear,
    Configure,
    HandPen,
    Readmit,
    Remove,
    Revoke,
    Undo,
)
from gridhall.games.maze.room.kind import MAZE
from gridhall.rooms.kind import Join
from tests.games.maze.editing import Editor

LOCKED = Configure(board_locked=True, playhead_locked=True)


@pytest.mark.parametrize(
    ("commands", "rights"),
    [
        ([], "draw replace solve"),
        ([Configure(restricted=True)], "draw solve"),
        ([Configure(board_locked=True)], "solve"),
        ([Configure(playhead_locked=True)], "draw replace"),
        ([LOCKED, Configure(listed=True)], ""),
        ([LOCKED, HandPen("bob")], "draw replace solve"),
        ([Configure(restricted=True), HandPen("bob")], "draw solve"),
        ([HandPen("cat")], "solve"),
        ([HandPen("cat"), HandPen(None)], "draw replace solve"),
    ],
)
def test_what_a_player_may_do(commands, rights):
    editor = Editor("S.G")
    for command in commands:
        editor.do(command)
    access = editor.session.access
    assert [right for right in RIGHTS if not access.objection("bob", right)] == rights.split()
    assert not any(access.objection("ann", right) for right in RIGHTS)


def test_removal_takes_the_pen_and_outlasts_a_new_key():
    editor = Editor("S.G", restricted=True)
    editor.do(HandPen("bob"))
    editor.do(Remove("bob"))
    editor.do(Revoke())
    key = Join(MAZE.grants(editor.session)["ann"])
    editor.do(key, "bob")
    assert not MAZE.plays(editor.session, "bob")
    assert editor.refused(HandPen("bob")) == editor.refused(Remove("ann")) == "bad_request"
    editor.do(Readmit("bob"))
    editor.do(key, "bob")
    assert MAZE.plays(editor.session, "bob")


def test_undo_is_no_way_to_replace_a_restricted_board():
    editor = Editor("S#G")
    editor.do(Clear(), "bob")
    editor.do(Configure(restricted=True))
    assert editor.refused(Undo(), "bob") == "not_allowed"
