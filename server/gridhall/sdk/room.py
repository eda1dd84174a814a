"""A joined room: its state, its events, and what can be asked of it."""

import asyncio
from collections import deque
from collections.abc import Callable, Iterable, Sequence
from copy import deepcopy
from typing import Any, Literal, Self, TypeAlias

from gridhall.sdk.connection import Connection, Message
from gridhall.sdk.entries import post_entry
from gridhall.sdk.event import Event, event_from
from gridhall.sdk.kinds import KINDS, UNDERSTOOD, Kind

Colour: TypeAlias = Literal["black", "white"]
Role: TypeAlias = Literal["player", "spectator"]

MAX_UNREAD = 10_000


class Room:
    """Made by `Client.join` and `Client.create`. Iterate over it for its events."""

    def __init__(self, connection: Connection, code: str) -> None:
        self.code = code
        self.url = f"{connection.address.origin}/r/{code}"
        self.kind = ""
        self.state: dict[str, Any] = {}
        """As of the last event received, which may be ahead of the last one read."""
        self.seq = 0
        self._connection = connection
        self._kind = Kind()
        self._wanted: Role | None = None
        self._granted: Role = "spectator"
        self._snapshots = 0
        self._unread: deque[Event] = deque()
        self._skipping = self._ended = False
        self._error: Exception | None = None
        self._changed = asyncio.Event()

    @property
    def colour(self) -> Colour | None:
        """This user's seat in a game. Of two seats, the one that must act."""
        players, user = self.state.get("players", {}), self._connection.identity["user"]
        seats: list[Colour] = [self.state.get("turn") or "black", "black", "white"]
        return next((seat for seat in seats if players.get(seat) == user), None)

    @property
    def role(self) -> Role:
        if self._kind.has_seats:
            return "player" if self._wanted == "player" and self.colour else "spectator"
        return self._granted

    @property
    def my_turn(self) -> bool:
        """Whether a game has both its players, and waits for this user."""
        if not self._kind.has_seats or self.role != "player":
            return False
        return self.state["turn"] == self.colour and all(self.state["players"].values())

    async def move(self, at: Sequence[int], *, seq: int | None = None) -> None:
        """Refused as `stale` if the game has moved on since `seq`, by default the present one."""
        await self.request("move", at=at, seq=self.seq if seq is None else seq)

    async def paint(self, cells: Iterable[Sequence[int]], tile: int = 0) -> None:
        """`tile` is 0 for a wall, 1 for open ground, and 2 to 9 for ground at that cost."""
        await self.request("paint", cells=list(cells), tile=tile)

    async def solve(
        self, algorithm: str = "bfs", *, diagonal: bool = False, speed: float = 10
    ) -> int:
        """Start a run, and give the id that its `steps` and `solved` will carry."""
        answer = await self.request("solve", algorithm=algorithm, diagonal=diagonal, speed=speed)
        return int(answer["run"])

    async def post_entry(
        self,
        name: str,
        visited: Iterable[Sequence[int]],
        path: Iterable[Sequence[int]] | None,
        *,
        diagonal: bool = False,
        revision: int | None = None,
    ) -> dict[str, Any]:
        """Enter a solver's work on a maze, by default as it is now, and give the verdict."""
        entry = {
            "name": name,
            "revision": self.state["revision"] if revision is None else revision,
            "visited": list(visited),
            "path": None if path is None else list(path),
            "diagonal": diagonal,
        }
        return await post_entry(self.url, (await self.request("entry_key"))["key"], entry)

    async def request(self, type: str, /, **fields: Any) -> dict[str, Any]:
        """Any request about this room. On return, `state` has the first event that it logged."""
        answer = await self._connection.ask(type, fields | {"room": self.code})
        seq, snapshots = answer.get("seq", 0), self._snapshots
        await self._until(lambda: self.seq >= seq or self._snapshots > snapshots)
        return answer

    async def leave(self) -> None:
        """Stop following the room. A seat is kept."""
        if not self._ended:
            await self._connection.ask("leave", {"room": self.code})
            self._end()

    def __aiter__(self) -> Self:
        return self

    async def __anext__(self) -> Event:
        await self._until(lambda: bool(self._unread))
        if self._unread:
            return self._unread.popleft()
        raise self._error or StopAsyncIteration

    async def _join(self, role: Role, key: str | None) -> None:
        snapshots = self._snapshots
        fields = {"room": self.code, "role": role, "key": key, "understands": UNDERSTOOD}
        answer = await self._connection.ask("join", fields)
        self._wanted, self._granted = role, answer["role"]
        await self._until(lambda: self._snapshots > snapshots)
        if not self._snapshots:
            raise self._error or ConnectionError("The room closed before it could be joined.")

    def _rejoining(self) -> Message | None:
        if self._wanted is None:
            return None
        # Someone who has no seat must not be given one just because their socket broke.
        role = self.role if self._kind.has_seats else self._wanted
        return {"room": self.code, "role": role, "understands": UNDERSTOOD}

    def _receive(self, message: Message) -> None:
        event = event_from(message)
        if message["type"] == "event":
            if not self._snapshots:
                return
            self._kind.apply(self.state, event)
            self.seq = event["seq"]
        elif event.name == "snapshot":
            self.kind, self.seq = event["kind"], event["seq"]
            self._kind = KINDS.get(self.kind, self._kind)
            self.state = self._kind.unpack(deepcopy(event["state"]))
            self._snapshots += 1
            self._skipping = False
        elif event.name in self._kind.pushed:
            self.state |= event._pick(event.name)
        elif event.name == "rights":
            self._granted = event["role"]
        self._keep(event)
        if event.name == "closed":
            self._end()
        self._changed.set()

    def _keep(self, event: Event) -> None:
        """A program that reads no events must not run out of memory, so a snapshot stands in."""
        if len(self._unread) >= MAX_UNREAD:
            self._unread.clear()
            self._skipping = True
            self._connection.rejoin(self.code)
        if not self._skipping or event.name == "closed":
            self._unread.append(event)

    def _end(self, error: Exception | None = None) -> None:
        if not self._ended:
            self._ended, self._error = True, error
            del self._connection.rooms[self.code]
            self._changed.set()

    async def _until(self, condition: Callable[[], bool]) -> None:
        while not (condition() or self._ended):
            self._changed.clear()
            await self._changed.wait()
