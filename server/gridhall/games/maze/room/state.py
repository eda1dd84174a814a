"""A maze that people draw together: its state, and how events change it."""

from typing import Self

from msgspec import Struct, field
from msgspec.structs import replace

from gridhall.games.maze.grid import Grid, PackedGrid
from gridhall.games.maze.room import events
from gridhall.games.maze.room.access import Access
from gridhall.games.maze.room.history import Change, History, pack_points
from gridhall.games.maze.room.run import Playhead, Run
from gridhall.rooms.kind import Event


class Session(Struct):
    """Every field but the history is immutable, so copies share them."""

    grid: Grid
    access: Access
    algorithm: str
    """The solver to offer first: the one last run."""
    diagonal: bool = False
    live: bool = False
    title: str = ""
    used: bool = False
    seq: int = 1
    revision: int = 1
    """The seq of the last event that edited the grid."""
    run: Run | None = None
    playhead: Playhead = Playhead()
    history: History = field(default_factory=History)
    packed: PackedGrid | None = None
    """The grid as it arrived, until a tile changes. Packing a large one takes long."""

    @property
    def board(self) -> PackedGrid:
        return self.packed or self.grid.pack()

    @property
    def next_stroke(self) -> str:
        """An id that makes the next command's edits one stroke."""
        return f"@{self.seq}"

    def copy(self) -> Self:
        return replace(self, history=self.history.copy())


def start(opened: events.Opened) -> Session:
    return Session(
        opened.grid.unpack(),
        Access(opened.owner, opened.listed, opened.restricted),
        opened.algorithm,
        title=opened.title,
        used=opened.imported or opened.listed,
        packed=opened.grid,
    )


def apply(session: Session, event: Event, seq: int) -> None:
    session.seq, session.used = seq, True
    match event:
        case events.Painted() | events.Placed() | events.Replaced():
            _edit(session, event, seq)
        case events.Undone(user):
            session.history.undo(user)
        case events.Redone(user):
            session.history.redo(user)
        case events.Retitled(title):
            session.title = title
        case events.Solving():
            session.algorithm, session.diagonal = event.algorithm, event.diagonal
            session.run = Run(seq, event.algorithm, event.version, event.diagonal, event.user)
            session.playhead = Playhead(step=1, since=event.began, speed=event.speed)
        case events.Cued():
            session.playhead = Playhead(event.step, event.since, event.speed, event.playing)
        case events.Switched(live):
            session.live = live
        case events.AccessEvent():
            session.access = session.access.after(event)
            if isinstance(event, events.Removed) and event.reverted:
                session.history.revert(event.user)


def _edit(session: Session, edit: events.Edit, seq: int) -> None:
    grid, packed = session.grid, None
    match edit:
        case events.Painted(cells, tile):
            rows = grid.rows
            tiles = bytes([rows[y][x] for x, y in cells])
            change = Change(seq, edit.user, edit.stroke, pack_points(cells), tiles)
            grid = grid.painted(cells, tile)
        case events.Placed(start, goals):
            change = Change(seq, edit.user, edit.stroke, ends=grid.ends)
            grid = replace(grid, start=start, goals=goals)
            packed = session.packed and replace(session.packed, start=start, goals=goals)
        case events.Replaced(board):
            change = Change(seq, edit.user, None, board=session.board)
            grid, packed = board.unpack(), board
    if change.cells or change.ends or change.board:
        session.history.record(change, edit.via)
    session.grid, session.packed, session.revision, session.run = grid, packed, seq, None
