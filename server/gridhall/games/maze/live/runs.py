"""Streams a maze's run to the members on this node, along the room's playhead."""

import asyncio
import time
from collections.abc import Sequence
from contextlib import suppress
from functools import partial

from gridhall.games.maze.grid import Grid
from gridhall.games.maze.lesson.lanes import Lane
from gridhall.games.maze.live.steps import (
    PAGE_STEPS,
    Solution,
    encode_steps,
    solve_in_pages,
    unpack_in_pages,
)
from gridhall.games.maze.live.traces import Traces
from gridhall.games.maze.room.run import LABELLED_TILES, Run
from gridhall.rooms.extension import Extension, Room
from gridhall.rooms.kind import Logged
from gridhall.rooms.member import Member, Peer
from gridhall.runtime.pool import PROGRESS_SECONDS, Pool, Ticket
from gridhall.wire.encoding import encode
from gridhall.wire.refusal import Refusal

INLINE_TILES = 32 * 32
"""Up to here a solve takes about as long as handing it to the pool would."""
ROUND_BYTES = 1 << 20
"""How much is sent before other rooms get their turn."""
FRAME_SECONDS = 1 / 30
IDLE_SECONDS = 1.0
RETRY_SECONDS = 0.25
KEEP_SECONDS = 10.0
"""How long a trace that everyone has is kept for the next joiner."""
REST_SECONDS = 0.05
"""The least time between two solves, since in a live maze every stroke asks for one."""


