"""What people are called, and which names belong to accounts."""

import asyncio
import re
import unicodedata
from dataclasses import dataclass
from typing import Annotated, TypeAlias

from msgspec import Meta

from gridhall.net.router import Call, Caller, Fields, Route
from gridhall.runtime.text import clean_text
from gridhall.store.accounts import Claim
from gridhall.store.store import Store
from gridhall.store.users import User
from gridhall.wire.refusal import Refusal

NAME_LENGTH = 32
CLAIM_MS = 60_000
"""After this, a claim on a name that its user does not hold has failed."""

UserId: TypeAlias = Annotated[str, Meta(max_length=64)]

_is_given = re.compile("(guest|player) [a-z2-7]{4}").fullmatch
# Variation selectors, and fillers that count as letters or marks but draw nothing.
_BLANKS = re.compile("[\u034f\u115f\u1160\u17b4\u17b5\u2800\ufe00-\ufe0f\U000e0100-\U000e01ef]")


class AskNames(Call, frozen=True, tag="names"):
    users: Annotated[frozenset[UserId], Meta(max_length=200)]


def clean_name(name: str) -> str:
    cleaned = clean_text(name) if len(name) <= 4 * NAME_LENGTH else name
    if len(cleaned) > NAME_LENGTH:
        raise Refusal("too_large", "A name can have {most} characters at most.", most=NAME_LENGTH)
    return cleaned


def folded(name: str) -> str:
    """The same for names that differ only in case, width, or what does not show."""
    plain = unicodedata.normalize("NFKC", unicodedata.normalize("NFKC", name).casefold())
    shown = (each for each in _BLANKS.sub("", plain) if unicodedata.category(each) != "Cf")
    return " ".join("".join(shown).split())


def given_name(user: str, account: bool = False) -> str:
    return f"{'Player' if account else 'Guest'} {user[:4].upper()}"


def no_such_user() -> Refusal:
    return Refusal("no_such_user", "There is no such person.")


@dataclass(eq=False)
class Names:
    store: Store

    @property
    def routes(self) -> list[Route]:
        return [(AskNames, self._names)]

    async def holder(self, name: str) -> tuple[str, User] | None:
        """The account that signs in with this name."""
        claim = await self.store.accounts.claim_on(folded(name))
        record = claim and await self.store.guests.read(claim.user)
        return (claim.user, record) if claim and record and record.login == folded(name) else None

    async def claim(self, name: str, user: str, now: int) -> None:
        """Keep the name for a user who is about to take it. The two are in different buckets."""
        login, accounts = folded(name), self.store.accounts
        while not _is_given(login):
            old = await accounts.claim_on(login)
            if old and old.user != user and (now - old.time < CLAIM_MS or await self.holder(name)):
                break
            if await accounts.swap_claim(login, old, Claim(user, now)):
                return
        raise Refusal("name_taken", "An account already has this name.")

    async def release(self, login: str, user: str) -> None:
        claim = await self.store.accounts.claim_on(login)
        if claim and claim.user == user and not await self.holder(login):
            await self.store.accounts.swap_claim(login, claim, None)

    async def _names(self, _caller: Caller, asked: AskNames) -> Fields:
        records = await asyncio.gather(*map(self.store.guests.read, asked.users))
        known = {user: each for user, each in zip(asked.users, records, strict=True) if each}
        guests = [user for user in known if not known[user].login]
        holders = await asyncio.gather(*(self.holder(known[user].name) for user in guests))
        return {
            "names": {user: each.name for user, each in known.items()},
            "accounts": [user for user in known if known[user].login],
            "namesakes": [user for user, holder in zip(guests, holders, strict=True) if holder],
        }
