"""What a game may offer over plain HTTP, at /r/CODE/NAME."""

from collections.abc import Awaitable, Callable, Hashable, Mapping
from typing import NamedTuple, Protocol

from gridhall.net.addresses import Quota


class HttpCall(Protocol):
    """A request whose head has been read."""

    code: str
    query: Mapping[str, str]
    bearer: str
    quota: Quota

    def pace(self, sender: Hashable, people: int = 1) -> None:
        """Count a post, or refuse it. The sender has the rate of so many people."""

    async def body(self, most: int) -> bytes:
        """Read it, in its turn if it is large, or refuse one of more than `most` bytes."""

    async def reserve(self, size: int) -> None:
        """Wait for a turn to send an answer of about this many bytes."""


class Endpoint(NamedTuple):
    """Any site's scripts may call one, so none may rely on a cookie."""

    method: str
    name: str
    answer: Callable[[HttpCall], Awaitable[bytes]]
    """Gives the body of a 200, or raises `Refusal`."""
    media_type: str = "application/json"
