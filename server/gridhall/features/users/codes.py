"""Codes that a person reads off one screen and types into another."""

import secrets

from gridhall.rooms.codes import ALPHABET
from gridhall.store.users import digest

LINK_LENGTH = 8
RECOVERY_LENGTH = 20

_MISREAD = str.maketrans("oil", "011", "- ")


def new_code(length: int) -> str:
    return "".join(secrets.choice(ALPHABET) for _ in range(length))


def as_issued(typed: str) -> str:
    return typed.lower().translate(_MISREAD)


def hashed(typed: str) -> str:
    return digest(as_issued(typed)).hex()
