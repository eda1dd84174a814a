"""The computer opponent at its seat: it watches the game, and sends requests as a person would."""

import asyncio
import logging
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Protocol

from msgspec.structs import replace

from gridhall.duel.colours import Colour
from gridhall.duel.commands import Situated
from gridhall.duel.events import Offered, Withdrawn
from gridhall.duel.state import COMPUTER, Duel, awaited_colour
from gridhall.rooms.extension import Extension
from gridhall.rooms.kind import Command, Logged
from gridhall.rooms.member import Member
from gridhall.rooms.sender import Sender
from gridhall.wire.refusal import Refusal

STAND_BY = 2
"""How many times the thinking time a node without the opponent leaves the move to the others."""
RETRY_SECONDS = 0.5

logger = logging.getLogger(__name__)


class Engine(Protocol):
    """What a game with a computer opponent supplies."""

    def seconds_for(self, game: Any, colour: Colour) -> float:
        """The longest that it would think now."""

    async def next_command(
        self, game: Any, colour: Colour, level: int, seed: str
    ) -> Command | None:
        """What the game waits for from this colour, an answer to an offer included."""


@dataclass(eq=False)
class ComputerSeat(Extension):
    """While the computer is awaited the game's deadline is due, so every node has the room."""

    engine: Engine
    _turn: asyncio.Task[None] | None = None
    _taken_on: tuple[int, bool] | None = None
    """The tag of the log's head that `_turn` answers, and whether the opponent was here."""
    _is_moving: bool = False
    """Whether `_turn` began with no offer to answer."""

    @staticmethod
    def suits(state: Duel) -> bool:
        return state.terms.computer is not None

    @property
    def busy(self) -> bool:
        return self._turn is not None and not self._turn.done()

    def on_events(self, news: Sequence[Logged]) -> None:
        if self._taken_on and self._is_moving and all(map(_concerns_a_draw, news)):
            # Its move answers the offer. Starting over would let offers run down its clock.
            self._taken_on = self.room.copy.tag, self._taken_on[1]
        self.resync()

    def on_snapshot(self, member: Member) -> None:
        self.resync()

    def resync(self) -> None:
        if awaited_colour(self.room.copy.state) is None:
            return self.close()
        attended = any(member.plays for member in self.room.members.values())
        if self._taken_on != (self.room.copy.tag, attended):
            self.close()  # What it was thinking about is out of date.
            self._taken_on = self.room.copy.tag, attended
            self._is_moving = not self.room.copy.state.offers
            self._turn = asyncio.create_task(self._take_turn(attended))
        return None

    def close(self) -> None:
        if self._turn:
            self._turn.cancel()
            self._turn = self._taken_on = None

    async def _take_turn(self, attended: bool) -> None:
        """Goes on until the game changes, which cancels it."""
        room = self.room
        game: Duel = room.copy.state
        colour, level, seq = awaited_colour(game), game.terms.computer, room.copy.seq
        assert colour
        assert level
        if not attended:
            await asyncio.sleep(STAND_BY * self.engine.seconds_for(game, colour))
        while True:
            try:
                if command := await self.engine.next_command(game, colour, level, room.code):
                    if isinstance(command, Situated):
                        command = replace(command, seq=seq)
                    # Nodes that act on one log use one id, so all but one count as resending.
                    await Sender(COMPUTER).ask(room, f"at {seq}", command)
            except Refusal:
                pass  # The pool is full, its worker died, or the game has moved on.
            except Exception:
                logger.exception("the computer opponent failed")
            await asyncio.sleep(RETRY_SECONDS)


def _concerns_a_draw(logged: Logged) -> bool:
    return isinstance(event := logged[1], Offered | Withdrawn) and event.what == "draw"
