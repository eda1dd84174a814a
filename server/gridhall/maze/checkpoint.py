"""A session as bytes, so that loading a maze costs its size and not its age."""

from msgspec import Struct, msgpack
from msgspec.structs import asdict

from gridhall.maze.grid import PackedGrid
from gridhall.maze.run import Playhead, Run
from gridhall.maze.session import Session


class Checkpoint(Struct, frozen=True, tag_field="version", tag=1):
    """Kept for good: a field may be added with a default, and anything else is a new version."""

    owner: str
    grid: PackedGrid
    algorithm: str
    listed: bool
    revision: int
    run: Run | None
    playhead: Playhead


def save(session: Session) -> bytes:
    fields = asdict(session)
    fields["grid"] = session.grid.pack()
    return msgpack.encode(Checkpoint(**fields))


def restore(data: bytes) -> Session:
    fields = asdict(msgpack.decode(data, type=Checkpoint))
    fields["grid"] = fields["grid"].unpack()
    return Session(**fields)
