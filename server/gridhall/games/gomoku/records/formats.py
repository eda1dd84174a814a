"""Telling the formats apart by their content, since pasted text has no file name."""

import re
from collections.abc import Callable, Iterator
from itertools import islice
from typing import Literal, TypeAlias

from gridhall.games.gomoku.records import move_string, psq, sgf_reader, sgf_syntax, sgf_writer
from gridhall.games.gomoku.records.record import Record
from gridhall.wire.refusal import Refusal

MAX_GAMES = 10_000

FormatName: TypeAlias = Literal["sgf", "psq", "moves"]


WRITERS: dict[FormatName, tuple[Callable[[Record], str], str]] = {
    "sgf": (sgf_writer.write, "sgf"),
    "psq": (psq.write, "psq"),
    "moves": (move_string.write, "txt"),
}
"""Each with its file extension."""


def read_records(data: bytes, max_mib: int) -> list[Record]:
    if len(data) > max_mib << 20:
        raise Refusal("too_large", "A record has at most {limit} MiB.", limit=max_mib)
    if b"\0" in data.rstrip(b"\0"):
        raise Refusal(
            "bad_request",
            "The file is binary or UTF-16. Save the game as SGF, PSQ or a move string, in UTF-8.",
        )
    # Every format's syntax is ASCII, so bytes in another encoding can only spoil a name.
    text = data.rstrip(b"\0\x1a").decode("utf-8", "surrogateescape").replace("\ufeff", "")
    records = list(islice(_read(re.sub(r"\r\r?\n|\r", "\n", text)), MAX_GAMES + 1))
    if not records:
        raise Refusal("bad_request", "The record is empty.")
    if len(records) > MAX_GAMES:
        raise Refusal("too_large", "A record has at most {limit} games.", limit=MAX_GAMES)
    return records


def _read(text: str) -> Iterator[Record]:
    """The mark that comes first decides: a later one may be part of a name or a comment."""
    tree, header = sgf_syntax.START.search(text), psq.START.search(text)
    if header and not (tree and tree.start() < header.start()):
        return psq.read(text)
    return sgf_reader.read(text) if tree else move_string.read(text)
