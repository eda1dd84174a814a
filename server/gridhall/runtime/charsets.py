"""Turning a file's bytes into text, whichever program saved it."""

from gridhall.wire.refusal import Refusal

_UNICODE = ("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")
_LEGACY = ("cp1252", "gb18030", "big5", "cp932", "cp949", "cp1251", "cp437")


def charset_of(data: bytes, *hints: str) -> str:
    """`hints` are charsets that the file points to. They may be wrong, so Unicode still wins."""
    import chardet  # its models take 39 MiB, which only a process that reads files should pay

    legacy = hints or _LEGACY
    found = chardet.detect(
        data,
        include_encodings=_UNICODE + legacy,
        no_match_encoding=legacy[0],
        max_bytes=len(data) + 1,
    )
    if found["encoding"] is None:
        raise Refusal("bad_request", "The file is not text, nor in a format that can be read.")
    return found["encoding"]


def to_text(data: bytes) -> str:
    try:
        return data.decode(charset_of(data))
    except UnicodeDecodeError as error:
        raise broken_character(error.start) from None


def broken_character(offset: int) -> Refusal:
    return Refusal(
        "bad_request",
        "Byte {byte} is not part of a whole character. The file may be cut short.",
        byte=offset + 1,
    )
