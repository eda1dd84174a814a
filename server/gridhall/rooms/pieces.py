"""Getting a large array from a worker without stopping the event loop.

Unpickling keeps the GIL until it calls Python code, which for the trace of a large maze is tens
of milliseconds. Here it calls some after every piece.
"""

from array import array
from multiprocessing.reduction import ForkingPickler
from typing import Any, NamedTuple

PIECE_BYTES = 1 << 18


class _Piece(NamedTuple):
    data: bytes

    def __reduce__(self) -> tuple[Any, ...]:
        return _arrived, (self.data,)


def _arrived(data: bytes) -> bytes:
    return data


def _joined(typecode: str, pieces: list[bytes]) -> "array[Any]":
    values = array(typecode)
    for piece in pieces:
        values.frombytes(piece)
    return values


def _split(values: "array[Any]") -> tuple[Any, ...]:
    data = values.tobytes()
    pieces = [_Piece(data[at : at + PIECE_BYTES]) for at in range(0, len(data), PIECE_BYTES)]
    return _joined, (values.typecode, pieces)


def send_arrays_in_pieces() -> None:
    ForkingPickler.register(array, _split)
