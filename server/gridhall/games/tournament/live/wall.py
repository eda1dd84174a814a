"""The wall: all of the round's boards, for those who ask. A node looks at the games once for all
its viewers, so a move costs nothing more for being on it.
"""

import asyncio
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any, TypeAlias

from gridhall.features.lobby.cards import Cards
from gridhall.rooms.extension import Extension, ExtensionRequest
from gridhall.rooms.member import Member, Peer
from gridhall.store.keys import RoomKeys
from gridhall.wire.encoding import encode
from gridhall.wire.refusal import Refusal

FRAME_SECONDS = 0.3
BOARDS_PER_SECOND = 20_000
"""A crowd sees many boards move less often, so that they never crowd out moves."""
BOARDS_AT_ONCE = 10

Boards: TypeAlias = dict[str, Mapping[str, Any]]
"""Games' cards, or their changed fields, by room."""


class WatchWall(ExtensionRequest, frozen=True, tag="wall"):
    on: bool = True


@dataclass(eq=False)
class Wall(Extension):
    requests = (WatchWall,)
    _viewers: dict[Peer, bool] = field(default_factory=dict)
    """Whether each has the last frame, and so needs only what has changed."""
    _is_running: bool = False

    def handle(self, member: Member, request: WatchWall) -> None:
        self.on_leave(member)
        if request.on:
            self._viewers[member.peer] = False
            if not self._is_running:
                self._is_running = True
                self.room.spawn(self._run())

    def on_leave(self, member: Member) -> None:
        self._viewers.pop(member.peer, None)

    async def _run(self) -> None:
        cards, shown = Cards(self.room.others), Boards()
        try:
            while self._viewers:
                with suppress(Refusal):  # The last frame stands until Redis is back.
                    boards = await self._look(cards)
                    self._send(boards, shown)
                    shown = boards
                crowd_seconds = len(self._viewers) * len(shown) / BOARDS_PER_SECOND
                await asyncio.sleep(max(FRAME_SECONDS, crowd_seconds))
        finally:
            self._is_running = False

    async def _look(self, cards: Cards) -> Boards:
        rounds, boards = self.room.copy.state.rounds, Boards()
        codes = [game.room for game in (rounds[-1] if rounds else ()) if game.room]
        for start in range(0, len(codes), BOARDS_AT_ONCE):
            some = codes[start : start + BOARDS_AT_ONCE]
            found = await asyncio.gather(*(cards.get(RoomKeys(code)) for code in some))
            boards |= {code: card.face for code, card in zip(some, found, strict=True) if card}
        return boards

    def _send(self, boards: Boards, before: Boards) -> None:
        changes: Boards = {
            code: {key: value for key, value in card.items() if value != before[code][key]}
            for code, card in boards.items()
            if code in before and card != before[code]
        }
        is_new_round = boards.keys() != before.keys()
        about = {"type": "wall", "room": self.room.code}
        whole = encode(about | {"boards": boards, "whole": True})
        part = encode(about | {"boards": changes, "whole": False})
        for peer, is_current in self._viewers.items():
            self._viewers[peer] = keeps_up = not peer.congested
            if keeps_up and (is_new_round or not is_current):
                peer.send(whole, False)
            elif keeps_up and changes:
                peer.send(part, False)
