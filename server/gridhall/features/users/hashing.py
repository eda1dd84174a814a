"""Argon2, for a process of its own: in a thread it would compete with moves as their equal."""

import unicodedata

from argon2 import PasswordHasher
from argon2.exceptions import VerifyMismatchError

_HASHER = PasswordHasher(time_cost=2, memory_cost=19456, parallelism=1)


def hashed(password: str) -> str:
    return _HASHER.hash(_as_typed_anywhere(password))


def matches(stored: str, password: str) -> bool:
    if not stored:
        hashed(password)  # It takes as long, so that the time does not tell which names exist.
        return False
    try:
        return _HASHER.verify(stored, _as_typed_anywhere(password))
    except VerifyMismatchError:
        return False


def _as_typed_anywhere(password: str) -> str:
    return unicodedata.normalize("NFKC", password)
