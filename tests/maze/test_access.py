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
from tests.maze.desk import Desk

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
    desk = Desk("S.G")
    for command in commands:
        desk.do(command)
    access = desk.session.access
    assert [right for right in RIGHTS if not access.objection("bob", right)] == rights.split()
    assert not any(access.objection("ann", right) for right in RIGHTS)


def test_removal_takes_the_pen_and_outlasts_a_new_key():
    desk = Desk("S.G", restricted=True)
    desk.do(HandPen("bob"))
    desk.do(Remove("bob"))
    desk.do(Revoke())
    key = Join(MAZE.grants(desk.session)["ann"])
    desk.do(key, "bob")
    assert not MAZE.plays(desk.session, "bob")
    assert desk.refused(HandPen("bob")) == desk.refused(Remove("ann")) == "bad_request"
    desk.do(Readmit("bob"))
    desk.do(key, "bob")
    assert MAZE.plays(desk.session, "bob")


def test_undo_is_no_way_to_replace_a_restricted_board():
    desk = Desk("S#G")
    desk.do(Clear(), "bob")
    desk.do(Configure(restricted=True))
    assert desk.refused(Undo(), "bob") == "not_allowed"
