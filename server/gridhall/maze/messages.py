"""What people may ask of a maze, and what its log records."""

from typing import Annotated

from msgspec import Meta, Struct

from gridhall.kind import Command, Event, Point
from gridhall.maze.grid import MAX_COST, MAX_GOALS, MAX_SIDE, WALL, PackedGrid

MAX_STROKE = 16_384

Side = Annotated[int, Meta(ge=2)]
# A maximum length is checked before the array is built, so an enormous one costs nothing.
Rows = Annotated[tuple[str, ...], Meta(max_length=MAX_SIDE)]
Cells = Annotated[tuple[Point, ...], Meta(min_length=1, max_length=MAX_STROKE)]
Goals = Annotated[tuple[Point, ...], Meta(min_length=1, max_length=MAX_GOALS)]


class Settings(Struct, frozen=True, forbid_unknown_fields=True):
    width: Side | None = None
    height: Side | None = None
    rows: Rows | None = None
    algorithm: str = "bfs"
    listed: bool = False


class Paint(Command, frozen=True, tag="paint"):
    cells: Cells
    tile: Annotated[int, Meta(ge=WALL, le=MAX_COST)]


class Place(Command, frozen=True, tag="place"):
    """Move the start, the goals or both."""

    start: Point | None = None
    goals: Goals | None = None


class Solve(Command, frozen=True, tag="solve"):
    seq_alias = "run"

    algorithm: str
    diagonal: bool = False
    speed: Annotated[float, Meta(ge=0, le=1e9)] = 10


class Configure(Command, frozen=True, tag="configure"):
    players_only = False  # The owner is the owner while watching, too.

    listed: bool


class Opened(Event, frozen=True, tag="opened"):
    owner: str
    grid: PackedGrid
    algorithm: str
    listed: bool


class Painted(Event, frozen=True, tag="painted"):
    cells: tuple[Point, ...]
    tile: int
    user: str


class Placed(Event, frozen=True, tag="placed"):
    start: Point
    goals: tuple[Point, ...]
    user: str


class Solving(Event, frozen=True, tag="solving"):
    """A run begins. Its id is this event's seq."""

    algorithm: str
    version: int
    diagonal: bool
    revision: int
    began: int
    speed: float
    user: str


class Configured(Event, frozen=True, tag="configured"):
    listed: bool
