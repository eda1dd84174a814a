import asyncio
import os
import time

import pytest

from gridhall.runtime.pool import Pool
from gridhall.wire.refusal import Refusal
from tests.support.waiting import PATIENCE, eventually


def spin(started):
    started.touch()
    until = time.monotonic() + 2 * PATIENCE
    while time.monotonic() < until:
        pass


async def test_cancelled_jobs_give_way_and_their_worker_lives_on(tmp_path):
    pool = Pool(workers=1, queue_limit=4)
    try:
        worker = await pool.run(os.getpid)
        jobs = [asyncio.create_task(pool.run(spin, tmp_path / name)) for name in "abc"]
        wanted = asyncio.create_task(pool.run(os.getpid))
        await eventually((tmp_path / "a").exists)
        with pytest.raises(Refusal, match="too much work"):
            await pool.run(os.getpid)
        for job in jobs:
            job.cancel()
        assert await asyncio.wait_for(wanted, PATIENCE) == worker
        assert await asyncio.gather(*(pool.run(abs, -1) for _ in range(4))) == [1] * 4
    finally:
        pool.close()
