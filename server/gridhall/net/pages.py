"""The few things that are served over plain HTTP."""

import gzip
import mimetypes
from dataclasses import dataclass
from email.utils import formatdate
from http import HTTPStatus
from pathlib import Path

from websockets.datastructures import Headers
from websockets.http11 import Request, Response

from gridhall.rooms.heartbeat import Heartbeat
from gridhall.runtime.metrics import Metrics
from gridhall.wire.refusal import Refusal

SCREENS = ("/", "/account", "/link", "/players", "/moderation")
SECURITY_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'self'; img-src 'self' data: blob:; object-src 'none'; base-uri 'none'; "
        "form-action 'self'; frame-ancestors 'none'"
    ),
    "X-Content-Type-Options": "nosniff",
    # A room's address is the right to enter it.
    "Referrer-Policy": "no-referrer",
}


@dataclass(frozen=True)
class Asset:
    content_type: str
    plain: bytes
    gzipped: bytes

    @classmethod
    def read(cls, path: Path) -> "Asset":
        content_type = mimetypes.guess_type(path)[0] or "application/octet-stream"
        if content_type.startswith("text/"):
            content_type += "; charset=utf-8"
        content = path.read_bytes()
        return cls(content_type, content, gzip.compress(content))


def respond(
    status: HTTPStatus, body: bytes | str, headers: dict[str, str] | None = None
) -> Response:
    content = f"{body}\n".encode() if isinstance(body, str) else body
    fields = {
        "Date": formatdate(usegmt=True),
        "Connection": "close",
        "Content-Type": "text/plain; charset=utf-8",
        "Content-Length": str(len(content)),
        "Cache-Control": "no-store",
        **SECURITY_HEADERS,
        **(headers or {}),
    }
    return Response(status.value, status.phrase, Headers(fields), content)


class Pages:
    def __init__(self, bundle: Path, heartbeat: Heartbeat, metrics: Metrics) -> None:
        self._heartbeat = heartbeat
        self._metrics = metrics
        # Read once, so that no request's path ever reaches the file system.
        self._assets = {
            f"/{path.relative_to(bundle).as_posix()}": Asset.read(path)
            for path in bundle.rglob("*")
            if path.is_file()
        }

    async def answer(self, request: Request, path: str) -> Response:
        if request.method not in ("GET", "HEAD"):
            return respond(HTTPStatus.METHOD_NOT_ALLOWED, "Use GET.", {"Allow": "GET, HEAD"})
        if path == "/healthz":
            return await self._health()
        if path == "/metrics":
            return respond(HTTPStatus.OK, self._metrics.render())
        if path in self._assets:
            return self._serve(request, path, HTTPStatus.OK)
        if "/index.html" not in self._assets:
            return respond(HTTPStatus.NOT_FOUND, "The page has not been built. Run: make run")
        # Whether a room exists is told only over the socket, where guessing is limited.
        known = path in SCREENS or path.startswith(("/r/", "/u/"))
        return self._serve(request, "/index.html", HTTPStatus.OK if known else HTTPStatus.NOT_FOUND)

    async def _health(self) -> Response:
        try:
            await self._heartbeat.beat()
        except Refusal:
            return respond(HTTPStatus.SERVICE_UNAVAILABLE, self._heartbeat.health.complaint)
        return respond(HTTPStatus.OK, self._heartbeat.health.complaint or "ok")

    def _serve(self, request: Request, path: str, status: HTTPStatus) -> Response:
        asset = self._assets[path]
        hashed = path.startswith("/assets/")
        headers = {
            "Content-Type": asset.content_type,
            "Cache-Control": "max-age=31536000, immutable" if hashed else "no-cache",
            "Vary": "Accept-Encoding",
        }
        if "gzip" in ",".join(request.headers.get_all("Accept-Encoding")):
            return respond(status, asset.gzipped, headers | {"Content-Encoding": "gzip"})
        return respond(status, asset.plain, headers)
