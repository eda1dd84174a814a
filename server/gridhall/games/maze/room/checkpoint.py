"""A session as bytes, so that loading a maze costs its size and not its age."""

from msgspec import Struct, convert, msgpack
from msgspec.structs import asdict

from gridhall.games.maze.grid import PackedGrid
from gridhall.games.maze.lesson.entries import Entries
from gridhall.games.maze.lesson.question import Question
from gridhall.games.maze.room.access import Access
from gridhall.games.maze.room.authors import Authors
from gridhall.games.maze.room.history import BUDGET, History
from gridhall.games.maze.room.run import Playhead, Run
from gridhall.games.maze.room.state import Session
from gridhall.games.maze.room.versions import Picture, Versions


class Checkpoint(Struct, frozen=True, tag_field="version", tag=1):
    """Kept for good: a field may be added with a default, and anything else is a new version."""

    board: PackedGrid
    access: Access
    algorithm: str
    diagonal: bool
    live: bool
    title: str
    used: bool
    seq: int
    revision: int
    run: Run | None
    playhead: Playhead
    history: History
    authors: Authors | None = None
    versions: Versions = Versions()
    now: int = 0
    entries: Entries = Entries()
    question: Question | None = None


def save(session: Session) -> bytes:
    fields = {name: getattr(session, name) for name in Checkpoint.__struct_fields__}
    return msgpack.encode(Checkpoint(**fields), enc_hook=Picture.pack)


def restore(data: bytes) -> Session:
    saved = msgpack.decode(data, type=Checkpoint, dec_hook=_picture)
    fields = asdict(saved)
    fields["authors"] = saved.authors or _authors_in_history(saved)
    return Session(fields.pop("board").unpack(), packed=saved.board, **fields)


def _picture(_type: type, board: object) -> Picture:
    return Picture(convert(board, PackedGrid))


def _authors_in_history(saved: Checkpoint) -> Authors:
    """The first release kept no list of them."""
    authors = Authors({saved.access.owner: saved.title})
    for change in saved.history.done:
        authors.note_edit(change.user, change.seq, 0)
    if saved.history.weight > BUDGET // 2:  # It may have been full.
        authors.note_forgotten(list(authors.by_user))
    return authors
