"""Making a guest an account, changing its password, and deleting it."""

from collections.abc import Sequence
from dataclasses import dataclass

from gridhall.features.users import codes
from gridhall.features.users.names import Names, clean_name, folded
from gridhall.features.users.passwords import Passwords, Secret, require_strong
from gridhall.features.users.sessions import Sessions, unknown_token
from gridhall.net.router import Call, Caller, Fields, Route
from gridhall.rooms.heartbeat import Heartbeat
from gridhall.store.accounts import Change
from gridhall.store.store import Store
from gridhall.store.users import User, device_of
from gridhall.wire.refusal import Refusal


class Register(Call, frozen=True, tag="register"):
    name: str
    password: Secret


class ChangePassword(Call, frozen=True, tag="change_password"):
    password: Secret
    new_password: Secret


class DeleteAccount(Call, frozen=True, tag="delete_account"):
    password: Secret


@dataclass(eq=False)
class Registration:
    store: Store
    names: Names
    sessions: Sessions
    passwords: Passwords
    heartbeat: Heartbeat
    kinds: Sequence[str]
    is_open: bool

    @property
    def routes(self) -> list[Route]:
        changes: list[Route] = [(ChangePassword, self._change), (DeleteAccount, self._delete)]
        return [(Register, self._register), *changes]

    async def _register(self, caller: Caller, asked: Register) -> Fields:
        name, record = clean_name(asked.name), await self._record(caller)
        is_resent = (record.registration, record.login) == (asked.id, folded(name))
        if not self.is_open:
            raise Refusal("not_allowed", "This server takes no new accounts.")
        if record.muted:
            raise Refusal("not_allowed", "A moderator has muted you.")
        if is_resent:  # The first answer was lost, and the recovery code with it.
            await self._confirm(caller, asked.password)
        elif record.login:
            raise Refusal("not_allowed", "You already have an account.")
        if not folded(name):
            raise Refusal("bad_request", "A name cannot be empty.")
        fields, code = await self._new_secrets(caller, asked.password)
        fields |= {"name": name, "login": folded(name), "registration": asked.id}
        await self.names.claim(name, caller.user, self.heartbeat.now())
        change = Change(by=device_of(caller.token), expect={"login": record.login}, fields=fields)
        await self.sessions.change(caller, change)
        return {"name": name, "recovery": code}

    async def _change(self, caller: Caller, asked: ChangePassword) -> Fields:
        unchanged = {"password": (await self._confirm(caller, asked.password)).password}
        fields, code = await self._new_secrets(caller, asked.new_password)
        own = device_of(caller.token)
        change = Change(by=own, expect=unchanged, fields=fields, sign_out_others=True)
        await self.sessions.change(caller, change)
        return {"recovery": code}

    async def _delete(self, caller: Caller, asked: DeleteAccount) -> Fields:
        """Logs hold only ids, so games lose the name with the user. That goes last of what must
        go, so that a deletion which fails halfway can be asked for again.
        """
        record, user = await self._confirm(caller, asked.password), caller.user
        await self.store.ratings.erase(user)
        await self.store.guests.forget_rooms(user, self.kinds)
        async with self.sessions.leaving(caller):
            await self.sessions.change(caller, Change(by=device_of(caller.token), erase=True))
            await self.names.release(record.login, user)
        return {}

    async def _record(self, caller: Caller) -> User:
        if (record := await self.store.guests.visit(caller.token)) is None:
            raise unknown_token()
        return record

    async def _confirm(self, caller: Caller, password: str) -> User:
        record = await self._record(caller)
        if not record.login:
            raise Refusal("not_allowed", "A guest has no password.")
        async with self.passwords.guess(caller, record.login):
            if not await self.passwords.verify(record.password, password):
                raise Refusal("wrong_password", "The password is wrong.")
        return record

    async def _new_secrets(self, caller: Caller, password: str) -> tuple[dict[str, str], str]:
        """The fields to store, and the recovery code to show."""
        require_strong(password)
        code = codes.new_code(codes.RECOVERY_LENGTH)
        async with self.passwords.turn(caller):
            hashed = await self.passwords.hash(password)
        return {"password": hashed, "recovery": codes.hashed(code)}, code
