"""Shows a maze's owner its versions, and who has edited it."""

import asyncio
from collections.abc import Awaitable, Mapping
from typing import Any

from gridhall.games.maze.room.state import Session
from gridhall.games.maze.room.versions import Version
from gridhall.rooms.extension import Extension, ExtensionRequest
from gridhall.rooms.member import Member


class ListVersions(ExtensionRequest, frozen=True, tag="versions"):
    pass


class ShowVersion(ExtensionRequest, frozen=True, tag="version"):
    version: int


class ListEditors(ExtensionRequest, frozen=True, tag="editors"):
    pass


class Archive(Extension):
    requests = (ListVersions, ShowVersion, ListEditors)

    def handle(self, member: Member, request: ExtensionRequest) -> Awaitable[Mapping[str, Any]]:
        session: Session = self.room.copy.state
        session.access.require(member.peer.user, "manage")
        return asyncio.to_thread(_answer, session, request)


def _answer(session: Session, request: ExtensionRequest) -> Mapping[str, Any]:
    match request:
        case ListVersions():
            return {"versions": list(map(_summary, reversed(session.versions.kept)))}
        case ShowVersion(id):
            return {"board": session.versions[id].picture.pack()}
        case _:
            authors = reversed(session.authors.by_user.items())
            return {
                "editors": [{"user": user, "time": each.time or None} for user, each in authors]
            }


def _summary(version: Version) -> dict[str, Any]:
    picture = version.picture
    told = {
        name: getattr(version, name) for name in ("id", "why", "name", "time", "title", "authors")
    }
    return told | {"width": picture.width, "height": picture.height, "preview": picture.preview}
