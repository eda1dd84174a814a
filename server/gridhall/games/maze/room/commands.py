"""What people may ask of a maze."""

from typing import Annotated, ClassVar

from msgspec import Meta, Struct

from gridhall.games.maze.grid import MAX_COST, MAX_GOALS, MAX_SIDE, WALL, PackedGrid
from gridhall.games.maze.lesson.lanes import MOST_LANES
from gridhall.games.maze.lesson.notices import NOTICES
from gridhall.games.maze.room.access import Right
from gridhall.rooms.kind import Command, Point

MAX_STROKE = 16_384

Side = Annotated[int, Meta(ge=2)]
# A maximum length is checked before the array is built, so an enormous one costs nothing.
Rows = Annotated[tuple[str, ...], Meta(max_length=MAX_SIDE)]
Cells = Annotated[tuple[Point, ...], Meta(min_length=1, max_length=MAX_STROKE)]
Goals = Annotated[tuple[Point, ...], Meta(min_length=1, max_length=MAX_GOALS)]
StrokeId = Annotated[str, Meta(max_length=32)]
Title = Annotated[str, Meta(max_length=80)]
User = Annotated[str, Meta(min_length=1, max_length=64)]
Speed = Annotated[float, Meta(ge=0, le=1e9)]


class Settings(Struct, frozen=True, forbid_unknown_fields=True):
    width: Side | None = None
    height: Side | None = None
    rows: Rows | None = None
    board: PackedGrid | None = None
    title: Title = ""
    algorithm: str = "bfs"
    listed: bool = False
    restricted: bool = False
    diagonal: bool = False
    live: bool = False
    board_locked: bool = False
    playhead_locked: bool = False


class MazeCommand(Command, frozen=True):
    needs: ClassVar[Right]


class Drawing(MazeCommand, frozen=True):
    needs = "draw"


class Paint(Drawing, frozen=True, tag="paint"):
    gathered = True
    cells: Cells
    tile: Annotated[int, Meta(ge=WALL, le=MAX_COST)]
    stroke: StrokeId | None = None


class Place(Drawing, frozen=True, tag="place"):
    """Move the start, the goals or both."""

    start: Point | None = None
    goals: Goals | None = None
    stroke: StrokeId | None = None
    add_goal: Point | None = None
    remove_goal: Point | None = None
    """With `add_goal`, it moves that goal. Neither touches what others do to the rest."""


class Undo(Drawing, frozen=True, tag="undo"):
    slow = True


class Redo(Drawing, frozen=True, tag="redo"):
    slow = True


class Replacing(MazeCommand, frozen=True):
    needs = "replace"
    slow = True


class Replace(Replacing, frozen=True, tag="replace"):
    board: PackedGrid


class Clear(Replacing, frozen=True, tag="clear"):
    pass


class Resize(Replacing, frozen=True, tag="resize"):
    width: Side
    height: Side


class Retitle(MazeCommand, frozen=True, tag="retitle"):
    needs = "replace"

    title: Title


class Watching(MazeCommand, frozen=True):
    needs = "solve"


class Solve(Watching, frozen=True, tag="solve"):
    seq_alias = "run"

    algorithm: str
    diagonal: bool = False
    speed: Speed = 10


class Runner(Struct, frozen=True):
    """A built-in solver, or else a user's entry of that name."""

    algorithm: str | None = None
    user: User | None = None
    name: Title | None = None


class Race(Watching, frozen=True, tag="race"):
    seq_alias = "run"

    lanes: Annotated[tuple[Runner, ...], Meta(min_length=1, max_length=MOST_LANES)]
    diagonal: bool = False
    speed: Speed = 10


class Stop(Watching, frozen=True, tag="stop"):
    run: int


class Cue(Watching, frozen=True, tag="cue"):
    """Move the playhead. What is left out carries on."""

    run: int
    playing: bool | None = None
    step: Annotated[int, Meta(ge=0, lt=1 << 32)] | None = None
    speed: Speed | None = None


class Live(Watching, frozen=True, tag="live"):
    on: bool
    algorithm: str | None = None
    diagonal: bool | None = None


class Managing(MazeCommand, frozen=True):
    needs = "manage"
    players_only = False  # The owner is the owner while watching, too.


class Configure(Managing, frozen=True, tag="configure"):
    listed: bool | None = None
    restricted: bool | None = None
    board_locked: bool | None = None
    playhead_locked: bool | None = None


class Revoke(Managing, frozen=True, tag="revoke"):
    pass


class HandPen(Managing, frozen=True, tag="hand_pen"):
    user: User | None


class Remove(Managing, frozen=True, tag="remove"):
    slow = True

    user: User
    revert: bool = False


class Readmit(Managing, frozen=True, tag="readmit"):
    user: User


class SaveVersion(Managing, frozen=True, tag="save_version"):
    slow = True
    seq_alias = "version"

    name: Title = ""


class DeleteVersion(Managing, frozen=True, tag="delete_version"):
    version: int


class RestoreVersion(Managing, frozen=True, tag="restore_version"):
    slow = True

    version: int


class AskClass(Managing, frozen=True, tag="ask_class"):
    seq_alias = "question"

    run: int


class CloseEntries(Managing, frozen=True, tag="close_entries"):
    closed: bool


class RemoveEntry(Command, frozen=True, tag="remove_entry"):
    """For its author, and for the owner."""

    players_only = False

    user: User
    name: Title


COMMANDS = (
    *(Paint, Place, Undo, Redo, Replace, Clear, Resize, Retitle),
    *(Solve, Race, Stop, Cue, Live),
    *(AskClass, CloseEntries, RemoveEntry, *NOTICES),
    *(Configure, Revoke, HandPen, Remove, Readmit),
    *(SaveVersion, DeleteVersion, RestoreVersion),
)
