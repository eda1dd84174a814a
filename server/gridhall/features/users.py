"""Becoming a user, and being called something."""

import secrets
from typing import Annotated

from msgspec import Meta

from gridhall.net.router import Call, Caller, Fields, Route
from gridhall.rooms.heartbeat import Heartbeat
from gridhall.runtime.text import clean_text
from gridhall.store.guests import Guests, user_of
from gridhall.wire.refusal import Refusal

NAME_LENGTH = 32


class Hello(Call, frozen=True, tag="hello"):
    name: str | None = None
    token: str | None = None


class Rename(Call, frozen=True, tag="rename"):
    name: str


class Names(Call, frozen=True, tag="names"):
    users: Annotated[frozenset[Annotated[str, Meta(max_length=64)]], Meta(max_length=200)]


class Ping(Call, frozen=True, tag="ping"):
    pass


def clean_name(name: str) -> str:
    cleaned = clean_text(name) if len(name) <= 4 * NAME_LENGTH else name
    if len(cleaned) > NAME_LENGTH:
        raise Refusal("too_large", "A name can have {most} characters at most.", most=NAME_LENGTH)
    return cleaned


class Users:
    def __init__(self, guests: Guests, heartbeat: Heartbeat, site: Fields) -> None:
        """`site` is what everyone is told of this server on saying hello."""
        self._guests = guests
        self._heartbeat = heartbeat
        self._site = site
        self.routes: list[Route] = [
            (Hello, self._hello),
            (Rename, self._rename),
            (Names, self._names),
            (Ping, self._ping),
        ]

    async def _hello(self, caller: Caller, hello: Hello) -> Fields:
        if caller.user:
            raise Refusal("bad_request", "This connection has already said hello.")
        if hello.token is not None:
            token, name = hello.token, await self._recognise(hello.token, hello.name or "")
        elif caller.quota.guests.take():
            token = secrets.token_urlsafe(24)
            name = clean_name(hello.name or "") or f"Guest {user_of(token)[:4].upper()}"
            await self._guests.add(token, name)
        else:
            raise Refusal("rate_limited", "Too many new guests from this address. Wait a minute.")
        caller.user, caller.token, caller.name = user_of(token), token, name
        identity = {"user": caller.user, "token": token, "name": name}
        return {**identity, "now": self._heartbeat.now(), "site": self._site}

    async def _rename(self, caller: Caller, rename: Rename) -> Fields:
        if not clean_name(rename.name):
            raise Refusal("bad_request", "A name cannot be empty.")
        caller.name = await self._recognise(caller.token, rename.name)
        for room in caller.rooms.values():
            for peer in room.members:
                if peer.user == caller.user:
                    peer.name = caller.name
            room.resync()
        return {"name": caller.name}

    async def _names(self, _caller: Caller, names: Names) -> Fields:
        return {"names": await self._guests.names(names.users)}

    async def _ping(self, _caller: Caller, _ping: Ping) -> Fields:
        return {"now": self._heartbeat.now()}

    async def _recognise(self, token: str, new_name: str) -> str:
        """The guest's name, after any change."""
        name = await self._guests.visit(token, clean_name(new_name))
        if name is None:
            raise Refusal("unauthorized", "This server does not know that token.")
        return name