class Runs(Extension):
    def __init__(self, room: Room, pool: Pool, traces: Traces, lane: int = 0) -> None:
        super().__init__(room)
        self._lane = lane
        self._pool = pool
        self._traces = traces
        self._viewers: set[Peer] = set()
        self._progress: dict[Peer, int] = {}
        """How many steps each peer has, until it has been sent `solved`."""
        self._run: Run | None = None
        self._solution: Solution | None = None
        self._expiry: asyncio.TimerHandle | None = None
        self._job: asyncio.Task[Solution] | None = None
        self._rested_at = 0.0
        self._streaming = False
        self._woken = asyncio.Event()

    def on_snapshot(self, member: Member) -> None:
        self._viewers.add(member.peer)
        self._adopt_run()
        if self._run:
            self._progress[member.peer] = 0
            self._wake()

    def on_leave(self, member: Member) -> None:
        self._viewers.discard(member.peer)
        self._progress.pop(member.peer, None)
        if not self._progress:
            self._abandon_job()

    def on_events(self, news: Sequence[Logged]) -> None:
        self._adopt_run()
        self._wake()  # The playhead may have moved.

    def close(self) -> None:
        self._forget()

    def _adopt_run(self) -> None:
        run = self.room.copy.state.run
        if run and not (run.reproducible and self._lane < max(1, len(run.lanes))):
            run = None
        # By identity: after a failover, an equal run may belong to other walls.
        if run is not self._run:
            self._run = run
            self._forget()
            self._abandon_job()
            self._progress = dict.fromkeys(self._viewers, 0) if run else {}
            self._wake()

    def _wake(self) -> None:
        self._woken.set()
        if self._progress and not self._streaming:
            self._streaming = True
            self._cancel_expiry()
            self.room.spawn(self._stream())

    async def _stream(self) -> None:
        """The only task, so a room has one solve in the pool however many were asked for."""
        try:
            # The state can be ahead of the members. A snapshot or an event starts this again.
            while self._run and self._progress and self._run is self.room.copy.state.run:
                self._woken.clear()
                pause = self._send_round(self._run, self._solution) if self._solution else None
                if pause is None and (pause := self._rested_at - time.monotonic()) <= 0:
                    await self._solve(self._run, self.room.copy.state.grid)
                    continue
                with suppress(TimeoutError):
                    async with asyncio.timeout(pause):
                        await self._woken.wait()
        finally:
            self._streaming = False
            if self._solution:
                self._expiry = asyncio.get_running_loop().call_later(KEEP_SECONDS, self._forget)

    async def _solve(self, run: Run, grid: Grid) -> None:
        self._rested_at = time.monotonic() + REST_SECONDS
        tiles, lane = grid.width * grid.height, run.lanes[self._lane] if run.lanes else Lane()
        algorithm = lane.algorithm or run.algorithm
        solve = partial(solve_in_pages, grid, algorithm, run.diagonal, tiles <= LABELLED_TILES)
        if tiles <= INLINE_TILES and not lane.trace:
            self._keep(run, solve())
            return
        ticket = Ticket(run.user)
        job = self._job = asyncio.create_task(
            self._read(lane.trace, ticket) if lane.trace else self._pool.run_for(ticket, solve)
        )
        try:
            while not (await asyncio.wait([job], timeout=PROGRESS_SECONDS))[0]:
                self._report(run, ticket)
                self._send_what_is_held(run)
            if not job.cancelled() and run is self._run:
                self._keep(run, job.result())
        except Refusal:  # The pool is full, or Redis is away.
            await asyncio.sleep(RETRY_SECONDS)
        finally:
            self._abandon_job()

    async def _read(self, trace: str, ticket: Ticket) -> Solution:
        stored = await self.room.others.attachments.get(self.room.keys, "traces", trace)
        if stored is None:  # Another node has seen the run end.
            raise Refusal("stale", "That run has ended.")
        return await self._pool.run_for(ticket, unpack_in_pages, stored)

    def _report(self, run: Run, ticket: Ticket) -> None:
        if ticket.large and not self._lane:
            message = encode({**ticket.progress(), "room": self.room.code, "run": run.id})
            for peer in self._progress:
                if not peer.congested:
                    peer.send(message, False)

    def _keep(self, run: Run, solution: Solution) -> None:
        self._solution = solution
        self._send_what_is_held(run)  # So no solve is in vain, however tight the budget.
        self._traces.add(self, solution.pages, self._progress.values)

    def _send_what_is_held(self, run: Run) -> None:
        if self._solution and run is self._run is self.room.copy.state.run:
            self._send_round(run, self._solution)

    def _forget(self) -> None:
        self._solution = None
        self._traces.remove(self)
        self._cancel_expiry()

    def _cancel_expiry(self) -> None:
        if self._expiry:
            self._expiry.cancel()

    def _abandon_job(self) -> None:
        if self._job:
            self._job.cancel()
            self._job = None

    def _send_round(self, run: Run, solution: Solution) -> float | None:
        """Send each peer that is behind one chunk, and give the seconds until the next round,
        or None if a page is missing.
        """
        playhead, now, total = self.room.copy.state.playhead, self.room.now(), solution.total
        shown = max(1, playhead.shown(now, total))  # The first step tells a joiner the total.
        next_step = playhead.seconds_until(min(shown + 1, total), now)
        pause = min(max(FRAME_SECONDS, next_step), IDLE_SECONDS)
        chunks: dict[int, list[bytes]] = {}
        lane = {"lane": self._lane} if self._lane else {}
        about = {"room": self.room.code, "run": run.id, **lane}
        sent, missing = 0, False
        for peer, first in list(self._progress.items()):
            if sent > ROUND_BYTES:
                return 0
            if first >= shown:
                continue
            if peer.congested:
                pause = min(pause, FRAME_SECONDS)
                continue
            if (page := first // PAGE_STEPS) not in solution.pages:
                missing = True
                continue
            end = min(shown, (page + 1) * PAGE_STEPS)
            if first not in chunks:
                chunks[first] = encode_steps(about, solution, first, end)
            for message in chunks[first]:
                peer.send(message, False)
                sent += len(message)
            # Moved to the back, so that a round cut short goes on with the others.
            del self._progress[peer]
            if end < total:
                self._progress[peer] = end
            if end < shown:
                pause = 0
        return None if missing else pause
