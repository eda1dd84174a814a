"""What a pupil's program does, with nothing of the server's."""

import asyncio
import json
from urllib.error import HTTPError
from urllib.request import Request, urlopen

from tests.support.waiting import PATIENCE

ROWS = ["S.#G", "...."]
SHORTEST = [[0, 0], [1, 0], [1, 1], [2, 1], [3, 1], [3, 0]]


async def fetch(url, body=None, key=None):
    """The status, and the JSON."""

    def call():
        headers = {"Authorization": f"Bearer {key}"} if key else {}
        try:
            response = urlopen(Request(url, body, headers), timeout=3 * PATIENCE)
        except HTTPError as error:
            response = error
        with response:
            return response.status, json.load(response)

    return await asyncio.to_thread(call)


def entry(**fields):
    whole = {"name": "mine", "revision": 1, "visited": SHORTEST, "path": SHORTEST} | fields
    return json.dumps(whole).encode()


async def post(server, room, client, **fields):
    key = (await client.ok("entry_key", room=room))["key"]
    return await fetch(f"{server.url}/r/{room}/entries", entry(**fields), key)


async def table(client, room, *columns):
    rows = (await client.ok("entries", room=room))["entries"]
    return [tuple(row[column] for column in columns) for row in rows]
