"""A bot's conduct in one game: when to think, what to answer, and when to give up."""

import asyncio
from contextlib import suppress

from gridhall import sdk
from gridhall.cli.gomoku.bot.brain import Brain, BrainFailure, Plan
from gridhall.cli.gomoku.state import seconds_left, verdict
from gridhall.cli.text import tell
from gridhall.duel.colours import OTHER

OVERTAKEN = {"stale", "game_over", "not_your_turn", "not_started", "not_allowed", "no_offer"}
"""Refusals that mean that the game moved on, and not that the request was wrong."""
ILLEGAL = {"off_board", "occupied", "forbidden_point", "too_large", "bad_request"}
FAREWELL_SECONDS = 2


class Seat:
    def __init__(self, client: sdk.Client, room: sdk.Room, brain: Brain) -> None:
        self._client = client
        self._room = room
        self._brain = brain
        self._closed = False

    async def play(self) -> str | None:
        """Gives the code of the rematch, or None when there can be none."""
        room = self._room
        tell(f"Playing {room.colour} at {room.url}")
        try:
            while self._is_seated() and not room.state["result"]:
                await self._act_or_wait()
        except BaseException:
            await self._get_up()
            raise
        if room.state["result"]:
            tell(verdict(room.state["result"]))
            if not all(room.state["players"].values()) or room.state.get("parent"):
                return None
            tell("Waiting for a rematch. Ctrl-C leaves.")
        while self._is_seated() and not room.state["next"]:
            await self._act_or_wait()
        if not self._is_seated():
            tell("The room has closed." if self._closed else "The bot no longer has a seat.")
            return None
        return str(room.state["next"])

    def _is_seated(self) -> bool:
        return self._room.role == "player" and not self._closed

    async def _act_or_wait(self) -> None:
        seq = self._room.seq
        await self._answer_offer()
        if self._room.my_turn:
            await self._take_turn()
        if self._room.seq == seq:
            await self._next_event()

    async def _next_event(self) -> None:
        self._closed = await anext(self._room, None) is None

    async def _answer_offer(self) -> None:
        room, colour, seq = self._room, self._room.colour, self._room.seq
        if colour and OTHER[colour] in room.state["offers"].values():
            await self._send(await self._brain.respond(dict(room.state), colour), seq)

    async def _take_turn(self) -> None:
        for last_try in False, True:
            try:
                seq = self._room.seq
                plan = await self._think()
                # A move would make an offer lapse that came while we were thinking.
                await self._answer_offer()
                return await self._send(plan, seq)
            except BrainFailure as failure:
                then = "Resigning." if last_try else "Starting it again."
                tell(f"{failure.in_full} {then}", err=True)
                await self._brain.aclose()
                if last_try:
                    await self._resign(f"{failure} I resign.")
        return None

    async def _think(self) -> Plan:
        """Nothing, if the turn ends first: the opponent may resign, or the flag fall."""
        room, colour = self._room, self._room.colour
        if colour is None or not room.my_turn:
            return []
        left = seconds_left(room.state, colour, self._client.now())
        thinking = asyncio.create_task(self._brain.take_turn(dict(room.state), colour, left))
        watching = asyncio.create_task(self._until_turn_ends())
        try:
            done, _ = await asyncio.wait([thinking, watching], return_when=asyncio.FIRST_COMPLETED)
        finally:
            thinking.cancel()
            watching.cancel()
            await asyncio.gather(thinking, watching, return_exceptions=True)
        return thinking.result() if thinking in done else []

    async def _until_turn_ends(self) -> None:
        while self._room.my_turn and not self._closed:
            await self._next_event()

    async def _send(self, plan: Plan, seq: int) -> None:
        for request in plan:
            fields = {name: value for name, value in request.items() if name != "type"}
            if request["type"] != "decline":
                fields["seq"] = seq
            try:
                seq = (await self._room.request(request["type"], **fields))["seq"]
            except sdk.Refused as refusal:
                if refusal.code in OVERTAKEN:
                    return
                if refusal.code not in ILLEGAL or "at" not in request:
                    raise
                x, y = request["at"]
                sentence = f"The engine's move {x},{y} is illegal."
                raise BrainFailure(sentence, refusal.message) from None

    async def _resign(self, why: str) -> None:
        with suppress(sdk.Refused):  # The server may have no chat.
            await self._room.request("say", text=why)
        with suppress(sdk.Refused):  # The game may have ended meanwhile.
            await self._room.request("resign")

    async def _get_up(self) -> None:
        """The bot's identity ends with its process, so nobody should wait for its return."""
        with suppress(TimeoutError):
            async with asyncio.timeout(FAREWELL_SECONDS):
                try:
                    await self._room.request("unseat", colour=self._room.colour)
                except sdk.Refused:
                    await self._resign("The bot was stopped. I resign.")
