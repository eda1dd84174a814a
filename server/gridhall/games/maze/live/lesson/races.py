"""Streams a race's other lanes. The first is the run itself."""

from collections.abc import Sequence
from functools import partial

from gridhall.games.maze.lesson.lanes import MOST_LANES
from gridhall.games.maze.live.runs import Runs
from gridhall.games.maze.live.traces import Traces
from gridhall.rooms.extension import Extension, Room
from gridhall.rooms.kind import Logged
from gridhall.rooms.member import Member
from gridhall.runtime.pool import Pool


class Races(Extension):
    def __init__(self, room: Room, pool: Pool, traces: Traces) -> None:
        super().__init__(room)
        self._new_lane = partial(Runs, room, pool, traces)
        self._lanes: list[Runs] = []
        """Most mazes never have a race, and so none of these."""

    def on_snapshot(self, member: Member) -> None:
        for lane in self._lanes:
            lane.on_snapshot(member)
        self._open_lanes()

    def on_events(self, news: Sequence[Logged]) -> None:
        for lane in self._lanes:
            lane.on_events(news)
        self._open_lanes()

    def on_leave(self, member: Member) -> None:
        for lane in self._lanes:
            lane.on_leave(member)

    def close(self) -> None:
        for lane in self._lanes:
            lane.close()

    def _open_lanes(self) -> None:
        run = self.room.copy.state.run
        if run and len(run.lanes) > 1 and not self._lanes:
            self._lanes = [self._new_lane(lane) for lane in range(1, MOST_LANES)]
            for member in self.room.members.values():
                self.on_snapshot(member)
