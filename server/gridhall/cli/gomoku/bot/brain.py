"""What decides for a bot. On its own, this is the built-in opponent."""

import asyncio
import time
from secrets import token_hex
from typing import Any, TypeAlias

from gridhall.cli.gomoku.state import State
from gridhall.duel.colours import Colour
from gridhall.games.gomoku.engine.player import next_request, thinking_seconds

Plan: TypeAlias = list[dict[str, Any]]
"""Requests to send one after the other, each with its `type`."""


class BrainFailure(Exception):
    """Its sentence is fit for the opponent to read. `detail` is only for whoever runs the bot."""

    def __init__(self, sentence: str, detail: str = "") -> None:
        super().__init__(sentence)
        self.detail = detail
        self.in_full = f"{sentence} {detail}".strip()


class Brain:
    def __init__(self, level: int) -> None:
        self._level = level
        self._seed = token_hex()

    async def prepare(self, state: State) -> None:
        """Get ready for this game's board."""

    async def take_turn(self, state: State, colour: Colour, seconds_left: float | None) -> Plan:
        return await self.respond({**state, "offers": {}}, colour)

    async def respond(self, state: State, colour: Colour) -> Plan:
        """The built-in opponent's answer to an open offer, or else its turn."""
        deadline = time.monotonic() + thinking_seconds(state, colour)
        request = await asyncio.to_thread(
            next_request,
            state,
            colour,
            self._level,
            self._seed,
            lambda: time.monotonic() > deadline,
        )
        return [request] if request else []

    async def aclose(self) -> None:
        """Let go of everything. The next turn starts afresh."""
