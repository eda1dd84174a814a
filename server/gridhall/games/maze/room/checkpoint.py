"""A session as bytes, so that loading a maze costs its size and not its age."""

from msgspec import Struct, msgpack

from gridhall.games.maze.grid import PackedGrid
from gridhall.games.maze.room.access import Access
from gridhall.games.maze.room.history import History
from gridhall.games.maze.room.run import Playhead, Run
from gridhall.games.maze.room.state import Session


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


def save(session: Session) -> bytes:
    fields = {name: getattr(session, name) for name in Checkpoint.__struct_fields__}
    return msgpack.encode(Checkpoint(**fields))


def restore(data: bytes) -> Session:
    saved = msgpack.decode(data, type=Checkpoint)
    fields = {name: getattr(saved, name) for name in saved.__struct_fields__ if name != "board"}
    return Session(saved.board.unpack(), packed=saved.board, **fields)
