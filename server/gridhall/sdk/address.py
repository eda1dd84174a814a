"""What a link says: the server, perhaps a room, perhaps a key."""

import re
from typing import NamedTuple
from urllib.parse import parse_qs, urlsplit

PAGE_SCHEMES = {"http": "http", "https": "https", "ws": "http", "wss": "https"}


class Address(NamedTuple):
    origin: str
    room: str | None
    key: str | None

    @property
    def socket_url(self) -> str:
        return f"ws{self.origin.removeprefix('http')}/ws"


def read_link(link: str) -> Address:
    link = link.strip()
    shown = link.partition("#")[0]  # The key is a secret.
    problem = ValueError(f"“{shown}” is not a link like http://localhost:8765/r/CODE.")
    try:
        parts = urlsplit(link if "://" in link else f"http://{link}")
        usable = parts.scheme in PAGE_SCHEMES and parts.port != 0 and " " not in parts.netloc
        host = (parts.hostname or "").encode("idna")
    except ValueError:
        raise problem from None
    if not (usable and host):
        raise problem
    room = re.match("/r/([^/]+)", parts.path)
    key = parse_qs(parts.fragment).get("key")
    origin = f"{PAGE_SCHEMES[parts.scheme]}://{parts.netloc}"
    return Address(origin, read_code(room[1]) if room else None, key[0] if key else None)


def read_code(typed: str) -> str:
    """Pages show a code in groups, and people type it in capitals."""
    return re.sub(r"[-\s]", "", typed).lower()
