"""Readies Redis's append-only file for a start. Usage: append_only.py REDIS_FOLDER

A power cut can leave half a write at the file's end, or zeros. Redis stops at zeros. It drops half
a command, but may leave the MULTI before it in the file, and at its next start that swallows what
was acknowledged since. So the end is mended here, and Redis is told to mend nothing. The first
release left that to Redis, so its files may have such a MULTI in the middle.

The keeper runs this as a script, so it imports only the standard library.
"""

import errno
import io
import mmap
import os
import re
import shutil
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import BinaryIO

DISK_FULL = 3
"""The exit status if the file could not grow by `SPARE_BYTES`."""
SPARE_BYTES = 256 * 1024
_MULTI = b"*1\r\n$5\r\nMULTI\r\n"
_EXEC = b"*1\r\n$4\r\nEXEC\r\n"


def last_file(folder: Path) -> Path | None:
    """The one that Redis appends to."""
    manifest = folder / "appendonlydir" / "appendonly.aof.manifest"
    with suppress(FileNotFoundError, IndexError):
        name = re.findall(rb"^file (\S+) seq \d+ type i\b", manifest.read_bytes(), re.MULTILINE)[-1]
        path = manifest.with_name(os.fsdecode(name))
        return path if path.exists() else None
    return None


def drop_torn_tail(path: Path, folder: Path) -> Path | None:
    """Move an unfinished last write to a new file in `folder`, and give that file.

    Any other damage is left as it is, for Redis to report.
    """
    with path.open("r+b") as file:
        size = file.seek(0, io.SEEK_END)
        file.seek(max(0, size - len(_EXEC)))
        if file.read() == _EXEC:  # As nearly always, so a long file need not be read.
            return None
        try:
            whole = _whole_length(file, _length_without_zeros(file, size))
        except ValueError:
            return None
        if whole == size:
            return None
        file.seek(whole)
        copy = _set_aside(file, folder)
        file.truncate(whole)
        os.fsync(file.fileno())
    return copy


def drop_superseded(path: Path, folder: Path) -> Path | None:
    """Move to a new file in `folder` the torn commits whose places in their logs were taken.

    Any other stays: Redis applies it at each start, so later commits may rest on it.
    """
    if not path.stat().st_size:
        return None
    with path.open("rb") as file, mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ) as content:
        opened, closed = (len(re.findall(re.escape(each), content)) for each in (_MULTI, _EXEC))
        try:
            spans = sorted(_superseded(file, len(content))) if opened > closed else []
        except ValueError:
            return None
        if not spans:
            return None
        copy = _set_aside(io.BytesIO(b"".join(content[start:end] for start, end in spans)), folder)
        mended, at = path.with_name("mending"), 0
        with mended.open("wb") as output, memoryview(content) as view:
            for start, end in (*spans, (len(content), len(content))):
                output.write(view[at:start])
                at = end
            output.flush()
            os.fsync(output.fileno())
    mended.replace(path)
    directory = os.open(path.parent, os.O_RDONLY)
    os.fsync(directory)  # Or a power cut could bring the old file back, without later commits.
    os.close(directory)
    return copy


def _superseded(file: BinaryIO, end: int) -> set[tuple[int, int]]:
    """Where each of those commits begins and ends."""
    found, torn = set(), dict[bytes, tuple[bytes, tuple[int, int]]]()
    opened, added, at = None, dict[bytes, bytes](), 0
    for words in _commands(file, end):
        # Redis's first write after a start is a SELECT, before or just after its MULTI.
        if opened is not None and added and words[:1] in ([b"MULTI"], [b"SELECT"]):
            torn |= {stream: (id, (opened, at)) for stream, id in added.items()}
            opened = None
        match words:
            case [b"MULTI"]:
                opened, added = at, {}
            case [b"EXEC"]:
                opened = None
            case [b"XADD", stream, id, b"", _entry]:
                added[stream] = id
                if (earlier := torn.pop(stream, None)) and earlier[0] == id:
                    found.add(earlier[1])
        at = file.tell()
    return found


def _set_aside(dropped: BinaryIO, folder: Path) -> Path:
    prefix = time.strftime("torn-%Y%m%d-%H%M%S-", time.gmtime())
    with tempfile.NamedTemporaryFile(dir=folder, prefix=prefix, delete=False) as copy:
        shutil.copyfileobj(dropped, copy)
        copy.flush()
        os.fsync(copy.fileno())
    return Path(copy.name)


def _length_without_zeros(file: BinaryIO, end: int) -> int:
    while end:
        start = file.seek(max(0, end - io.DEFAULT_BUFFER_SIZE))
        if kept := file.read(end - start).rstrip(b"\0"):
            return start + len(kept)
        end = start
    return 0


def _whole_length(file: BinaryIO, end: int) -> int:
    """Where the last whole command outside a transaction ends."""
    whole, in_transaction = 0, False
    for words in _commands(file, end):
        in_transaction = words == [b"MULTI"] or (in_transaction and words != [b"EXEC"])
        if not in_transaction:
            whole = file.tell()
    return whole


def _commands(file: BinaryIO, end: int) -> Iterator[list[bytes]]:
    file.seek(0)
    with suppress(EOFError):
        while True:
            yield [_word(file, end) for _ in range(_number(file, b"*", end))]


def _number(file: BinaryIO, mark: bytes, end: int) -> int:
    line = file.readline(min(32, end - file.tell()))
    if line.startswith(mark) and line.endswith(b"\r\n") and line[1:-2].isdigit():
        return int(line[1:-2])
    is_a_beginning = re.fullmatch(rb"(\%b\d*\r?)?" % mark, line)
    raise EOFError if is_a_beginning else ValueError


def _word(file: BinaryIO, end: int) -> bytes:
    length = _number(file, b"$", end)
    if file.tell() + length + 2 > end:
        raise EOFError
    word = file.read(length)
    if file.read(2) != b"\r\n":
        raise ValueError
    return word


def _try_growing(folder: Path, size: int) -> None:
    """A real write meets whatever Redis would: a full disk, a quota, or a limit on files' sizes."""
    with tempfile.TemporaryFile(dir=folder) as trial:
        trial.seek(size)
        trial.write(os.urandom(SPARE_BYTES))  # Zeros might be compressed away.


def main(folder: Path) -> None:
    path = last_file(folder)
    try:
        _try_growing(folder, path.stat().st_size if path else 0)
        copies = [drop(path, folder) for drop in (drop_torn_tail, drop_superseded) if path]
    except OSError as error:
        is_full = error.errno in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)
        sys.exit(DISK_FULL if is_full else f"Cannot check the saved rooms: {error}")
    for copy in filter(None, copies):
        print(f"A write to Redis was cut short. It was moved to {copy}", file=sys.stderr)


if __name__ == "__main__":
    main(Path(sys.argv[1]))
