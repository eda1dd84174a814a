"""Records the gridhall that this Python has installed. See README.md."""

import asyncio
import json
import sys
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.released import interface, keyspace
from tests.released.compare import ANY, is_time, plain
from tests.released.conversation import FLAGS, Stage
from tests.released.script import SCENES
from tests.support.processes import RedisServer, Server

NAMES = {"ada": "Ada", "bo": "五目", "cy": "Cy", "watcher": "Watcher"}


@contextmanager
def stage_with(keys, guests, rooms):
    with TemporaryDirectory() as folder:
        redis = RedisServer(Path(folder)).start()
        server = Server(Path(folder), redis.url, *FLAGS, program=("-m", "gridhall"))
        try:
            keyspace.restore(redis.client, keys)
            yield Stage(server.start(), redis, guests, rooms)
        finally:
            server.kill()
            redis.kill()


def loosened(value, began, timed, stored=False):
    """With wildcards for what differs from run to run. Times before `began` were stored."""
    if isinstance(value, list):
        return [loosened(each, began, timed, stored) for each in value]
    if not isinstance(value, dict):
        return ANY[int] if is_time(value) and value >= began else value
    stored = stored or "stored" in value
    varying = {"present", *(["seq"] if timed else [])}
    if "values" in value:  # The wording of refusals and notes may change.
        varying |= {"message", "text", "values"}
    if value.keys() == {"black", "white", "since"}:
        varying |= {"since"} if stored else {"since", "black", "white"}
    if "token" in value and "user" in value:
        varying |= {"token", "user"}
    if value.get("type") == "presence":
        varying |= {"count"}
    return {
        name: ANY[type(each)]
        if name in varying and each is not None
        else loosened(each, began, timed, stored)
        for name, each in value.items()
    }


def as_text(value, depth, indent=""):
    """JSON with a line for each item at this depth."""
    if not (depth and value and isinstance(value, dict | list)):
        return json.dumps(value, ensure_ascii=False, separators=(",", ":"))
    named = isinstance(value, dict)
    items = (
        ((f"{json.dumps(k)}: ", v) for k, v in value.items()) if named else (("", v) for v in value)
    )
    lines = ",\n".join(f"{indent} {k}{as_text(v, depth - 1, indent + ' ')}" for k, v in items)
    return f"{'{' if named else '['}\n{lines}\n{indent}{'}' if named else ']'}"


def write(path, value, depth):
    path.write_text(as_text(value, depth) + "\n", encoding="utf-8")


async def mint_guests():
    """The guests, and the keys that hold them and the secret."""
    guests = {}
    with stage_with({}, {}, {}) as stage:
        async with stage.visit("guests") as visit:
            for who, name in NAMES.items():
                answer = await (await visit.client(who)).hello(name=name)
                guests[who] = {"user": answer["user"], "token": answer["token"]}
        stage.server.stop()
        return guests, keyspace.dump(stage.redis.client)


async def main(folder):
    folder.mkdir()
    guests, start = await mint_guests()
    write(folder / "guests.json", guests, 1)
    keyspace.save(folder / "guests.redis.xz", start)
    with stage_with(start, guests, {}) as stage:
        async with stage.visit("interface") as visit:
            described = await interface.describe(stage.server, await visit.client("ada"))
    write(folder / "interface.json", described, 2)

    for name, scene in SCENES.items():
        rooms, keys, record = {}, start, {}
        for half, title in enumerate(("before", "after")):
            with stage_with(keys, guests, rooms) as stage:
                seconds, microseconds = stage.redis.client.time()
                began = seconds * 1000 + microseconds // 1000
                record[title] = {
                    label: loosened(plain(lines), began, rooms[label].get("timed"))
                    for label, lines in (await stage.play(scene, half)).items()
                }
                stage.server.stop()
                if not half:
                    keys = keyspace.dump(stage.redis.client)
                    record["rooms"] = {label: dict(each) for label, each in rooms.items()}
        keyspace.save(folder / f"{name}.redis.xz", keys)
        write(folder / f"{name}.json", record, 3)


if __name__ == "__main__":
    asyncio.run(main(Path(sys.argv[1])))
