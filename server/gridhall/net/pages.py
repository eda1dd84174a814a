"""The few things that are served over plain HTTP."""

import re
from collections.abc import Sequence
from email.utils import formatdate
from http import HTTPStatus

from websockets.datastructures import Headers
from websockets.http11 import Request, Response

from gridhall.net.bundle import Bundle
from gridhall.rooms.heartbeat import Heartbeat
from gridhall.runtime.metrics import Metrics
from gridhall.wire.refusal import Refusal

SCREENS = ("/", "/account", "/link", "/players", "/moderation")
NOT_FRAMED = "; frame-ancestors 'none'"
SECURITY_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'self'; img-src 'self' data: blob:; object-src 'none'; base-uri 'none'; "
        f"form-action 'self'{NOT_FRAMED}"
    ),
    "X-Content-Type-Options": "nosniff",
    # A room's address is the right to enter it.
    "Referrer-Policy": "no-referrer",
}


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
    def __init__(
        self, bundle: Bundle, heartbeat: Heartbeat, metrics: Metrics, framed: Sequence[str]
    ) -> None:
        """`framed` has the patterns of the paths that other sites may show in a frame."""
        self._framed = framed
        self._heartbeat = heartbeat
        self._metrics = metrics
        self._bundle = bundle
        self._assets = bundle.assets
        scripts = f"script-src 'self' {bundle.inline_scripts}"
        self._policy = f"{SECURITY_HEADERS['Content-Security-Policy']}; {scripts}"

    async def answer(self, request: Request, path: str) -> Response:
        if request.method not in ("GET", "HEAD"):
            return respond(HTTPStatus.METHOD_NOT_ALLOWED, "Use GET.", {"Allow": "GET, HEAD"})
        if path == "/healthz":
            return await self._health()
        if path == "/metrics":
            return respond(HTTPStatus.OK, self._metrics.render())
        if path in self._assets:
            return self._serve(request, path, HTTPStatus.OK, lasting=path.startswith("/assets/"))
        if own := self._bundle.stand_in_for(path):
            return self._serve(request, own, HTTPStatus.OK)
        if "/index.html" not in self._assets:
            return respond(HTTPStatus.NOT_FOUND, "The page has not been built. Run: make run")
        if any(re.fullmatch(pattern, path) for pattern in self._framed):
            return self._serve(request, "/index.html", HTTPStatus.OK, framed=True)
        # Whether a room exists is told only where guessing is limited.
        known = path in SCREENS or path.startswith(("/r/", "/u/"))
        return self._serve(request, "/index.html", HTTPStatus.OK if known else HTTPStatus.NOT_FOUND)

    async def _health(self) -> Response:
        try:
            await self._heartbeat.beat()
        except Refusal:
            return respond(HTTPStatus.SERVICE_UNAVAILABLE, self._heartbeat.health.complaint)
        return respond(HTTPStatus.OK, self._heartbeat.health.complaint or "ok")

    def _serve(
        self,
        request: Request,
        path: str,
        status: HTTPStatus,
        lasting: bool = False,
        framed: bool = False,
    ) -> Response:
        asset = self._assets[path]
        policy = self._policy.replace(NOT_FRAMED, "") if framed else self._policy
        headers = {
            "Content-Type": asset.content_type,
            "Cache-Control": "max-age=31536000, immutable" if lasting else "no-cache",
            "Content-Security-Policy": policy,
            "Vary": "Accept-Encoding",
        }
        if "gzip" in ",".join(request.headers.get_all("Accept-Encoding")):
            return respond(status, asset.gzipped, headers | {"Content-Encoding": "gzip"})
        return respond(status, asset.plain, headers)
