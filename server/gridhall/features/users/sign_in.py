"""Giving an existing user another token: for a password, a recovery code or a link's code."""

import asyncio
import hmac
from dataclasses import dataclass

from gridhall.features.users import codes
from gridhall.features.users.names import Names, folded
from gridhall.features.users.passwords import PAUSE_SECONDS, Passwords, require_strong
from gridhall.net.router import Caller
from gridhall.store.accounts import Accounts, Change
from gridhall.store.users import User, device_of, new_token
from gridhall.wire.refusal import Refusal

_NOBODY = "", User(name="")


@dataclass(eq=False)
class SignIn:
    accounts: Accounts
    names: Names
    passwords: Passwords

    async def by_password(self, caller: Caller, name: str, password: str, proof: str) -> str:
        async with self.passwords.guess(caller, folded(name), proof):
            user, record = await self.names.holder(name) or _NOBODY
            if await self.passwords.verify(record.password, password):
                token, unchanged = new_token(user), {"password": record.password}
                change = Change(expect=unchanged, sign_in=device_of(token))
                if await self.accounts.change(user, change):
                    return token
            raise Refusal("unauthorized", "The name or the password is wrong.")

    async def by_recovery(
        self, caller: Caller, name: str, code: str, password: str
    ) -> tuple[str, str]:
        """Set a new password and sign every other device out. Gives the next code as well."""
        require_strong(password)
        async with self.passwords.guess(caller, f"{folded(name)}\nrecovery"):
            user, record = await self.names.holder(name) or _NOBODY
            if hmac.compare_digest(record.recovery, codes.hashed(code)):
                token, next_code = new_token(user), codes.new_code(codes.RECOVERY_LENGTH)
                hashed = await self.passwords.hash(password)
                change = Change(
                    expect={"recovery": record.recovery},
                    fields={"password": hashed, "recovery": codes.hashed(next_code)},
                    sign_out_others=True,
                    sign_in=device_of(token),
                )
                if await self.accounts.change(user, change):
                    return token, next_code
            raise Refusal("unauthorized", "The name or the recovery code is wrong.")

    async def by_link(self, caller: Caller, code: str) -> str:
        async with self.passwords.turn(caller):
            if offer := await self.accounts.take_link(codes.as_issued(code)):
                (user, device), token = offer, new_token(offer[0])
                if await self.accounts.change(user, Change(by=device, sign_in=device_of(token))):
                    return token
            await asyncio.sleep(PAUSE_SECONDS)  # So an address has a few guesses a second.
        raise Refusal("unauthorized", "This code is wrong, used or too old. Ask for a new one.")
