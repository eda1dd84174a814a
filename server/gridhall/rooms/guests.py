"""Becoming a user, and being called something."""

import secrets
from typing import NamedTuple

from gridhall.runtime.text import clean_text
from gridhall.store.guests import Guests, user_of
from gridhall.wire.refusal import Refusal

NAME_LENGTH = 32


class Guest(NamedTuple):
    user: str
    token: str
    name: str


def clean_name(name: str) -> str:
    cleaned = clean_text(name) if len(name) <= 4 * NAME_LENGTH else name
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
