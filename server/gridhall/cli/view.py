"""What showing a room takes, whatever its kind."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator

from rich.console import RenderableType
from rich.text import Text

from gridhall import sdk
from gridhall.cli.text import harmless

NAMES_AT_ONCE = 200


class View(ABC):
    def __init__(self, client: sdk.Client, room: sdk.Room) -> None:
        self.client = client
        self.room = room
        self.present = 1
        self._names: dict[str, str] = {}
        self._noted = 0

    async def note(self, event: sdk.Event) -> None:
        """Keep what the room's state does not hold."""
        if event.name == "presence":
            self.present = event["count"]
            self._names |= {person["user"]: person["name"] for person in event["people"]}
        players = event["state"].get("players", {}) if event.name == "snapshot" else {}
        await self.learn_names({event.fields.get("user"), *players.values()})
        self._noted += 1

    async def learn_names(self, users: Iterable[str | None]) -> None:
        unknown = [user for user in users if user and user not in self._names]
        for start in range(0, len(unknown), NAMES_AT_ONCE):
            some = unknown[start : start + NAMES_AT_ONCE]
            answer = await self.client.request("names", users=some)
            self._names |= dict.fromkeys(some, "Someone") | answer["names"]

    def name(self, user: str | None) -> str:
        return "(free seat)" if user is None else self._names.get(user, "…")

    def moment(self) -> object:
        """Differs whenever the picture may."""
        return self._noted, self.room.seq

    @abstractmethod
    def draw(self, columns: int, rows: int, colourful: bool) -> RenderableType: ...

    @abstractmethod
    def narrate(self, event: sdk.Event) -> Iterator[str]:
        """The lines for a pipe. The room's state may be ahead, so they rest on the event."""


def line(text: str, style: str = "") -> Text:
    return Text(harmless(text), style, no_wrap=True, overflow="ellipsis")
