"""Judging the owner's commands, and the showing of a key."""

from collections.abc import Sequence

from msgspec.structs import asdict

from gridhall.games.maze.lesson.events import EntryRemoved
from gridhall.games.maze.room import commands, events
from gridhall.games.maze.room.access import Access
from gridhall.games.maze.room.state import Session
from gridhall.games.maze.room.undoing import revert
from gridhall.games.maze.room.versions import SAVED, Picture
from gridhall.rooms.kind import Event, Join
from gridhall.runtime.text import clean_text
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
        case commands.SaveVersion(name):
            return [_save(session, clean_text(name))]
        case commands.DeleteVersion(version):
            return [events.VersionDeleted(session.versions[version].id)]
        case commands.RestoreVersion(version):
            return _restore(session, version)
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
    if remove.revert:
        entries = session.entries.kept
        removal += (EntryRemoved(user, each.name) for each in entries if each.user == user)
    return [*removal, *(revert(session, user) if remove.revert else [events.Removed(user, False)])]


def _save(session: Session, name: str) -> Event:
    version = session.as_version(session.seq + 1, "saved", Picture(session.board), name)
    if not SAVED.holds([*session.versions.within(SAVED), version]):
        raise Refusal(
            "too_large",
            "A maze keeps up to {most} saved versions, and {mib} MiB of them. Delete one first.",
            most=SAVED.count,
            mib=SAVED.weight >> 20,
        )
    return events.VersionSaved(name)


def _restore(session: Session, id: int) -> list[Event]:
    version, owner = session.versions[id], session.access.owner
    restored: list[Event] = [events.Replaced(version.picture.pack(), owner, "restore")]
    if version.title != session.title:
        restored.append(events.Retitled(version.title, owner, "restore"))
    return restored
