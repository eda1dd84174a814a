"""Logs that commit 21d1aa3 wrote, with every undo or redo that it then offered."""

import pytest

from gridhall.games.maze.room.commands import Readmit, Redo, Undo
from gridhall.games.maze.room.events import Painted, Redone, Removed, Replaced, Undone
from gridhall.games.maze.room.kind import MAZE
from tests.games.maze.editing import Editor

BLANK = Editor("S...G").session.board


def painted(x, tile, user, stroke=None, via=None):
    return Painted(((x, 0),), tile, user, stroke, via)


REDONE_AND_CONTINUED = [
    painted(1, 0, "ann", "a"),
    *(Undone("ann"), painted(1, 1, "ann", "@2", "undo")),
    *(Redone("ann"), painted(1, 0, "ann", "@4", "redo")),
    painted(2, 3, "ann", "a"),
    *(Undone("ann"), painted(2, 1, "ann", "@7", "undo")),
]
REVERTED_UNDER_A_CLEAR = [
    painted(1, 0, "bob"),
    Replaced(BLANK, "ann"),
    Removed("bob", True),
    *(Undone("ann"), Replaced(Editor("S#..G").session.board, "ann", "undo")),
]
REDONE_UNDER_ANOTHER = [
    painted(1, 0, "ann"),
    *(Undone("ann"), painted(1, 1, "ann", "@2", "undo")),
    painted(1, 5, "bob"),
    Redone("ann"),
]


@pytest.mark.parametrize(
    ("log", "user", "command", "pictures"),
    [
        (REDONE_AND_CONTINUED, "ann", Undo(), ["S...G"]),
        (REDONE_AND_CONTINUED, "ann", Redo(), ["S#3.G"]),
        (REVERTED_UNDER_A_CLEAR, "bob", Undo(), ["S...G"]),
        (REDONE_UNDER_ANOTHER, "ann", Undo(), []),
        (REDONE_UNDER_ANOTHER, "bob", Undo(), ["S...G"]),
    ],
)
def test_each_user_has_the_undos_and_redos_that_they_had(log, user, command, pictures):
    editor = Editor("S...G")
    for event in log:
        editor.seq += 1
        MAZE.apply(editor.session, event, editor.seq)
    editor.do(Readmit("bob"))
    for picture in pictures:
        editor.do(command, user)
        assert editor.picture == [picture]
    assert editor.refused(command, user).startswith("nothing_to_")
