"""Becoming a user, and being called something."""

import secrets
import unicodedata
from typing import NamedTuple

from gridhall.refusal import Refusal
from gridhall.store.guests import Guests, user_of

NAME_LENGTH = 32

# Control codes drive terminals, and direction overrides make text read as something else.
_DIRECTION_CONTROLS = frozenset("\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069")


class Guest(NamedTuple):
    user: str
    token: str
    name: str


def plain_text(text: str) -> str:
    """The text on one line, with nothing in it but what shows."""
    shown = "".join(
        character
        for character in " ".join(text.split())
        if unicodedata.category(character) != "Cc" and character not in _DIRECTION_CONTROLS
    ).strip()
    return shown if any(unicodedata.category(each)[0] not in "CZ" for each in shown) else ""


def clean_name(name: str) -> str:
    cleaned = plain_text(name) if len(name) <= 4 * NAME_LENGTH else name
    if len(cleaned) > NAME_LENGTH:
        raise Refusal("too_large", "A name can have {most} characters at most.", most=NAME_LENGTH)
    return cleaned


async def mint(guests: Guests, name: str) -> Guest:
    token = secrets.token_urlsafe(24)
    user = user_of(token)
    name = clean_name(name) or f"Guest {user[:4].upper()}"
    await guests.add(token, name)
    return Guest(user, token, name)


async def recognise(guests: Guests, token: str, new_name: str) -> Guest:
    name = await guests.visit(token, clean_name(new_name))
    if name is None:
        raise Refusal("unauthorized", "This server does not know that token.")
    return Guest(user_of(token), token, name)
