"""Judging the commands that change the board."""

from collections.abc import Sequence

from msgspec.structs import replace

from gridhall.games.maze.grid import MAX_GOALS, OPEN, WALL, PackedGrid
from gridhall.games.maze.room import commands
from gridhall.games.maze.room.events import Painted, Placed, Replaced
from gridhall.games.maze.room.state import Session
from gridhall.games.maze.room.undoing import redo, undo
from gridhall.rooms.kind import Event, Point
from gridhall.wire.refusal import Refusal


def draw(session: Session, user: str, command: commands.Drawing) -> Sequence[Event]:
    match command:
        case commands.Paint():
            return [_paint(session, user, command)]
        case commands.Place():
            return _place(session, user, command)
        case commands.Undo():
            return undo(session, user)
        case _:
            return redo(session, user)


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
    if not (place.start or place.goals or place.add_goal or place.remove_goal):
        raise Refusal("bad_request", "Give a start, goals or both.")
    grid = session.grid
    goals = _goals(place.goals or grid.goals, place.add_goal, place.remove_goal)
    grid = replace(grid, start=place.start or grid.start, goals=goals)
    grid.check_ends()
    stroke = place.stroke or session.next_stroke
    placed = Placed(grid.start, grid.goals, user, stroke)
    # Someone may have walled the tile a moment ago. As with strokes, the later one wins.
    walls = grid.walled_ends
    return [Painted(walls, OPEN, user, stroke), placed] if walls else [placed]


def _goals(goals: tuple[Point, ...], add: Point | None, remove: Point | None) -> tuple[Point, ...]:
    if remove and remove not in goals:
        raise Refusal("stale", "Someone has just moved that goal.")
    at = goals.index(remove) if remove else len(goals)
    goals = (*goals[:at], *([add] if add else []), *goals[at + 1 :])
    if not goals:
        raise Refusal("bad_request", "A maze needs at least one goal.")
    if len(goals) > MAX_GOALS:
        raise Refusal("too_large", "A maze can have {most} goals at most.", most=MAX_GOALS)
    return goals
