"""Reading a request for an endpoint. The WebSocket library's parser refuses any with a body."""

import asyncio
import http.client
import io
import re
from collections.abc import Callable, Hashable, Mapping, Sequence
from contextlib import AsyncExitStack
from dataclasses import dataclass
from typing import Self
from urllib.parse import parse_qsl, urlsplit

from gridhall.net.addresses import Quota
from gridhall.net.transfers import Transfers
from gridhall.runtime.settings import MIB
from gridhall.wire.refusal import Refusal

MOST_CHUNKS = 1 << 14
MALFORMED = (ValueError, EOFError, asyncio.LimitOverrunError, http.client.HTTPException)


@dataclass
class Call:
    """Endpoints see it as `HttpCall`, which says what the methods do."""

    method: str
    code: str
    query: Mapping[str, str]
    bearer: str
    quota: Quota
    _headers: http.client.HTTPMessage
    _streams: tuple[asyncio.StreamReader, asyncio.StreamWriter]
    _transfers: Transfers
    _held: AsyncExitStack

    @classmethod
    async def read(
        cls,
        streams: tuple[asyncio.StreamReader, asyncio.StreamWriter],
        quota_for: Callable[[Sequence[str]], Quota],
        transfers: Transfers,
        held: AsyncExitStack,
    ) -> Self:
        """What the call takes of `transfers` is given back when `held` closes."""
        try:
            head = io.BytesIO(await streams[0].readuntil(b"\r\n\r\n"))
            method, target, _ = head.readline().decode("ascii").split()
            headers, url = http.client.parse_headers(head), urlsplit(target)
            query = dict(parse_qsl(url.query, max_num_fields=16))
        except MALFORMED:
            raise Refusal("bad_request", "The request is malformed.") from None
        scheme, _, key = headers.get("Authorization", "").partition(" ")
        bearer = key.strip() if scheme.lower() == "bearer" else ""
        quota = quota_for(headers.get_all("X-Forwarded-For", []))
        held.enter_context(transfers.opened(quota.address))
        code = url.path.split("/")[2]
        return cls(method, code, query, bearer, quota, headers, streams, transfers, held)

    def pace(self, sender: Hashable, people: int = 1) -> None:
        self._transfers.pace(sender, people)

    async def reserve(self, size: int) -> None:
        await self._held.enter_async_context(self._transfers.holding(self.quota.address, size))

    async def body(self, most: int) -> bytes:
        reader, writer = self._streams
        chunked = self._headers.get("Transfer-Encoding", "").lower() == "chunked"
        try:
            size = most if chunked else _count(self._headers.get("Content-Length", "0"), 10)
            _require_within(size, most)
            await self.reserve(size)
            if self._headers.get("Expect", "").lower() == "100-continue":
                writer.write(b"HTTP/1.1 100 Continue\r\n\r\n")
            return await (_read_chunks(reader, most) if chunked else reader.readexactly(size))
        except MALFORMED:
            raise Refusal("bad_request", "The request is malformed.") from None


async def _read_chunks(reader: asyncio.StreamReader, most: int) -> bytes:
    body = bytearray()
    for _ in range(MOST_CHUNKS):
        size = _count((await reader.readline()).decode().partition(";")[0], 16)
        if not size:
            return bytes(body)
        _require_within(len(body) + size, most)
        body += await reader.readexactly(size)
        await reader.readexactly(len(b"\r\n"))
    raise ValueError("too many chunks")


def _count(text: str, base: int) -> int:
    if not re.fullmatch(r"\s*[0-9a-fA-F]{1,18}\s*", text):
        raise ValueError(text)
    return int(text, base)


def _require_within(size: int, most: int) -> None:
    if size > most:
        raise Refusal("too_large", "A request can have {mib} MiB at most.", mib=most // MIB)
