"""What a record's format says of its charset. Two names are too little text to tell it by."""

import re

_DECLARED = re.compile(rb"""(?:\bCA\s*+\[\s*+|\bencoding=["'])([\w-]{1,20})""", re.IGNORECASE)
_CHARSETS = {
    **dict.fromkeys(["gb2312", "gbk", "gb18030"], "gb18030"),
    **dict.fromkeys(["shift-jis", "sjis", "windows-31j"], "cp932"),
}
_OTHER_CHARSETS = re.compile(r"big5|euc-(jp|kr)|koi8-r|iso-8859-[1-9]|windows-125[0-8]")


def charset_hints(head: bytes) -> tuple[str, ...]:
    said = found[1].decode().lower().replace("_", "-") if (found := _DECLARED.search(head)) else ""
    charset = said if _OTHER_CHARSETS.fullmatch(said) else _CHARSETS.get(said)
    if b"[C5]" in head.upper():
        charset = "gb18030"
    if charset and "\ufffd" in head.decode(charset, "replace")[:-1]:
        charset = None
    return (charset,) if charset else ()
