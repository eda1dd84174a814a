import asyncio
from pathlib import Path

import pytest

from tests.faults.audit import audit
from tests.faults.storages import Private, Replicated
from tests.faults.storm import FAULTS, Storm
from tests.faults.survivor import View
from tests.support.flaky_link import FlakyLink
from tests.support.tuned import REAL_HEARTBEAT, tuned
from tests.support.waiting import PATIENCE

SABOTAGED = Path(__file__).with_name("sabotaged.py")


@pytest.mark.parametrize(
    ("storage", "faults"),
    [(Private, FAULTS + Private.FAULTS), (Replicated, Replicated.FAULTS)],
    ids=["private", "replicated"],
)
async def test_what_was_acknowledged_survives_once_and_in_one_order(tmp_path, storage, faults):
    program = tuned(REAL_HEARTBEAT | {"net.session.FENCE_SECONDS": PATIENCE})
    storm = Storm(tmp_path, storage, seed=1, program=program)
    assert await storm.run(faults) == []
    assert storm.answered > 40 * len(storm.survivors)


async def overtake_a_commit(link, painter, rival, stroke):
    # Two strokes, since Redis itself refuses an entry that does not end beyond the last.
    strokes = [{"type": "paint", "id": str(tile), "tile": tile, **stroke} for tile in (2, 3)]
    async with link.holding_back(b"painted", lambda: painter.send_together(*strokes)):
        await rival.ok("paint", tile=4, **stroke)
    await painter.expect("ok", id="3")


async def resend_after_a_lost_reply(link, painter, rival, stroke):
    link.lose_reply_to(b"painted")
    assert await painter.refused("paint", id="mine", tile=2, **stroke) == "unavailable"
    await rival.ok("paint", tile=4, **stroke)
    await painter.ok("paint", id="mine", tile=2, **stroke)


@pytest.mark.parametrize(
    ("safeguard", "race", "finding"),
    [
        ("head", overtake_a_commit, "forked log"),
        ("duplicate", resend_after_a_lost_reply, "happened twice"),
    ],
    ids=["head", "duplicate"],
)
async def test_the_audit_notices_a_missing_safeguard(
    redis, server, start_server, connect, safeguard, race, finding
):
    async def findings_with(program):
        async with FlakyLink(redis) as link:
            node = await asyncio.to_thread(start_server, redis_url=link.url, program=program)
            painter, rival = await connect(node), await connect(server)
            room = await painter.create("maze")
            await painter.join(room)
            await rival.join(room)
            await race(link, painter, rival, {"room": room, "cells": [[3, 3]]})
            node.kill()
        truth = {room: View(await rival.join(room))}
        return [each.partition(":")[0] for each in audit(redis.client, [], truth)]

    assert await findings_with(tuned()) == []
    assert await findings_with((SABOTAGED, safeguard, *tuned())) == [finding]
