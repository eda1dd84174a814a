"""The state of a maze that people draw together."""

from typing import Self

from msgspec import Struct, field
from msgspec.structs import replace

from gridhall.games.maze.grid import Grid, PackedGrid
from gridhall.games.maze.lesson.entries import Entries
from gridhall.games.maze.lesson.question import Question
from gridhall.games.maze.room.access import Access
from gridhall.games.maze.room.authors import Authors
from gridhall.games.maze.room.history import History
from gridhall.games.maze.room.run import Playhead, Run
from gridhall.games.maze.room.versions import Picture, Version, Versions, Why


class Session(Struct):
    """Every field but the history and the authors is immutable, so copies share them."""

    grid: Grid
    access: Access
    algorithm: str
    """The solver to offer first: the one last run."""
    authors: Authors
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
    versions: Versions = Versions()
    entries: Entries = Entries()
    question: Question | None = None
    now: int = 0
    """The time of the log's latest entry."""
    packed: PackedGrid | None = None
    """The grid as it arrived, until a tile changes. Packing a large one takes long."""
    old_rewind: bool = False
    """Whether the last undo, redo or revert was the first release's, and so are its edits."""

    @property
    def board(self) -> PackedGrid:
        return self.packed or self.grid.pack()

    @property
    def next_stroke(self) -> str:
        """An id that makes the next command's edits one stroke."""
        return f"@{self.seq}"

    @property
    def is_asking(self) -> bool:
        """Whether a question waits to be revealed. Only the owner may disturb it."""
        return self.question is not None and self.question.answers is None

    @property
    def traces(self) -> frozenset[str]:
        """The names of the stored traces that can still be played."""
        current = [each.trace for each in self.entries.kept if each.revision == self.revision]
        racing = [lane.trace for lane in self.run.lanes if lane.trace] if self.run else []
        return frozenset(current + racing)

    def copy(self) -> Self:
        return replace(self, history=self.history.copy(), authors=self.authors.copy())

    def date(self, now: int) -> None:
        self.now = now

    def without_past(self) -> Self:
        return replace(self, history=History(), versions=Versions(), entries=Entries())

    def as_version(self, id: int, why: Why, picture: Picture, name: str = "") -> Version:
        last = next(reversed(self.authors.by_user.values()), None)
        time = last.time if last and last.time and why != "saved" else self.now
        authors = self.versions.authors
        return Version(id, why, name, time, authors, self.title, picture, picture.weight)
