"""Years of finished games, made cheaply: real ones are packed, and copied under new codes."""

from collections import defaultdict
from contextlib import closing
from random import Random

from msgspec import Raw, msgpack
from redis import Redis

from gridhall.rooms.codes import room_code
from gridhall.rooms.log.indexes import KEPT
from gridhall.runtime.metrics import Metrics
from gridhall.store.entry import Entry, encode
from gridhall.store.keys import BUCKETS, RoomKeys, bucket_of, index_key, key
from gridhall.store.packed import pack_log
from gridhall.store.store import open_store

GAMES_A_PLAYER = 200
THINKING_MS = (1000, 20_000)


async def packed_games(redis_url: str) -> list[tuple[bytes, int]]:
    """Each finished game that is stored, packed, with its head's tag."""
    async with open_store(redis_url, Metrics()) as store:
        rooms = [await store.logs.load(RoomKeys(code)) for code, _ in await store.logs.top(KEPT)]
    logs = [room.entries for room in rooms if room and _has_ended(room.entries[-1])]
    return [(pack_log(_at_a_human_pace(log)), log[-1].tag) for log in logs]


def store_copies(redis_url: str, games: list[tuple[bytes, int]], count: int) -> None:
    """With their places in the index and in two players' lists."""
    lists = defaultdict[str, dict[str, int]](dict)
    players = max(2, 2 * count // GAMES_A_PLAYER)
    with closing(Redis.from_url(redis_url)) as redis, redis.pipeline(False) as writes:
        now = int(redis.time()[0]) * 1000
        for number in range(count):
            room, time = RoomKeys(room_code(b"", str(number))), now - 3_600_000 - 1000 * number
            packed, tag = games[number % len(games)]
            writes.set(room.part("packed"), packed)
            writes.hset(room.head, "tag", str(tag))
            lists[index_key(room.bucket, KEPT)][room.code] = time
            for user in (f"{(2 * number + seat) % players:016}" for seat in (0, 1)):
                lists[key(bucket_of(user), f"rooms-of:{user}:gomoku")][room.code] = time
            if number % 500 == 0:
                writes.execute()
        for bucket in range(BUCKETS):
            writes.set(key(bucket, f"packed-until:{KEPT}"), now - 3_600_000)
        for name, scores in lists.items():
            writes.zadd(name, scores)
            writes.execute()


def _has_ended(last: Entry) -> bool:
    return bool(msgpack.decode(last.records[-1].events[-1])["name"] == "ended")


def _at_a_human_pace(log: list[Entry]) -> list[Entry]:
    """The generator moves within milliseconds, and such times would pack too well."""
    random, time, spent = Random(log[-1].tag), log[0].time, {"black": 0, "white": 0}
    for entry in log[1:]:
        thought = random.randint(*THINKING_MS)
        entry.time = time = time + thought
        for record in entry.records:
            events = [msgpack.decode(event) for event in record.events]
            for event in events:
                if event["name"] == "moved":
                    spent[event["colour"]] += thought
                if clocks := event.get("clocks"):
                    clocks.update({colour: clocks[colour] - ms for colour, ms in spent.items()})
                    clocks["since"] = clocks["since"] and time
            record.events = [Raw(encode(event)) for event in events]
    return log
