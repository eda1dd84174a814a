"""Turning a file's bytes into text, whichever program saved it."""

from gridhall.wire.refusal import Refusal

_UNICODE = ("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")
_LEGACY = ("gb18030", "big5", "cp932", "cp949", "cp1251", "cp1252", "cp437")


def to_text(data: bytes, hint: str | None = None) -> str:
    """`hint` is the charset that the file claims. It may be wrong, so Unicode still wins."""
    import chardet  # its models take 39 MiB, which only a process that reads files should pay

    found = chardet.detect(
        data,
        include_encodings=_UNICODE + ((hint,) if hint else _LEGACY),
        no_match_encoding=hint or "cp1252",
        max_bytes=len(data) + 1,
    )
    if found["encoding"] is None:
        raise Refusal("bad_request", "The file is not text, nor in a format that can be read.")
    try:
        return data.decode(found["encoding"])
    except UnicodeDecodeError as error:
        raise Refusal(
            "bad_request",
            "Byte {byte} is not part of a whole character. The file may be cut short.",
            byte=error.start + 1,
        ) from None
