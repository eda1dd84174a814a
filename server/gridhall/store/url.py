"""`--redis-url` in parts, so that no piece of its password is taken for a host, or printed."""

import re
from typing import NamedTuple
from urllib.parse import quote


class Url(NamedTuple):
    scheme: str
    login: str
    """Percent-encoded, with its `@`."""
    place: str
    query: str

    @classmethod
    def read(cls, text: str) -> "Url":
        """The login runs up to the last `@` before the options, whatever punctuation it holds."""
        parts = re.fullmatch(r"([\w+]+://)?(.*?)(\?\w+=.*)?", text, re.DOTALL)
        assert parts
        scheme, rest, query = parts.groups("")
        # A socket's path may hold an `@` too.
        found = re.match(r"(?!/).*?@(?=/)" if scheme == "unix://" else r".*@", rest, re.DOTALL)
        login = found[0] if found else ""
        encoded = quote(login[:-1], safe="%:", errors="surrogateescape") + login[-1:]
        return cls(scheme, encoded, rest[len(login) :], query)

    @property
    def is_ambiguous(self) -> bool:
        """Whether `place` and `query` might be the rest of a password that holds `?name=`."""
        return "@" in self.query

    def __str__(self) -> str:
        return "".join(self)
