"""Today's code, held to what commit 21d1aa3 answered, stored and offered. See README.md."""

import hashlib
import re
import zlib
from base64 import b32encode
from functools import partial

import msgpack
import pytest

from tests.released import interface, keyspace
from tests.released.compare import RECORDED, differences, is_time, plain, recorded
from tests.released.conversation import FLAGS, Stage
from tests.released.script import SCENES
from tests.support.commands import gridhall
from tests.support.tuned import tuned
from tests.support.waiting import comes_to_be


@pytest.fixture
def stage_with(redis, start_server):
    def stage_with(data, rooms, packed=False):
        keyspace.restore(redis.client, keyspace.load(RECORDED / f"{data}.redis.xz"))
        if packed:
            all_quiet = tuned({"rooms.node.packer.DEDUPE_MS": -(10**12)})
            assert not gridhall("rooms", "pack", "--redis-url", redis.url, program=all_quiet).stderr
            assert redis.client.keys("*:packed") or data == "mazes"  # They have checkpoints.
        return Stage(start_server(*FLAGS), redis, recorded("guests"), rooms)

    return stage_with


def assert_kept(old, new):
    found = differences(old, plain(new))
    assert not found, "\n".join(found)


@pytest.mark.parametrize("packed", [False, True], ids=["as it was", "packed"])
@pytest.mark.parametrize("scene", SCENES)
async def test_the_releases_data_reads_the_same_and_play_goes_on(stage_with, scene, packed):
    record = recorded(scene)
    stage = stage_with(scene, record["rooms"], packed)
    assert_kept(record["after"], await stage.play(SCENES[scene], half=1))


@pytest.mark.parametrize("scene", SCENES)
async def test_the_same_requests_get_the_same_answers_and_store_the_same(stage_with, redis, scene):
    record, stage = recorded(scene), stage_with("guests", {})
    assert_kept(record["before"], await stage.play(SCENES[scene], half=0))

    old = lasting(keyspace.load(RECORDED / f"{scene}.redis.xz"), record["rooms"], with_kept)

    async def changes():
        return differences(old, lasting(keyspace.dump(redis.client), record["rooms"]))

    await comes_to_be(changes, [])  # Some writes are not waited for.


async def test_commands_flags_routes_metrics_and_the_python_client_are_kept(server, connect):
    offered = recorded("interface")
    for command in "bot", "engine":  # They have gained a level.
        offered["command line"][f"gridhall {command} --level"]["takes"]["max"] = 4
    assert_kept(offered, await interface.describe(server, await connect(server)))


async def test_a_new_guest_is_stored_the_same(redis, server, connect):
    guest = await connect(server, name="Dee")
    digest = hashlib.sha256(guest.token.encode()).digest()
    assert guest.user == b32encode(digest[:10]).decode().lower()
    key = f"gridhall:1:{{{zlib.crc32(guest.user.encode()) % 64}}}:guest:{guest.user}"
    assert keyspace.dump(redis.client)[key] == ["hash", {b"name": b"Dee", b"token": digest}, True]


async def test_the_errors_of_a_server_in_trouble_are_kept(redis, start_server, connect):
    server = start_server("--requests-per-second", 1)
    hasty, guest = await connect(server), await connect(server)
    hasty.send_together(*[{"type": "ping"}] * 100)
    assert (await hasty.expect("error", code="rate_limited"))["retry_after"] > 0
    redis.client.config_set("maxmemory", 1)
    assert await guest.refused("create", kind="maze") == "storage_full"
    redis.kill()
    assert await guest.refused("create", kind="maze") == "unavailable"


def with_kept(event):
    """The one field that stored events have gained. It tells today's rewinds from the release's."""
    is_rewind = event["name"] in ("undone", "redone") or event.get("reverted")
    return event | {"kept": []} if is_rewind else event


def lasting(keys, rooms, as_today=dict):
    """What is stored of these rooms and the recorded guests, less what varies between runs."""
    timed = {each["room"]: each.get("timed") for each in rooms.values() if "room" in each}
    users = [each["user"] for each in recorded("guests").values()]
    parts, found = ROOM_KEYS | {"log": partial(log, as_today=as_today)}, {}
    for key, (_, value, expires) in keys.items():
        family, name, part = re.search(r"}:([^:]+):?([^:]*):?(.*)", key).groups()
        if family in ("index", "rooms-of"):
            if codes := sorted(code.decode() for code in value if code.decode() in timed):
                found[key] = [expires, codes]
        elif family == "guest" and name in users:
            found[key] = repr(sorted(value.items()))
        elif family == "room" and name in timed and part in parts:
            found[key] = [expires, parts[part](value, timed[name])]
    return found


def head(fields, _timed):
    found = {name.decode(): True for name in fields}
    if b"checkpoint" in fields:
        kind, _tag, seq, _time, state = msgpack.unpackb(fields[b"checkpoint"])
        state = msgpack.unpackb(state, strict_map_key=False)
        # A change has gained fields, and once undone it now keeps its own seq and stroke.
        history = state["history"]
        history["done"] = [change[:7] for change in history["done"]]
        history["undone"] = [[user, *rest[:4]] for _, user, _, *rest in history["undone"]]
        found["checkpoint"] = [kind, seq, {name: exactly(each) for name, each in state.items()}]
    return found


def log(entries, timed, as_today):
    """A stall of the machine would add `credited` to a timed game, and so shift its numbers."""
    found = []
    for id, fields in entries.items():
        [(field, packed)] = fields.items()
        _after, _tag, seq, _time, records, *kind = entry = msgpack.unpackb(packed)
        assert msgpack.packb(entry) == packed, "equal values must mean equal bytes"
        found += [
            exactly([None if timed else [id, seq], field, kind, digest, as_today(event)])
            for digest, events in records
            for event in events
            if event["name"] != "credited"
        ]
    return found


def chat(lines, _timed):
    return [exactly(list(fields.items())) for fields in lines.values()]


ROOM_KEYS = {
    "": head,
    "chat": chat,
    "said": lambda digests, _: exactly(sorted(digests)),
}


def exactly(value):
    """As text, so that no field may be added. Their order means nothing to a reader."""

    def timeless(value):
        if isinstance(value, dict):
            if value.keys() == {"black", "white", "since"}:
                return {name: type(each).__name__ for name, each in value.items()}
            return {name: timeless(each) for name, each in sorted(value.items())}
        if isinstance(value, list):
            return [timeless(each) for each in value]
        return "time" if is_time(value) else value

    return repr(timeless(plain(value)))
