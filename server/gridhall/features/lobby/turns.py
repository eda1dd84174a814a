"""The slow games and challenges that a user is to find when they come."""

import asyncio
from dataclasses import dataclass

from gridhall.features.lobby.cards import Cards
from gridhall.net.router import Call, Caller, Fields, Route
from gridhall.rooms.heartbeat import Heartbeat
from gridhall.store.keys import RoomKeys
from gridhall.store.store import Store

MOST_SHOWN = 200
SETTLED_MS = 60_000
"""A room is noted just before it exists, and this node's copy of one may lag a little."""


class ListTurns(Call, frozen=True, tag="turns"):
    pass


@dataclass(eq=False)
class TurnList:
    store: Store
    cards: Cards
    heartbeat: Heartbeat

    @property
    def routes(self) -> list[Route]:
        return [(ListTurns, self._list)]

    async def _list(self, caller: Caller, _list: ListTurns) -> Fields:
        user, rooms, ended = caller.user, [], []
        noted = await self.store.turns.latest(user, MOST_SHOWN)
        record = await self.store.guests.read(user) if noted else None
        ignored = set(record.ignored if record else ())
        cards = await asyncio.gather(*(self.cards.get(RoomKeys(code)) for code, _ in noted))
        for (code, time), card in zip(noted, cards, strict=True):
            is_unwelcome = card and user not in card.people and not ignored.isdisjoint(card.people)
            if card and user in card.expected and not is_unwelcome:
                about = {"room": code, "kind": card.kind.name, "card": card.face}
                invited = user not in card.people
                rooms.append({**about, "yours": card.expected[user], "invited": invited})
            elif self.heartbeat.now() - time > SETTLED_MS:
                ended.append(code)
        if ended:
            await self.store.turns.forget(user, *ended)
        return {"rooms": rooms}
