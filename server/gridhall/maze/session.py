"""A maze that people draw together: its state, and how commands and events change it."""

from collections.abc import Sequence

from msgspec import Struct
from msgspec.structs import replace

from gridhall.kind import Command, Context, Event
from gridhall.maze.grid import OPEN, WALL, Grid
from gridhall.maze.messages import (
    Configure,
    Configured,
    Opened,
    Paint,
    Painted,
    Place,
    Placed,
    Settings,
    Solve,
    Solving,
)
from gridhall.maze.run import Playhead, Run
from gridhall.maze.solvers import solver_named
from gridhall.maze.text import read_rows
from gridhall.refusal import Refusal

DEFAULT_SIDE = 20


class Session(Struct):
    """Every field is immutable, so a shallow copy is independent of its original."""

    owner: str
    grid: Grid
    algorithm: str
    """The solver to offer first: the one last run."""
    listed: bool
    revision: int = 1
    """The seq of the last event that edited the grid."""
    run: Run | None = None
    playhead: Playhead = Playhead()


def open_maze(settings: Settings, owner: str, _now: int) -> Opened:
    solver_named(settings.algorithm)
    if settings.rows is None:
        grid = Grid.blank(settings.width or DEFAULT_SIDE, settings.height or DEFAULT_SIDE)
    else:
        grid = read_rows(settings.rows)
        if settings.width not in (None, grid.width) or settings.height not in (None, grid.height):
            raise Refusal("bad_request", "The width and height do not match the rows.")
    return Opened(owner, grid.pack(), settings.algorithm, settings.listed)


def start(opened: Opened) -> Session:
    return Session(opened.owner, opened.grid.unpack(), opened.algorithm, opened.listed)


def decide(session: Session, user: str, command: Command, context: Context) -> Sequence[Event]:
    match command:
        case Paint():
            return [_paint(session.grid, user, command)]
        case Place():
            return _place(session.grid, user, command)
        case Solve(algorithm, diagonal, speed):
            version = solver_named(algorithm).version
            began = context.now
            return [Solving(algorithm, version, diagonal, session.revision, began, speed, user)]
        case Configure(listed):
            if user != session.owner:
                raise Refusal("not_allowed", "Only the maze's owner can change that.")
            return [Configured(listed)]
    return []


def _paint(grid: Grid, user: str, paint: Paint) -> Painted:
    grid.check_inside(paint.cells)
    spared = set(grid.ends) if paint.tile == WALL else set()
    return Painted(tuple(cell for cell in paint.cells if cell not in spared), paint.tile, user)


def _place(grid: Grid, user: str, place: Place) -> list[Event]:
    if not (place.start or place.goals):
        raise Refusal("bad_request", "Give a start, goals or both.")
    placed = Placed(place.start or grid.start, place.goals or grid.goals, user)
    ends = (placed.start, *placed.goals)
    grid.check_inside(ends)
    if len(set(ends)) < len(ends):
        raise Refusal("occupied", "The start and each goal need a tile of their own.")
    # Someone may have walled the tile a moment ago. As with strokes, the later one wins.
    walls = tuple(end for end in ends if grid.tile(end) == WALL)
    return [Painted(walls, OPEN, user), placed] if walls else [placed]


def apply(session: Session, event: Event, seq: int) -> None:
    match event:
        case Painted(cells, tile):
            _edit(session, session.grid.painted(cells, tile), seq)
        case Placed(start, goals):
            _edit(session, replace(session.grid, start=start, goals=goals), seq)
        case Solving():
            session.algorithm = event.algorithm
            session.run = Run(seq, event.algorithm, event.version, event.diagonal, event.user)
            session.playhead = Playhead(step=1, since=event.began, speed=event.speed)
        case Configured(listed):
            session.listed = listed


def _edit(session: Session, grid: Grid, seq: int) -> None:
    session.grid = grid
    session.revision = seq
    session.run = None
