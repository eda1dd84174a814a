"""Posting a solver's entry to a maze, which goes over plain HTTP."""

import asyncio
import json
from http import HTTPStatus
from http.client import HTTPException
from typing import Any
from urllib.error import HTTPError
from urllib.request import Request, urlopen

from gridhall.sdk.errors import Refused

PATIENCE_SECONDS = 150
RETRY_SECONDS = 2
TRY_AGAIN = (
    HTTPStatus.TOO_MANY_REQUESTS,
    HTTPStatus.BAD_GATEWAY,
    HTTPStatus.SERVICE_UNAVAILABLE,
    HTTPStatus.GATEWAY_TIMEOUT,
)


async def post_entry(room_url: str, key: str, entry: dict[str, Any]) -> dict[str, Any]:
    """An entry replaces one of its name, so sending it again is harmless."""
    headers = {"Authorization": f"Bearer {key}", "Content-Type": "application/json"}
    body = json.dumps(entry, separators=(",", ":")).encode()
    request = Request(f"{room_url}/entries", body, headers)
    while (verdict := await asyncio.to_thread(_try, request)) is None:  # noqa: ASYNC110
        await asyncio.sleep(RETRY_SECONDS)
    return verdict


def _try(request: Request) -> dict[str, Any] | None:
    try:
        with urlopen(request, timeout=PATIENCE_SECONDS) as response:
            return dict(json.load(response))
    except HTTPError as error:
        with error:
            if error.code in TRY_AGAIN:
                return None
            if error.headers.get_content_type() != "application/json":  # A proxy's, say.
                raise Refused("bad_request", str(error)) from None
            refusal = json.load(error)
        raise Refused(refusal["code"], refusal["message"]) from None
    except (OSError, HTTPException):
        return None
