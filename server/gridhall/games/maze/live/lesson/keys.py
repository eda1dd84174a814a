"""The key with which a program sends one user's entries to one maze."""

import hmac

from gridhall.rooms.extension import Rooms


def entry_key(rooms: Rooms, code: str, user: str) -> str:
    return f"{user}.{rooms.key(code, f'entries of {user}')}"


def holder_of(key: str, rooms: Rooms, code: str) -> str | None:
    """It takes no look at the room, so a wrong key tells nothing about which rooms exist."""
    user = key.rpartition(".")[0]
    is_right = key.isascii() and hmac.compare_digest(key, entry_key(rooms, code, user))
    return user if is_right else None
