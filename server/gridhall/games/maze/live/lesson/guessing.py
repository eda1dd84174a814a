"""A question's guesses. They stay out of the log, which everyone is sent, until it is revealed."""

import asyncio
from collections import Counter
from collections.abc import Awaitable, Mapping, Sequence
from contextlib import suppress
from typing import Any

from msgspec import msgpack

from gridhall.games.maze.lesson.events import Asked
from gridhall.games.maze.lesson.notices import CatchUp, RecordAnswers
from gridhall.games.maze.lesson.question import Answers, right_tiles
from gridhall.games.maze.room.state import Session
from gridhall.games.maze.room.teaching import question_of, require_not_removed
from gridhall.rooms.extension import Extension, ExtensionRequest, Room
from gridhall.rooms.kind import Logged, Point
from gridhall.rooms.member import Member, Peer
from gridhall.runtime.pool import Pool, Ticket
from gridhall.wire.encoding import encode
from gridhall.wire.refusal import Refusal

MOST_GUESSES = 1000
COUNT_SECONDS = 0.1
RECOUNT_SECONDS = 3
"""Another node's word that there is a new guess may get lost."""

_decode_guess = msgpack.Decoder(tuple[int, Point]).decode


class Guess(ExtensionRequest, frozen=True, tag="guess"):
    question: int
    at: Point


class Reveal(ExtensionRequest, frozen=True, tag="reveal"):
    question: int


class Guessing(Extension):
    requests = (Guess, Reveal)
    topic = "guesses"

    def __init__(self, room: Room, pool: Pool) -> None:
        super().__init__(room)
        self._pool = pool
        self._told: dict[Peer, bytes] = {}
        self._news: asyncio.Event | None = None
        """While the count is being kept."""

    def on_snapshot(self, member: Member) -> None:
        self._told.pop(member.peer, None)
        self._count_soon()

    def on_leave(self, member: Member) -> None:
        self._told.pop(member.peer, None)

    def on_events(self, news: Sequence[Logged]) -> None:
        if any(isinstance(event, Asked) for _, event, _ in news):
            self._count_soon()

    def on_node_message(self, body: bytes) -> None:
        self._count_soon()

    def handle(self, member: Member, request: Guess | Reveal) -> Awaitable[Mapping[str, Any]]:
        if isinstance(request, Guess):
            return self._guess(member.peer.user, request)
        return self._reveal(member.peer.user, request.question)

    async def _guess(self, user: str, guess: Guess) -> Mapping[str, Any]:
        room = self.room
        session: Session = room.copy.state
        require_not_removed(session, user)
        if question_of(session, guess.question).answers:
            raise Refusal("stale", "That question is over.")
        session.grid.check_inside([guess.at])
        stored = encode((guess.question, guess.at))
        await room.others.attachments.put(room.keys, "guesses", user, stored, MOST_GUESSES)
        room.publish(self.topic)
        self._count_soon()
        return {}

    async def _reveal(self, user: str, id: int) -> Mapping[str, Any]:
        rooms, code = self.room.others, self.room.code
        session: Session = (await rooms.judge(code, CatchUp())).copy.state
        session.access.require(user, "manage")
        question, run = question_of(session, id), session.run
        assert run
        right = await self._pool.run_for(
            Ticket(user), right_tiles, session.grid, run.algorithm, run.diagonal, question.step
        )
        guesses = tuple(Counter((await self._guesses(id)).values()).most_common())
        answers = Answers(right[0] if right else None, tuple(right), guesses)
        return {"seq": (await rooms.judge(code, RecordAnswers(id, answers))).copy.seq}

    async def _guesses(self, id: int) -> dict[str, Point]:
        """By user. Those to earlier questions are cleared away when they fill half of the space."""
        attachments, keys = self.room.others.attachments, self.room.keys
        stored = await attachments.read(keys, "guesses")
        guesses = {user: _decode_guess(guess) for user, guess in stored.items()}
        if len(earlier := [u for u, (to, _) in guesses.items() if to < id]) > MOST_GUESSES // 2:
            await attachments.drop(keys, "guesses", *earlier)
        removed = self.room.copy.state.access.removed
        return {user: at for user, (to, at) in guesses.items() if to == id and user not in removed}

    def _count_soon(self) -> None:
        if self._news:
            self._news.set()
        elif self.room.copy.state.question and self.room.members:
            self._news = asyncio.Event()
            self.room.spawn(self._keep_count(self._news))

    async def _keep_count(self, news: asyncio.Event) -> None:
        """Tell each member how many have answered, and their own guess."""
        room = self.room
        try:
            while room.members and (question := room.copy.state.question):
                news.clear()
                guesses = await self._guesses(question.id)
                about = {"type": "answered", "room": room.code, "question": question.id}
                for peer in room.members:
                    message = encode(about | {"count": len(guesses), "own": guesses.get(peer.user)})
                    if self._told.get(peer) != message:
                        self._told[peer] = message
                        peer.send(message, False)
                if question.answers and not news.is_set():
                    return
                await asyncio.sleep(COUNT_SECONDS)
                with suppress(TimeoutError):
                    await asyncio.wait_for(news.wait(), RECOUNT_SECONDS)
        finally:
            self._news = None
