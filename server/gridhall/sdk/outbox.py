"""Which request may be sent next, so that order survives refusals and lost connections. No I/O."""

from collections import OrderedDict
from dataclasses import dataclass
from typing import Any
from uuid import uuid4

import msgpack

WINDOW = 100
"""Requests in flight. More would only be refused as too fast, and sent again."""


@dataclass(frozen=True)
class Request:
    id: str
    type: str
    frame: bytes

    @classmethod
    def of(cls, type: str, fields: dict[str, Any]) -> "Request":
        id = uuid4().hex
        return cls(id, type, msgpack.packb(fields | {"type": type, "id": id}))


class Outbox:
    def __init__(self) -> None:
        self._unsent: OrderedDict[str, Request] = OrderedDict()
        self._sent: dict[str, Request] = {}
        """Sent and not settled: in flight, or to be sent again."""
        self.in_flight: dict[str, Request] = {}
        self.held = False
        """Something must be sent again, and nothing may overtake it."""

    @property
    def empty(self) -> bool:
        return not (self._unsent or self._sent)

    def add(self, request: Request, *, first: bool = False) -> None:
        self._unsent[request.id] = request
        self._unsent.move_to_end(request.id, last=not first)

    def take(self) -> Request | None:
        if self.held or not self._unsent or len(self.in_flight) >= WINDOW:
            return None
        request = next(iter(self._unsent.values()))
        # Behind a join that fails for now, a command would be refused for good.
        if request.type != "join" and any(each.type == "join" for each in self.in_flight.values()):
            return None
        self._sent[request.id] = self.in_flight[request.id] = self._unsent.pop(request.id)
        return request

    def drop(self, request_id: str) -> None:
        """Never send it again."""
        self._unsent.pop(request_id, None)
        self._sent.pop(request_id, None)

    def rewind(self) -> None:
        """All that is unsettled goes out again, in its first order."""
        self._unsent = OrderedDict(self._sent | self._unsent)
        self._sent, self.in_flight, self.held = {}, {}, False
