"""The formats, which are told apart by their content, since pasted text has no file name."""

from collections.abc import Callable, Iterator
from typing import Literal, Protocol, TypeAlias

from gridhall.games.gomoku.records import (
    bdt,
    c5,
    move_string,
    pos,
    psq,
    renlib,
    rif,
    sgf_reader,
    sgf_writer,
    tagged,
)
from gridhall.games.gomoku.records.record import Record
from gridhall.games.gomoku.records.source import Source
from gridhall.wire.refusal import Refusal


class Reader(Protocol):
    def mark(self, source: Source) -> int | None:
        """Where the first sign of this format stands, if the file has one."""

    def read(self, source: Source) -> Iterator[Record]: ...


READERS: tuple[Reader, ...] = (renlib, pos, rif, sgf_reader, psq, c5, bdt, tagged, move_string)
"""Binary formats come first, so that their bytes are never taken for text."""

FormatName: TypeAlias = Literal["sgf", "psq", "moves"]

WRITERS: dict[FormatName, tuple[Callable[[Record], str], str]] = {
    "sgf": (sgf_writer.write, "sgf"),
    "psq": (psq.write, "psq"),
    "moves": (move_string.write, "txt"),
}
"""Each with its file extension."""


def read_records(source: Source, max_games: int) -> Iterator[Record]:
    """One at a time, so a fault further on is raised only when it is reached."""
    count = 0
    for count, record in enumerate(_reader_of(source).read(source), 1):
        if count > max_games:
            raise Refusal("too_large", "A record has at most {limit} games.", limit=max_games)
        yield record
    if not count:
        raise Refusal("bad_request", "The record is empty.")


def _reader_of(source: Source) -> Reader:
    """The mark that comes first decides: a later one may be part of a name or a comment."""
    marks: dict[int, Reader] = {}
    for reader in READERS:
        if (mark := reader.mark(source)) == 0:
            return reader
        if mark is not None:
            marks.setdefault(mark, reader)
    return marks[min(marks)]
