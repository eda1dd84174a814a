"""Judging the owner's commands, and the showing of a key."""

from collections.abc import Sequence

from msgspec.structs import asdict

from gridhall.games.maze.room import commands, events
from gridhall.games.maze.room.access import Access
from gridhall.games.maze.room.rewind import rewind
from gridhall.games.maze.room.state import Session
from gridhall.rooms.kind import Event, Join
from gridhall.wire.refusal import Refusal

MAX_ADMITTED = 10_000
MAX_REMOVED = 1000


def admit(access: Access, user: str, join: Join) -> Sequence[Event]:
    if join.grant != access.grant or user in access.admitted or user in access.removed:
        return []
    if len(access.admitted) >= MAX_ADMITTED:
        raise Refusal("too_large", "A key admits {most} people at most.", most=MAX_ADMITTED)
    return [events.Admitted(user)]


def manage(session: Session, command: commands.Managing) -> Sequence[Event]:
    access = session.access
    match command:
        case commands.Configure():
            switches = {
                name: getattr(access, name) if value is None else value
                for name, value in asdict(command).items()
            }
            return [events.Configured(**switches)]
        case commands.HandPen(user):
            if user in access.removed:
                raise Refusal("bad_request", "That person was removed. Readmit them first.")
            return [events.Handed(user)]
        case commands.Remove():
            return _remove(session, command)
        case commands.Readmit(user):
            return [events.Readmitted(user)]
        case _:
            assert isinstance(command, commands.Revoke)
            return [events.Revoked()]


def _remove(session: Session, remove: commands.Remove) -> list[Event]:
    access, user = session.access, remove.user
    if user == access.owner:
        raise Refusal("bad_request", "The owner cannot be removed.")
    if len(access.removed | {user}) > MAX_REMOVED:
        raise Refusal(
            "too_large",
            "At most {most} people can be removed. Restrict the maze instead.",
            most=MAX_REMOVED,
        )
    removal: list[Event] = [events.Handed(None)] if user == access.pen else []
    removal.append(events.Removed(user, remove.revert))
    if remove.revert:
        changes = [change for change in session.history.undoable() if change.user == user]
        removal += rewind(session, changes, access.owner, "revert")
    return removal
