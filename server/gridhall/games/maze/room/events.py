"""What a maze's log records."""

from typing import Literal, TypeAlias

from msgspec import UNSET, UnsetType

from gridhall.games.maze.grid import PackedGrid
from gridhall.games.maze.lesson.events import LESSON_EVENTS
from gridhall.games.maze.lesson.lanes import Lane
from gridhall.rooms.kind import Event, Point

Via: TypeAlias = Literal["undo", "redo", "revert", "restore"]
Kept: TypeAlias = Literal["blocked", "covered", "forgotten"]
"""Why some of what was to be taken back has stayed."""
Leftovers: TypeAlias = tuple[Kept, ...] | UnsetType
"""Every rewind has them, if only none, except those that the first release logged."""


class Opened(Event, frozen=True, tag="opened"):
    slow = True

    owner: str
    grid: PackedGrid
    algorithm: str
    listed: bool
    title: str = ""
    restricted: bool = False
    imported: bool = False
    switches: tuple[str, ...] | UnsetType = UNSET
    """Those of `diagonal`, `live`, `board_locked` and `playhead_locked` that start on."""


class Painted(Event, frozen=True, tag="painted", omit_defaults=True):
    cells: tuple[Point, ...]
    tile: int
    user: str
    stroke: str | None = None
    via: Via | None = None


class Placed(Event, frozen=True, tag="placed", omit_defaults=True):
    needs_snapshot = True

    start: Point
    goals: tuple[Point, ...]
    user: str
    stroke: str | None = None
    via: Via | None = None


class Replaced(Event, frozen=True, tag="replaced", omit_defaults=True):
    slow = True
    needs_snapshot = True

    board: PackedGrid
    user: str
    via: Via | None = None


Edit: TypeAlias = Painted | Placed | Replaced


class Undone(Event, frozen=True, tag="undone", omit_defaults=True):
    """The user's last stroke leaves the history.

    What that does to the board follows as edits, so no log depends on how much history is kept.
    """

    slow = True

    user: str
    kept: Leftovers = UNSET


class Redone(Event, frozen=True, tag="redone", omit_defaults=True):
    slow = True

    user: str
    kept: Leftovers = UNSET


class Retitled(Event, frozen=True, tag="retitled", omit_defaults=True):
    title: str
    user: str
    via: Via | None = None


class VersionSaved(Event, frozen=True, tag="version_saved"):
    """The maze as it stands is kept. The version's id is this event's seq."""

    slow = True

    label: str


class VersionDeleted(Event, frozen=True, tag="version_deleted"):
    version: int


class Solving(Event, frozen=True, tag="solving", omit_defaults=True):
    """A run begins. Its id is this event's seq."""

    algorithm: str
    version: int
    diagonal: bool
    revision: int
    began: int
    speed: float
    user: str
    lanes: tuple[Lane, ...] = ()


class Stopped(Event, frozen=True, tag="stopped"):
    """The run ends, with no edit."""

    user: str


class Cued(Event, frozen=True, tag="cued"):
    run: int
    step: int
    since: int
    speed: float
    playing: bool
    user: str


class Switched(Event, frozen=True, tag="switched"):
    live: bool
    user: str


class AccessEvent(Event, frozen=True):
    changes_roles = True


class Configured(AccessEvent, frozen=True, tag="configured"):
    listed: bool
    restricted: bool = False
    board_locked: bool = False
    playhead_locked: bool = False


class Admitted(AccessEvent, frozen=True, tag="admitted"):
    user: str


class Revoked(AccessEvent, frozen=True, tag="revoked"):
    pass


class Handed(AccessEvent, frozen=True, tag="handed"):
    pen: str | None


class Removed(AccessEvent, frozen=True, tag="removed", omit_defaults=True):
    slow = True

    user: str
    reverted: bool
    kept: Leftovers = UNSET
    version: int | None = None
    """One to go back to instead, if something was kept."""


class Readmitted(AccessEvent, frozen=True, tag="readmitted"):
    user: str


EVENTS = (
    *(Opened, Painted, Placed, Replaced, Undone, Redone, Retitled),
    *(VersionSaved, VersionDeleted),
    *(Solving, Stopped, Cued, Switched),
    *LESSON_EVENTS,
    *(Configured, Admitted, Revoked, Handed, Removed, Readmitted),
)
