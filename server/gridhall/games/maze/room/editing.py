"""Judging the commands that change the board."""

from collections.abc import Sequence

from msgspec.structs import replace

from gridhall.games.maze.grid import OPEN, WALL, PackedGrid
from gridhall.games.maze.room import commands
from gridhall.games.maze.room.events import Painted, Placed, Redone, Replaced, Undone
from gridhall.games.maze.room.history import Change, last_stroke
from gridhall.games.maze.room.rewind import rewind
from gridhall.games.maze.room.state import Session
from gridhall.rooms.kind import Event
from gridhall.wire.refusal import Refusal


def draw(session: Session, user: str, command: commands.Drawing) -> Sequence[Event]:
    match command:
        case commands.Paint():
            return [_paint(session, user, command)]
        case commands.Place():
            return _place(session, user, command)
        case commands.Undo():
            if stroke := _stroke_to_rewind(session, session.history.undoable(), user):
                return [Undone(user), *rewind(session, stroke, user, "undo")]
            raise Refusal("nothing_to_undo", "You have nothing to undo on this board.")
        case _:
            if stroke := _stroke_to_rewind(session, session.history.redoable(), user):
                return [Redone(user), *rewind(session, stroke, user, "redo")]
            raise Refusal("nothing_to_redo", "You have nothing to redo on this board.")


def replace_board(session: Session, user: str, command: commands.Replacing) -> Sequence[Event]:
    board: PackedGrid
    match command:
        case commands.Replace(board):
            board.check()
        case commands.Resize(width, height):
            board = session.grid.resized(width, height).pack()
        case _:
            board = session.grid.cleared().pack()
    return [Replaced(board, user)]


def _paint(session: Session, user: str, paint: commands.Paint) -> Painted:
    session.grid.check_inside(paint.cells)
    spared = set(session.grid.ends) if paint.tile == WALL else set()
    cells = tuple(cell for cell in paint.cells if cell not in spared)
    return Painted(cells, paint.tile, user, paint.stroke)


def _place(session: Session, user: str, place: commands.Place) -> list[Event]:
    if not (place.start or place.goals):
        raise Refusal("bad_request", "Give a start, goals or both.")
    grid = session.grid
    grid = replace(grid, start=place.start or grid.start, goals=place.goals or grid.goals)
    grid.check_ends()
    stroke = place.stroke or session.next_stroke
    placed = Placed(grid.start, grid.goals, user, stroke)
    # Someone may have walled the tile a moment ago. As with strokes, the later one wins.
    walls = grid.walled_ends
    return [Painted(walls, OPEN, user, stroke), placed] if walls else [placed]


def _stroke_to_rewind(session: Session, changes: Sequence[Change], user: str) -> list[Change]:
    stroke = last_stroke(changes, user)
    if stroke and stroke[-1].board:  # The maze may have been restricted since.
        session.access.require(user, "replace")
    return stroke
