"""Getting a large array from a worker without stopping the event loop.

Unpickling keeps the GIL until it calls Python code, which for millions of numbers is tens
of milliseconds. Here it calls some after every chunk.
"""

from array import array
from multiprocessing.reduction import ForkingPickler
from typing import Any, NamedTuple

CHUNK_BYTES = 1 << 18


class _Chunk(NamedTuple):
    """Its constructor is that Python code."""

    data: bytes


def _joined(typecode: str, chunks: list[_Chunk]) -> "array[Any]":
    values = array(typecode)
    for chunk in chunks:
        values.frombytes(chunk.data)
    return values


def _split(values: "array[Any]") -> tuple[Any, ...]:
    data = values.tobytes()
    chunks = [_Chunk(data[at : at + CHUNK_BYTES]) for at in range(0, len(data), CHUNK_BYTES)]
    return _joined, (values.typecode, chunks)


def pickle_arrays_in_chunks() -> None:
    ForkingPickler.register(array, _split)
