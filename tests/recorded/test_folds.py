"""The server, the Python client and the page each fold events into state, and must agree."""

import pkgutil
import subprocess
import zlib
from copy import deepcopy
from importlib import import_module
from itertools import count

import msgpack
import pytest
from msgspec import Struct
from websockets.asyncio.server import serve

import gridhall
from gridhall import sdk
from tests.recorded.logs import FOLDER, KINDS, from_json, logs_of
from tests.support.waiting import PATIENCE

ESBUILD = FOLDER.parents[1] / "client/node_modules/.bin/esbuild"


def comparable(state):
    """A maze's tiles are inflated, and the order of those removed from it means nothing.
    A tournament's standings do not come in events.
    """
    if "tiles" not in state:
        return state | {"standings": None}
    tiles = state["tiles"]
    tiles = tiles if max(tiles) <= 9 else zlib.decompress(tiles)
    return state | {"tiles": list(tiles), "removed": sorted(state["removed"])}


def assert_reproduced(label, log, states, trimmed=lambda state: state):
    for step, state in zip(log["steps"], states, strict=True):
        expected, events = step["snapshot"]["state"], [each["name"] for each in step["events"]]
        assert trimmed(comparable(state)) == trimmed(comparable(expected)), f"{label}: {events}"


def store(redis, code, kind, events):
    """A room with these events, in format 1."""
    head = f"gridhall:1:{{{zlib.crc32(code.encode()) % 64}}}:room:{code}"
    for seq, event in enumerate(events, start=1):
        fields = {name: event[name] for name in event if name not in ("type", "room", "seq")}
        entry = [seq - 1, seq, seq, 0, [[b"", [fields]]], kind if seq == 1 else ""]
        redis.client.xadd(f"{head}:log", {"": msgpack.packb(entry)}, f"{seq}-0")
    redis.client.hset(head, "tag", len(events))


@pytest.mark.parametrize("kind", KINDS)
async def test_the_server(redis, server, connect, kind):
    client, codes = await connect(server), (f"{number:010}" for number in count())
    for label, log in logs_of(kind).items():
        events, states = [log["opened"]], []
        for step in log["steps"]:
            events += step["events"]
            store(redis, code := next(codes), kind, events)
            states.append((await client.join(code, "spectator"))["state"])
            await client.ok("leave", room=code)
        assert_reproduced(label, log, states)


def replaying(steps):
    """Answers a `join` with the first snapshot, and each later request with a step's events."""

    async def replay(socket):
        hello = {"user": "someone", "token": "secret", "now": 0}
        replies = [(hello, []), ({"role": "spectator"}, [steps[0]["snapshot"]])]
        replies += [({"seq": step["snapshot"]["seq"]}, step["events"]) for step in steps]
        for fields, pushed in replies:
            request = msgpack.unpackb(await socket.recv())
            for message in {"type": "ok", "id": request["id"]} | fields, *pushed:
                await socket.send(msgpack.packb(message))
        await socket.wait_closed()

    return serve(replay, "127.0.0.1", 0, subprotocols=["gridhall.v1"])


@pytest.mark.parametrize("kind", KINDS)
async def test_the_python_client(kind):
    for label, log in logs_of(kind).items():
        async with (
            replaying(log["steps"]) as server,
            sdk.connect(f"http://127.0.0.1:{server.sockets[0].getsockname()[1]}") as client,
        ):
            room, states = await client.join(log["steps"][0]["snapshot"]["room"]), []
            for _ in log["steps"]:
                await room.request("next")
                states.append(deepcopy(room.state))
        assert_reproduced(label, log, states)


def kept_by_the_page(state):
    """It has no use for a run's version and user."""
    kept = dict(state)
    for name, fields in {
        "result": ("winner", "reason", "line", "score"),
        "run": ("id", "algorithm", "diagonal", "step", "since", "speed", "playing"),
    }.items():
        if state.get(name):
            kept[name] = {field: state[name][field] for field in fields}
    return kept


@pytest.mark.parametrize("kind", KINDS)
def test_the_page(tmp_path, kind):
    bundle = tmp_path / "page.js"
    flags = ("--bundle", "--external:node:fs", "--loader:.css=empty", "--log-level=error")
    subprocess.run([ESBUILD, FOLDER / "page.js", *flags, f"--outfile={bundle}"], check=True)
    output = subprocess.check_output(["node", bundle, FOLDER / f"{kind}.json"], timeout=PATIENCE)
    states = from_json(output)
    for label, log in logs_of(kind).items():
        assert_reproduced(label, log, states[label], kept_by_the_page)


def test_every_event_is_recorded():
    modules = [
        import_module(module.name)
        for module in pkgutil.walk_packages(gridhall.__path__, "gridhall.")
        if not module.name.endswith("__main__")
    ]
    structs = [
        each.__struct_config__
        for module in modules
        for each in vars(module).values()
        if isinstance(each, type) and Struct in each.__mro__[1:]
    ]
    # A base class is tagged with its own name, which has capitals.
    names = {each.tag for each in structs if each.tag_field == "name" and each.tag.islower()}
    logs = [log for kind in KINDS for log in logs_of(kind).values()]
    events = [event for log in logs for step in log["steps"] for event in step["events"]]
    assert {"opened", *(event["name"] for event in events)} == names
