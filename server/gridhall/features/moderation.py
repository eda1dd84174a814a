"""What a moderator can do. Each act is recorded before it is done, so none goes unrecorded."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import Annotated, Literal

from msgspec import Meta
from msgspec.structs import replace

from gridhall.features.chat import TOPIC
from gridhall.features.ratings.profiles import PAGE_SIZE, Page
from gridhall.features.users.names import UserId, given_name, no_such_user
from gridhall.features.users.sessions import Sessions
from gridhall.net.router import Call, Caller, Fields, Route
from gridhall.rooms.codes import is_code, no_such_room
from gridhall.rooms.extension import Rooms
from gridhall.rooms.heartbeat import Heartbeat
from gridhall.runtime.text import clean_text
from gridhall.store.accounts import Change
from gridhall.store.acts import Act
from gridhall.store.chats import DELETION
from gridhall.store.keys import RoomKeys
from gridhall.store.node_messages import NodeMessage
from gridhall.store.store import Store
from gridhall.wire.refusal import Refusal

_SANCTIONS = {
    "mute": {"muted": "1"},
    "unmute": {"muted": ""},
    "ban": {"banned": "1"},
    "unban": {"banned": ""},
}


class Moderate(Call, frozen=True, kw_only=True):
    reason: Annotated[str, Meta(max_length=200)] = ""


class ModerateUser(Moderate, frozen=True, tag="moderate_user"):
    user: UserId
    act: Literal["reset_name", "mute", "unmute", "ban", "unban"]


class ModerateRoom(Moderate, frozen=True, tag="moderate_room"):
    room: str
    act: Literal["unlist", "relist", "delete_room"]


class DeleteLine(Moderate, frozen=True, tag="delete_line"):
    room: str
    time: Annotated[int, Meta(ge=1, le=1 << 53)]


class ListActs(Call, frozen=True, tag="moderation_log"):
    page: Page = 0


@dataclass(eq=False)
class Moderation:
    store: Store
    sessions: Sessions
    heartbeat: Heartbeat
    rooms: Rooms
    delete_room: Callable[[str], Awaitable[object]]

    @property
    def routes(self) -> list[Route]:
        acts: list[Route] = [(ModerateUser, self._user), (ModerateRoom, self._room)]
        return [*acts, (DeleteLine, self._line), (ListActs, self._log)]

    async def _user(self, caller: Caller, asked: ModerateUser) -> Fields:
        act, user = await self._begin(caller, asked.act, asked.reason), asked.user
        if (record := await self.store.guests.read(user)) is None:
            raise no_such_user()
        if record.moderator:
            raise Refusal("not_allowed", "Only the operator can act against a moderator.")
        resets = asked.act == "reset_name"
        await self.store.acts.record(replace(act, user=user, text=record.name if resets else None))
        fields = {"name": given_name(user, bool(record.login))} if resets else _SANCTIONS[asked.act]
        await self.store.accounts.change(user, Change(fields=fields))
        if "banned" in fields:
            await self.store.ratings.set_ranked(user, asked.act == "unban")
        await self.sessions.refresh(user)
        return {}

    async def _room(self, caller: Caller, asked: ModerateRoom) -> Fields:
        act = await self._begin(caller, asked.act, asked.reason)
        if not is_code(asked.room) or not await self.store.logs.read(RoomKeys(asked.room), 0):
            raise no_such_room()
        await self.store.acts.record(replace(act, room=asked.room))
        await self.store.acts.set_listed(asked.room, asked.act == "relist")
        if asked.act == "delete_room":
            await self.delete_room(asked.room)
        return {}

    async def _line(self, caller: Caller, asked: DeleteLine) -> Fields:
        act = await self._begin(caller, "delete_line", asked.reason)
        if not is_code(asked.room):
            raise no_such_room()
        copy = await self.rooms.read(RoomKeys(asked.room))
        assert copy
        # A rematch shows the lines of the games before. And a line that is no longer stored may
        # still be on people's screens.
        holders = {asked.room}
        for code in (*copy.kind.earlier(copy.state), asked.room):
            for line in await self.store.chats.lines(RoomKeys(code), asked.time - 1):
                if line.time == asked.time and line.role != DELETION:
                    act = replace(act, user=line.user, text=line.text)
                    holders.add(code)
        await self.store.acts.record(replace(act, room=asked.room))
        for code in holders:
            await self.store.chats.delete(RoomKeys(code), asked.time, NodeMessage("", TOPIC))
        return {}

    async def _log(self, caller: Caller, asked: ListActs) -> Fields:
        await self._begin(caller, "", "")
        acts = await self.store.acts.latest(asked.page * PAGE_SIZE, PAGE_SIZE + 1)
        return {"acts": acts[:PAGE_SIZE], "more": len(acts) > PAGE_SIZE}

    async def _begin(self, caller: Caller, act: str, reason: str) -> Act:
        record = await self.store.guests.visit(caller.token)
        if not (record and record.moderator):
            raise Refusal("not_allowed", "Only a moderator can do that.")
        return Act(time=self.heartbeat.now(), by=caller.user, act=act, reason=clean_text(reason))
