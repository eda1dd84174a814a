"""A backup's file: a line that names it, the format, the buckets, and the SHA-256 of all that."""

import hashlib
import os
import struct
import tempfile
import zlib
from collections.abc import AsyncIterable, Iterator
from pathlib import Path
from typing import BinaryIO

from msgspec import msgpack

from gridhall.store.backups import Key
from gridhall.store.keys import FORMAT
from gridhall.wire.refusal import Refusal

HEADING = b"gridhall backup\n"
_FORMAT = struct.Struct(">I")
_BUCKET = struct.Struct(">IQ")
"""Its number, and the length of its compressed keys."""
_DIGEST_BYTES = hashlib.sha256().digest_size
_BLOCK_BYTES = 1 << 20


async def write_backup(
    path: Path, stored_format: int, buckets: AsyncIterable[tuple[int, list[Key]]]
) -> int:
    """Only its owner can read it, and it replaces an older one only when whole. Counts the keys."""
    digest, count = hashlib.sha256(), 0
    with tempfile.TemporaryDirectory(dir=path.parent, prefix=f".{path.name}.") as folder:
        draft = Path(folder, "backup")
        draft.touch(0o600)  # noqa: ASYNC240 (nothing else runs in this process)
        with draft.open("wb") as file:  # noqa: ASYNC230

            def write(data: bytes) -> None:
                digest.update(data)
                file.write(data)

            write(HEADING + _FORMAT.pack(stored_format))
            async for bucket, keys in buckets:
                packed = zlib.compress(msgpack.encode(keys), 1)
                write(_BUCKET.pack(bucket, len(packed)) + packed)
                count += len(keys)
            file.write(digest.digest())
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)  # noqa: ASYNC240
    return count


def check_backup(file: BinaryIO) -> int:
    """Give its format, or refuse it."""
    if file.read(len(HEADING)) != HEADING:
        raise Refusal("bad_request", "{path} is not a gridhall backup.", path=file.name)
    digest, end = hashlib.sha256(), file.seek(0, os.SEEK_END) - _DIGEST_BYTES
    file.seek(0)
    for at in range(0, end, _BLOCK_BYTES):
        digest.update(file.read(min(_BLOCK_BYTES, end - at)))
    if file.read() != digest.digest():
        raise Refusal(
            "bad_request", "{path} is damaged or cut short. Nothing was written.", path=file.name
        )
    file.seek(len(HEADING))
    [stored_format] = _FORMAT.unpack(file.read(_FORMAT.size))
    if stored_format > FORMAT:
        raise Refusal(
            "bad_request",
            "{path} has format {stored}, and this release knows format {known}. Upgrade gridhall.",
            path=file.name,
            stored=stored_format,
            known=FORMAT,
        )
    return int(stored_format)


def read_backup(file: BinaryIO) -> Iterator[tuple[int, list[Key]]]:
    """The buckets of a file that has been checked."""
    end = file.seek(-_DIGEST_BYTES, os.SEEK_END)
    file.seek(len(HEADING) + _FORMAT.size)
    while file.tell() < end:
        bucket, length = _BUCKET.unpack(file.read(_BUCKET.size))
        yield bucket, [Key(*each) for each in msgpack.decode(zlib.decompress(file.read(length)))]
