"""What showing a room takes, whatever its kind."""

from abc import ABC, abstractmethod
from collections.abc import Iterator

from rich.console import RenderableType
from rich.text import Text

from gridhall import sdk
from gridhall.cli.text import harmless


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
        users = {event.fields.get("user"), *players.values()}
        if unknown := [user for user in users if user and user not in self._names]:
            answer = await self.client.request("names", users=unknown)
            self._names |= dict.fromkeys(unknown, "Someone") | answer["names"]
        self._noted += 1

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
