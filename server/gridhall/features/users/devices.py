"""Being the same person on several devices, and signing them out."""

from contextlib import nullcontext
from dataclasses import dataclass
from typing import Annotated

from msgspec import Meta
from msgspec.structs import asdict

from gridhall.features.users import codes
from gridhall.features.users.sessions import Sessions
from gridhall.net.router import Call, Caller, Fields, Route
from gridhall.store.accounts import Accounts, Change
from gridhall.store.users import device_of
from gridhall.wire.refusal import Refusal


class LinkDevice(Call, frozen=True, tag="link_device"):
    pass


class ListDevices(Call, frozen=True, tag="devices"):
    pass


class SignOut(Call, frozen=True, tag="sign_out"):
    others: bool = False
    device: Annotated[str, Meta(min_length=1, max_length=64)] | None = None


@dataclass(eq=False)
class Devices:
    accounts: Accounts
    sessions: Sessions

    @property
    def routes(self) -> list[Route]:
        return [(LinkDevice, self._link), (ListDevices, self._list), (SignOut, self._sign_out)]

    async def _link(self, caller: Caller, _link: LinkDevice) -> Fields:
        if not caller.quota.guests.take():
            raise Refusal("rate_limited", "Too many new guests from this address. Wait a minute.")
        code = codes.new_code(codes.LINK_LENGTH)
        await self.accounts.offer_link(code, caller.user, device_of(caller.token))
        return {"code": code}

    async def _list(self, caller: Caller, _list: ListDevices) -> Fields:
        devices, own = await self.accounts.devices(caller.user), device_of(caller.token)
        devices.sort(key=lambda device: (device.id == own, device.seen or 0), reverse=True)
        return {"devices": [asdict(device) | {"this": device.id == own} for device in devices]}

    async def _sign_out(self, caller: Caller, asked: SignOut) -> Fields:
        own = device_of(caller.token)
        named = asked.device or (None if asked.others else own)
        change = Change(by=own, sign_out=named, sign_out_others=asked.others)
        async with self.sessions.leaving(caller) if named == own else nullcontext():
            await self.sessions.change(caller, change)
        return {}
