"""What is stored of a user, guest or account, and the tokens by which their devices are known."""

import hashlib
import re
import secrets
from base64 import b32encode
from collections.abc import Sequence
from typing import Self

from msgspec import Struct

from gridhall.store.keys import bucket_of, key

IGNORES = "ignores:"
"""Begins a field for each user whom this one has muted."""

_owner_named_in = re.compile(r"([a-z2-7]{16})\.").match


class User(Struct, frozen=True, kw_only=True):
    """A hash in Redis, in which an empty value is a missing field."""

    name: str
    login: str = ""
    """The name that an account signs in with, folded. A moderator's reset of `name` leaves it."""
    password: str = ""
    recovery: str = ""
    """Both hashed."""
    registration: str = ""
    """The id of the request that made the account."""
    moderator: str = ""
    muted: str = ""
    banned: str = ""
    ignored: Sequence[str] = ()

    @classmethod
    def of(cls, flat: Sequence[bytes]) -> Self:
        stored = dict(zip(map(bytes.decode, flat[::2]), flat[1::2], strict=True))
        fields = {name: stored[name].decode() for name in cls.__struct_fields__ if name in stored}
        ignored = [name.removeprefix(IGNORES) for name in stored if name.startswith(IGNORES)]
        return cls(**fields, ignored=sorted(ignored))


def digest(secret: str) -> bytes:
    # Tokens and codes are random, so a slow or salted hash would add nothing.
    return hashlib.sha256(secret.encode()).digest()


def new_token(user: str | None = None) -> str:
    """A user's first token gives them their id. Later ones carry it, which spares an index."""
    return f"{user}.{secrets.token_urlsafe(24)}" if user else secrets.token_urlsafe(24)


def user_of(token: str) -> str:
    """The public id, from which the token cannot be worked out."""
    named = _owner_named_in(token)
    return named[1] if named else b32encode(digest(token)[:10]).decode().lower()


def device_of(token: str) -> str:
    return digest(token)[:16].hex()


def keys_of(user: str) -> tuple[int, list[str]]:
    """The bucket; then the user's hash, their devices, and the bucket's news of changed users."""
    bucket = bucket_of(user)
    return bucket, [key(bucket, f"guest:{user}"), key(bucket, f"devices:{user}"), news_key(bucket)]


def news_key(bucket: int) -> str:
    return key(bucket, "changed-users")
