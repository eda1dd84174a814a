"""Judging a new maze's settings, and handing each command to its judge."""

from collections.abc import Sequence

from msgspec import UNSET

from gridhall.games.maze.formats.rows import read_rows
from gridhall.games.maze.grid import Grid, PackedGrid
from gridhall.games.maze.room import commands
from gridhall.games.maze.room.editing import draw, replace_board
from gridhall.games.maze.room.events import Opened, Retitled
from gridhall.games.maze.room.managing import admit, manage
from gridhall.games.maze.room.state import Session
from gridhall.games.maze.room.teaching import teach
from gridhall.games.maze.room.watching import kept_live, watch
from gridhall.games.maze.solvers.algorithms import solver_named
from gridhall.rooms.kind import Command, Context, Event, Join, Notice
from gridhall.runtime.text import clean_text
from gridhall.wire.refusal import Refusal

DEFAULT_SIDE = 20
SWITCHES = ("diagonal", "live", "board_locked", "playhead_locked")


def open_maze(settings: commands.Settings, owner: str, _now: int) -> Opened:
    solver_named(settings.algorithm)
    board = _first_board(settings)
    if settings.width not in (None, board.width) or settings.height not in (None, board.height):
        raise Refusal("bad_request", "The width and height do not match the rows.")
    title, imported = clean_text(settings.title), settings.board is not None
    algorithm, listed, restricted = settings.algorithm, settings.listed, settings.restricted
    switches = tuple(name for name in SWITCHES if getattr(settings, name)) or UNSET
    return Opened(owner, board, algorithm, listed, title, restricted, imported, switches)


def _first_board(settings: commands.Settings) -> PackedGrid:
    if settings.rows is not None:
        if settings.board:
            raise Refusal("bad_request", "Give rows or a board, not both.")
        return read_rows(settings.rows).pack()
    if settings.board:
        settings.board.check()
        return settings.board
    return Grid.blank(settings.width or DEFAULT_SIDE, settings.height or DEFAULT_SIDE).pack()


def decide(session: Session, user: str, command: Command, context: Context) -> Sequence[Event]:
    if isinstance(command, commands.MazeCommand):
        session.access.require(user, command.needs)
        if session.is_asking and user != session.access.owner:
            raise Refusal("not_allowed", "The owner is asking a question.")
    events: Sequence[Event] = []
    match command:
        case commands.Drawing():
            events = draw(session, user, command)
        case commands.Replacing():
            events = replace_board(session, user, command)
        case commands.Retitle(title):
            events = [Retitled(clean_text(title), user)]
        case commands.Watching():
            events = watch(session, user, command, context.now)
        case commands.AskClass() | commands.CloseEntries() | commands.RemoveEntry() | Notice():
            events = teach(session, user, command)
        case commands.Managing():
            events = manage(session, command)
        case Join():
            events = admit(session.access, user, command)
    return kept_live(session, user, events, context.now)
