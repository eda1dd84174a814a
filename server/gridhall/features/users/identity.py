"""Becoming a user, and being called something."""

from dataclasses import dataclass
from typing import Annotated

from msgspec import Meta

from gridhall.features.users.names import Names, UserId, clean_name, folded, given_name
from gridhall.features.users.passwords import Secret
from gridhall.features.users.sessions import Sessions, about, take_on, unknown_token
from gridhall.features.users.sign_in import SignIn
from gridhall.net.router import Call, Caller, Fields, Route
from gridhall.rooms.heartbeat import Heartbeat
from gridhall.runtime.text import clean_text
from gridhall.store.accounts import Change
from gridhall.store.guests import Guests
from gridhall.store.users import IGNORES, User, device_of, new_token, user_of
from gridhall.wire.refusal import Refusal

MOST_IGNORED = 200


class Hello(Call, frozen=True, tag="hello"):
    name: str | None = None
    token: str | None = None
    password: Secret | None = None
    recovery: Secret | None = None
    code: Secret | None = None
    proof: Secret = ""
    cookie: bool = True
    device: Annotated[str, Meta(max_length=48)] = ""


class Rename(Call, frozen=True, tag="rename"):
    name: str


class Ignore(Call, frozen=True, tag="ignore"):
    user: UserId
    on: bool = True


class Ping(Call, frozen=True, tag="ping"):
    pass


@dataclass(eq=False)
class Identity:
    guests: Guests
    names: Names
    sessions: Sessions
    sign_in: SignIn
    heartbeat: Heartbeat
    site: Fields
    """What everyone is told of this server on saying hello."""

    @property
    def routes(self) -> list[Route]:
        own: list[Route] = [(Hello, self._hello), (Rename, self._rename), (Ignore, self._ignore)]
        return [*own, (Ping, self._ping)]

    async def _hello(self, caller: Caller, hello: Hello) -> Fields:
        if caller.user:
            raise Refusal("bad_request", "This connection has already said hello.")
        name, label = clean_name(hello.name or ""), clean_text(hello.device)
        told = await self._present(caller, hello, name)
        token = told.get("token", caller.cookie if hello.cookie else "")
        user = token and user_of(token)
        record = await self._recognise(caller, token, user, name, label) if token else None
        if record is None and told:
            raise unknown_token()
        if record is None:
            if not caller.quota.guests.take():
                raise Refusal(
                    "rate_limited", "Too many new guests from this address. Wait a minute."
                )
            token = told["token"] = new_token()
            user = user_of(token)
            record = User(name=name or given_name(user))
            await self.guests.add(token, record.name, label)
            self.sessions.add(caller, token, user)
        caller.user, caller.token = user, token
        take_on(caller, record)
        if record.login:
            told["proof"] = self.sign_in.passwords.proof_for(record.login)
        identity = {"user": caller.user, "token": None, **told, **about(record)}
        return {**identity, "now": self.heartbeat.now(), "site": self.site}

    async def _present(self, caller: Caller, hello: Hello, name: str) -> dict[str, str]:
        """The secrets that the `ok` gives for what is presented. A cookie's token is not one."""
        match hello.token, hello.code, hello.password, hello.recovery:
            case None, None, None, None:
                return {}
            case str(token), None, None, None:
                return {"token": token}
            case None, str(code), None, None:
                return {"token": await self.sign_in.by_link(caller, code)}
            case None, None, str(password), None:
                return {
                    "token": await self.sign_in.by_password(caller, name, password, hello.proof)
                }
            case None, None, str(password), str(code):
                token, next_code = await self.sign_in.by_recovery(caller, name, code, password)
                return {"token": token, "recovery": next_code}
        raise Refusal("bad_request", "Say hello with one of a token, a code and a password.")

    async def _recognise(
        self, caller: Caller, token: str, user: str, name: str, label: str
    ) -> User | None:
        self.sessions.add(caller, token, user)
        record = None
        try:
            record = await self.guests.visit(token, name, label)
        finally:
            if record is None or record.banned:
                self.sessions.remove(caller)
        if record and record.banned:
            raise Refusal("banned", "A moderator has banned you from this server.")
        return record

    async def _rename(self, caller: Caller, rename: Rename) -> Fields:
        name = clean_name(rename.name)
        if not folded(name):
            raise Refusal("bad_request", "A name cannot be empty.")
        if (record := await self.guests.visit(caller.token, name)) is None:
            raise unknown_token()
        if record.muted:
            raise Refusal("not_allowed", "A moderator has muted you.")
        if record.login:
            await self.names.claim(name, caller.user, self.heartbeat.now())
            fields, unchanged = {"name": name, "login": folded(name)}, {"login": record.login}
            await self.sessions.change(caller, Change(expect=unchanged, fields=fields))
            await self.names.release(record.login, caller.user)
        else:
            await self.sessions.refresh(caller.user)
        return {"name": name}

    async def _ignore(self, caller: Caller, ignore: Ignore) -> Fields:
        record = await self.guests.read(caller.user)
        if ignore.on and record and len(record.ignored) >= MOST_IGNORED:
            raise Refusal("too_large", "You can mute {most} people at most.", most=MOST_IGNORED)
        fields = {IGNORES + ignore.user: "1" if ignore.on else ""}
        await self.sessions.change(caller, Change(by=device_of(caller.token), fields=fields))
        return {}

    async def _ping(self, _caller: Caller, _ping: Ping) -> Fields:
        return {"now": self.heartbeat.now()}
