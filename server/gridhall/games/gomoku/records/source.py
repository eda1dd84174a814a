"""A file to be read: its bytes, its text, and what the person who opened it has said of it."""

import codecs
import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from io import IncrementalNewlineDecoder
from typing import Literal, TypeAlias

from gridhall.games.gomoku.records.hints import charset_hints
from gridhall.runtime.charsets import broken_character, charset_of
from gridhall.wire.refusal import Refusal

MAX_TEXT_MIB = 16
"""Of a format that is parsed as one string."""

Lines: TypeAlias = Literal["one-game", "game-per-line"]

_CHUNK_BYTES = 1 << 20
_CONTROLS_AS_SPACES = bytes.maketrans(b"\a\b\x1a\x1b", b"    ")


@dataclass
class Source:
    data: bytes
    rule: str | None = None
    lines: Lines | None = None
    """How the lines of a move string are read. Left as None, its reader chooses and notes it."""

    @cached_property
    def head(self) -> str:
        return next(self.chunks(), "")

    @cached_property
    def text(self) -> str:
        check_length(self.data, MAX_TEXT_MIB)
        return "".join(self.chunks())

    def chunks(self) -> Iterator[str]:
        """The text a piece at a time, with every line end as `\\n`."""
        data, charset = self._encoded
        decoder = codecs.getincrementaldecoder(charset)()
        line_ends = IncrementalNewlineDecoder(None, translate=True)
        for start in range(0, len(data), _CHUNK_BYTES):
            end = min(start + _CHUNK_BYTES, len(data))
            try:
                text = decoder.decode(data[start:end], end == len(data))
            except UnicodeDecodeError as error:
                raise broken_character(end - len(error.object) + error.start) from None
            text = text.replace("\ufeff", "").replace("\x1a", "").replace("\r\r\n", "\n")
            yield line_ends.decode(text, end == len(data))

    @cached_property
    def _encoded(self) -> tuple[bytes, str]:
        unpadded = self.data.rstrip(b"\0")
        is_wide = b"\0" in unpadded or unpadded.startswith((b"\xff\xfe", b"\xfe\xff"))
        data = self.data if is_wide else unpadded
        # One stray control character, such as DOS's end mark, would make a short file binary.
        sample = data.translate(_CONTROLS_AS_SPACES) if len(data) < _CHUNK_BYTES else data
        return data, charset_of(sample, *charset_hints(data[:_CHUNK_BYTES]))


@dataclass
class Cursor:
    """A place in the text that only moves on, and knows its line."""

    text: str
    index: int = 0
    line: int = 1

    def move_to(self, index: int) -> None:
        self.line += self.text.count("\n", self.index, index)
        self.index = index

    def take(self, pattern: re.Pattern[str]) -> re.Match[str] | None:
        if match := pattern.match(self.text, self.index):
            self.move_to(match.end())
        return match


def check_length(data: bytes, max_mib: int) -> None:
    if len(data) > max_mib << 20:
        raise Refusal("too_large", "A record has at most {limit} MiB.", limit=max_mib)


def numbered_lines(text: str) -> Iterator[tuple[int, str]]:
    """The lines that are not blank, with single spaces."""
    for number, line in enumerate(re.finditer(r"^.*", text, re.MULTILINE), 1):
        if words := line[0].split():
            yield number, " ".join(words)


def find(pattern: re.Pattern[str], text: str) -> int | None:
    return found.start() if (found := pattern.search(text)) else None
