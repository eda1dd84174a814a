"""An entry's steps as they are stored."""

import zlib
from array import array
from collections.abc import Sequence
from itertools import accumulate
from operator import sub

from msgspec import msgpack

from gridhall.games.maze.solvers.trace import Trace


def pack_trace(visited: Sequence[int], path: Sequence[int], length: float | None) -> bytes:
    # One step is much like the last, so their differences compress far better than they do.
    steps = [list(map(sub, tiles, (0, *tiles))) for tiles in (visited, path)]
    return zlib.compress(msgpack.encode([*steps, length]), level=3)


def unpack_trace(packed: bytes) -> Trace:
    *steps, length = msgpack.decode(zlib.decompress(packed))
    visited, path = (array("I", accumulate(each)) for each in steps)
    return Trace(visited, path, length, None, "queue", weighted=True)
