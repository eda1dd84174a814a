"""A stretch of a trace as messages."""

import sys
from array import array
from typing import Any

from gridhall.games.maze.room.run import Run
from gridhall.games.maze.solvers.trace import Trace
from gridhall.wire.encoding import encode


def encode_steps(room: str, run: Run, trace: Trace, first: int, end: int) -> list[bytes]:
    """The steps from `first` up to `end`, and after the last of them the answer."""
    about, total = {"room": room, "run": run.id}, len(trace.visited)
    steps = {"type": "steps", **about, "first": first, "total": total}
    steps |= {"frontier": trace.frontier, "weighted": trace.weighted}
    columns = {"visited": trace.visited[first:end]}
    if trace.labels:
        columns |= trace.labels.chunk(first, end)
    steps |= {name: _little_endian(column) for name, column in columns.items()}
    if end < total:
        return [encode(steps)]
    answer = {"length": trace.length, "path": _little_endian(trace.path)}
    return [encode(steps), encode({"type": "solved", **about, **answer})]


def _little_endian(values: "array[Any]") -> bytes:
    if sys.byteorder == "big":
        values = values[:]
        values.byteswap()
    return values.tobytes()
