"""What the client knows of each kind of room."""

from collections.abc import Callable
from typing import Any, NamedTuple

from gridhall.sdk.event import Event
from gridhall.sdk.kinds import gomoku, maze, tournament


class Kind(NamedTuple):
    """The defaults suit an unknown kind, whose state stays that of its last snapshot."""

    apply: Callable[[dict[str, Any], Event], None] = lambda _state, _event: None
    unpack: Callable[[dict[str, Any]], dict[str, Any]] = dict
    has_seats: bool = False
    pushed: tuple[str, ...] = ()
    """Fields of the state that come in messages of the same name, and not in events."""
    understands: tuple[str, ...] = ()
    """Events after which the server may leave out its usual snapshot."""


KINDS = {
    "gomoku": Kind(gomoku.apply, has_seats=True),
    "maze": Kind(maze.apply, maze.unpacked, understands=("placed",)),
    "tournament": Kind(tournament.apply, pushed=("standings",)),
}
UNDERSTOOD = [name for kind in KINDS.values() for name in kind.understands]
