import asyncio
import os
import time
from multiprocessing import active_children

import pytest

from gridhall.runtime.job import expect, report_progress
from gridhall.runtime.pool import Pool, Pools, Ticket
from gridhall.runtime.settings import MIB
from gridhall.wire.refusal import Refusal
from tests.support.waiting import PATIENCE, eventually, wait_until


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


def large(folder, name, mib=100):
    """Runs until the test lets it end."""
    expect(mib * MIB)
    report_progress(lambda: 0.25)
    (folder / name).touch()
    wait_until((folder / f"end-{name}").exists)
    return os.getpid()


@pytest.fixture
async def pool():
    pools = Pools(workers=2, queue_limit=3, memory=250 * MIB)
    yield pools.shared
    pools.close()


async def queued(pool, user, *args):
    ticket = Ticket(user)
    task = asyncio.create_task(pool.run_for(ticket, large, *args))
    await eventually(lambda: ticket.large)
    return ticket, task


async def test_large_jobs_share_a_budget_and_hold_up_no_small_one(pool, tmp_path):
    jobs = [await queued(pool, name, tmp_path, name, 200) for name in "abc"]
    await eventually(lambda: jobs[0][0].done == 0.25)
    assert await pool.run_for(Ticket("b"), abs, -1) == await pool.run(abs, -1) == 1
    assert [ticket.done for ticket, _ in jobs] == [0.25, None, None]
    with pytest.raises(Refusal, match="too much work"):
        await pool.run(large, tmp_path, "d")
    for name in "abc":
        (tmp_path / f"end-{name}").touch()
    await asyncio.gather(*(task for _, task in jobs))


async def test_users_take_turns(pool, tmp_path):
    names = ["a1", "a2", "a3", "b1", "c1"]
    jobs = {name: await queued(pool, name[0], tmp_path, name, 200) for name in names}
    for name in ["a1", "b1", "c1", "a2", "a3"]:
        await eventually((tmp_path / name).exists)
        (tmp_path / f"end-{name}").touch()
        await jobs[name][1]


async def test_a_job_that_overstays_makes_way_without_having_said_so(pool, tmp_path):
    ticket = Ticket("a")
    job = asyncio.create_task(pool.run_for(ticket, spin, tmp_path / "a"))
    await eventually(lambda: ticket.large)
    assert await pool.run(abs, -1) == 1
    assert not job.done()
    job.cancel()


async def test_an_idle_worker_ends_and_a_dead_one_is_replaced():
    pool = Pool(workers=1, queue_limit=4, idle_seconds=0.1)
    try:
        with pytest.raises(Refusal, match="interrupted"):
            await pool.run(os._exit, 1)
        worker = await pool.run(os.getpid)
        await eventually(lambda: worker not in [child.pid for child in active_children()])
        assert await pool.run(os.getpid) != worker
    finally:
        pool.close()
