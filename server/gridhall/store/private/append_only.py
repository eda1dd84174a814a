"""Readies Redis's append-only file for a start. Usage: append_only.py REDIS_FOLDER

A power cut can leave half a write at the file's end, or zeros. Redis stops at zeros. It drops half
a command, but may leave the MULTI before it in the file, and at its next start that swallows what
was acknowledged since. So the end is mended here, and Redis is told to mend nothing.

The keeper runs this as a script, so it imports only the standard library.
"""

import errno
import io
import os
import re
import shutil
import sys
import tempfile
import time
from contextlib import suppress
from pathlib import Path
from typing import BinaryIO

DISK_FULL = 3
"""The exit status if the file could not grow by `SPARE_BYTES`."""
SPARE_BYTES = 256 * 1024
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
        prefix = time.strftime("torn-%Y%m%d-%H%M%S-", time.gmtime())
        with tempfile.NamedTemporaryFile(dir=folder, prefix=prefix, delete=False) as copy:
            shutil.copyfileobj(file, copy)
            copy.flush()
            os.fsync(copy.fileno())
        file.truncate(whole)
        os.fsync(file.fileno())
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
    whole, in_transaction = file.seek(0), False
    with suppress(EOFError):
        while True:
            words = [_word(file, end) for _ in range(_number(file, b"*", end))]
            in_transaction = words == [b"MULTI"] or (in_transaction and words != [b"EXEC"])
            if not in_transaction:
                whole = file.tell()
    return whole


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
        copy = drop_torn_tail(path, folder) if path else None
    except OSError as error:
        is_full = error.errno in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)
        sys.exit(DISK_FULL if is_full else f"Cannot check the saved rooms: {error}")
    if copy:
        print(f"The last write to Redis was cut short. It was moved to {copy}", file=sys.stderr)


if __name__ == "__main__":
    main(Path(sys.argv[1]))
