"""Puts a script's steps to a server, and notes what comes back.

The server starts with recorded guests and a recorded secret, and requests have fixed ids, so
users, room codes, keys and digests are the same every time.
"""

import asyncio
import sys
from contextlib import AsyncExitStack, asynccontextmanager
from functools import partial
from itertools import count
from typing import NamedTuple

from tests.released.keyspace import GLOBAL
from tests.support.client import Client, open_socket
from tests.support.waiting import PATIENCE, eventually

FLAGS = ("--no-rate-limits", "--keep-unused-hours", 0)
RESTART = "restart"
EARLIER = "the key last given out in this room"
ROOMLESS = {
    *("hello", "rename", "names", "ping", "create", "list", "seek", "unseek"),
    *("read_record", "read_maze", "generate_maze"),
}


class Step(NamedTuple):
    who: str
    verb: str
    """A request's type, or the name of a method of `Visit`."""
    fields: dict


class Actor:
    """`ada.move(at=[7, 7])` is a step. In a step's fields, an actor stands for their user."""

    def __init__(self, name):
        self.name = name

    def ask(self, verb, /, **fields):
        return Step(self.name, verb, fields)

    def __getattr__(self, verb):
        return partial(self.ask, verb)


def halves(steps):
    """Those before RESTART and those after."""
    cut = steps.index(RESTART) if RESTART in steps else len(steps)
    return steps[:cut], steps[cut + 1 :]


class Stage:
    def __init__(self, server, redis, guests, rooms):
        self.server, self.redis, self.guests = server, redis, guests
        self.rooms = rooms
        """For each label, the `room`, its last `key`, and whether it is `timed`."""

    @asynccontextmanager
    async def visit(self, label, half=0):
        async with AsyncExitStack() as stack:
            yield Visit(self, label, half, stack)

    async def play(self, scene, half):
        """What was said in each room. The second half begins with what is stored."""
        said = {}
        if half:
            async with self.visit("lists") as visit:
                said["lists"] = [line for who in self.guests for line in await visit.mine(who)]
        for label, steps in scene.items():
            async with self.visit(label, half) as visit:
                lines = [{"stored": await visit.watch()}] if visit.room else []
                lines += [await visit.take(step) for step in halves(steps)[half]]
                said[label] = lines + await visit.pushed()
        return said


class Visit:
    """One room's steps, on connections of their own."""

    def __init__(self, stage, label, half, stack):
        self._stage, self._stack, self._clients = stage, stack, {}
        self._ids = (f"{label} {half}.{number}" for number in count())
        self.known = stage.rooms.setdefault(label, {})

    @property
    def room(self):
        return self.known.get("room")

    async def client(self, who):
        if who not in self._clients:
            client = self._clients[who] = Client(await open_socket(self._stage.server.url))
            self._stack.push_async_callback(client.close)
            if guest := self._stage.guests.get("watcher" if who == "onlooker" else who):
                await client.hello(token=guest["token"])
        return self._clients[who]

    async def watch(self):
        return await (await self.client("watcher")).join(self.room, "spectator")

    async def snapshot(self):
        """Taken on another connection, so that the watcher gets only what is pushed."""
        onlooker = await self.client("onlooker")
        await onlooker.ok("join", room=self.room, role="spectator")
        await onlooker.ok("leave", room=self.room)
        return [each for each in onlooker.received if each["type"] == "snapshot"][-1]

    async def catch_up(self):
        """A snapshot, once the watcher has been sent all that led to it."""
        last, watcher = await self.snapshot(), await self.client("watcher")
        wanted = {"room": self.room, "seq": last["seq"]}.items()
        await eventually(lambda: any(wanted <= each.items() for each in watcher.received))
        return last

    async def pushed(self):
        """The events and snapshots that the watcher was sent, and how the room now stands."""
        if not self.room:
            return []
        last, watcher = await self.catch_up(), await self.client("watcher")
        await watcher.ok("leave", room=self.room)
        messages = [each for each in watcher.received if each["type"] in ("event", "snapshot")]
        # A stall of the machine is an outage too, so a credit counts only where it is awaited.
        messages = [each for each in messages[1:] if each.get("name") != "credited"]
        return [*({"pushed": each} for each in messages), {"finally": last}]

    async def take(self, step):
        who, verb, fields = step
        if who == "mover":
            state = (await self.snapshot())["state"]
            user = state["players"][state["turn"]]
            who = next(name for name, each in self._stage.guests.items() if each["user"] == user)
        fields = {name: self._filled_in(value) for name, value in fields.items()}
        act = getattr(self, f"_{verb}", partial(self._request, verb))
        return {"who": who, verb: fields, "got": await act(await self.client(who), **fields)}

    async def mine(self, who):
        pages = []
        while not pages or pages[-1]["more"]:
            pages.append(
                await self._request("list", await self.client(who), shelf="mine", page=len(pages))
            )
        return [{"who": who, "stored": entry} for page in pages for entry in page["rooms"]]

    def _filled_in(self, value):
        if isinstance(value, list):
            return [self._filled_in(each) for each in value]
        if isinstance(value, Actor):
            return self._stage.guests[value.name]["user"]
        return self.known["key"] if value == EARLIER else value

    async def _request(self, type, client, /, **fields):
        place = {} if type in ROOMLESS else {"room": self.room}
        answer = await client.ask(type, **{"id": next(self._ids)} | place | fields)
        if type == "create":
            self.known.update(room=answer["room"], timed="clock" in fields.get("settings", {}))
            await self.watch()
        elif type == "key":
            self.known["key"] = answer["key"]
        return answer

    # The steps that are not plain requests.

    async def _hears(self, client, having="type", **fields):
        return await client.expect(where=lambda message: message[having], **fields)

    async def _misses(self, client, user):
        return await client.expect("presence", lambda presence: list(presence["gone"]) == [user])

    async def _insists(self, client, type):
        id = next(self._ids)

        async def granted():
            answer = await client.ask(type, id=id, room=self.room)
            return answer["type"] == "ok" and answer

        return await eventually(granted, type)

    async def _finds(self, client, shelf):
        async def listed():
            rooms = (await client.ok("list", shelf=shelf))["rooms"]
            return next((each for each in rooms if each["room"] == self.room), None)

        return await eventually(listed, f"the room to be among the {shelf}")

    async def _follows(self, client, previous):
        before = await client.join(self._stage.rooms[previous]["room"], "spectator")
        await client.ok("leave", room=before["room"])
        client.received.clear()
        self.known["room"] = before["state"]["next"]
        return await self.watch()

    async def _outage(self, client):
        """To the next heartbeat, it looks as if no node had reached Redis for a long time."""
        await client.next_millisecond()
        self._stage.redis.client.hincrby(GLOBAL, "beat", -2000 * PATIENCE)

    async def _checkpoint(self, _client):
        seq, redis = (await self.snapshot())["seq"], self._stage.redis.client
        [head] = redis.keys(f"*:room:{self.room}")
        await eventually(lambda: redis.hget(head, "saved") == b"%d" % seq, "a checkpoint")

    async def _deletes(self, _client):
        words = ("rooms", "delete", self.known.pop("room"), "--redis-url", self._stage.redis.url)
        program = (sys.executable, *self._stage.server.program)
        return await (await asyncio.create_subprocess_exec(*program, *words)).wait()
