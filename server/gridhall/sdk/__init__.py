"""A client for gridhall servers. The names in `__all__` stay supported; see docs/sdk.md."""

from gridhall.sdk.client import Client, connect
from gridhall.sdk.errors import Refused, Unreachable
from gridhall.sdk.event import Event
from gridhall.sdk.room import Room

__all__ = ["Client", "Event", "Refused", "Room", "Unreachable", "connect"]
