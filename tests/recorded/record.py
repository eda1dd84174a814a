"""Records the logs again, after an event or a field of a state has been added.

python -m tests.recorded.record
"""

import asyncio
import time

import msgpack

from tests.games.gomoku.table import NOW
from tests.recorded.lesson import lesson_log
from tests.recorded.logs import FOLDER
from tests.recorded.tournament import event_log, game_log
from tests.released import keyspace, script
from tests.released.compare import RECORDED, is_time, recorded
from tests.released.conversation import RESTART
from tests.released.record import stage_with, write
from tests.released.script import ada, bo, cy

YEAR_2100 = 4_102_444_800_000
"""Times are moved to here, so that no flag falls on a node that is given a part of a log."""

LOGS = {
    "seat moved": script.SEATS["seat moved"],
    "offers": script.SEATS["offers open"],
    "taken back": script.SEATS["taken back"],
    "passed": script.SEATS["passed"],
    "fouls marked": script.SEATS["set up"],
    "soosyrv8": script.OPENINGS["soosyrv8, keep"],
    "swapped with clocks": script.CLOCKS["running"],
    "credited": script.CLOCKS["credited"],
    "timeout": script.CLOCKS["timeout"],
    "aborted": script.ENDINGS["aborted"],
    "rematch done": script.ENDINGS["rematch done"],
    "swapped with a score": script.ENDINGS["the rematch"],
    "five": [
        *script.game(position={"black": script.points("a1 b1 c1 d1")}),
        *script.moves("e1"),
        *script.agree("rematch"),
        script.watcher.hears(type="event", name="continued"),
    ],
    "freed with a score": [
        script.watcher.follows(previous="five"),
        script.sits(ada),
        ada.unseat(colour="black"),
        script.sits(cy),
        cy.unseat(colour="black"),
        script.sits(bo),
        ada.set_private(private=True),
    ],
    "rated": [
        ada.register(name="Ada", password="correct horse"),
        bo.register(name="Bo", password="battery staple"),
        *script.game(rated=True),
        bo.resign(),
        script.watcher.hears(type="event", name="rated"),
    ],
    "drawn": script.MAZES["drawn"],
    "class": [*script.MAZES["class"], ada.remove(user=bo), ada.remove(user=cy)],
    "run": [*script.MAZES["run"], bo.place(start=[1, 0]), bo.solve(algorithm="bfs"), bo.clear()],
    "live": script.MAZES["live"],
    "versions": [
        *script.maze(rows=["S.G"], title="Kept"),
        ada.save_version(name="First"),
        bo.retitle(title="Spoilt"),
        ada.restore_version(version=2),
        ada.delete_version(version=2),
    ],
}


async def record(stage, label, requests):
    async with stage.visit(label) as visit:
        steps, watcher = [], await visit.client("watcher")
        for request in filter(lambda each: each != RESTART, requests):
            await visit.take(request)
            if not visit.room:
                continue
            snapshot = await visit.catch_up()
            seqs = range(steps[-1]["snapshot"]["seq"], snapshot["seq"]) if steps else ()
            if seqs or not steps:
                events = [each for each in watcher.events(visit.room) if each["seq"] - 1 in seqs]
                steps.append({"events": events, "snapshot": snapshot})
    [log] = stage.redis.client.keys(f"*:room:{visit.room}:log")
    [(_, first)] = stage.redis.client.xrange(log, count=1)
    *_, [[_digest, [opened]]], kind = msgpack.unpackb(first[b""])
    return kind, {"opened": opened, "steps": steps}


def as_json(value, shift):
    if isinstance(value, dict):
        return {name: as_json(each, shift) for name, each in value.items()}
    if isinstance(value, list):
        return [as_json(each, shift) for each in value]
    if isinstance(value, bytes):
        return {"hex": value.hex()}
    return value + shift if is_time(value) else value


async def main():
    kinds, shift = {}, YEAR_2100 - int(time.time() * 1000)
    with stage_with(keyspace.load(RECORDED / "guests.redis.xz"), recorded("guests"), {}) as stage:
        for label, requests in LOGS.items():
            kind, log = await record(stage, label, requests)
            kinds.setdefault(kind, {})[label] = as_json(log, shift)
    kinds["gomoku"]["no-show"] = as_json(game_log(), YEAR_2100 - NOW)
    kinds["maze"]["lesson"] = as_json(lesson_log(NOW), YEAR_2100 - NOW)
    kinds["tournament"] = {"ended early": as_json(event_log(), YEAR_2100 - NOW)}
    for kind, logs in kinds.items():
        write(FOLDER / f"{kind}.json", logs, 3)


if __name__ == "__main__":
    asyncio.run(main())
