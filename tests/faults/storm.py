"""Play on three nodes while things break, and an audit afterwards.

workloads/ has what is played, and storages.py what breaks in Redis. The seed fixes what is played
and which faults come in which order; the scheduler adds the rest.
For a long run: make storm ARGS="--answers 1000000 --burst 300 --seed 7"
"""

import asyncio
import signal
from collections import defaultdict
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from random import Random

from tests.faults.audit import audit
from tests.faults.survivor import Survivor, View
from tests.faults.workloads import WORKLOADS
from tests.support.client import Client, open_socket
from tests.support.processes import Server
from tests.support.waiting import PATIENCE, eventually

FAULTS = ("kill_node", "freeze_node", "restart_node", "drop_clients")


class Storm:
    def __init__(self, folder, storage, seed, program=("-m", "gridhall"), crowd=1, burst=8):
        self._folder, self._program = folder, program
        self.crowd, self.burst = crowd, burst
        self.random = Random(seed)
        self._storage = storage(self)
        self._stack = AsyncExitStack()
        self.calm = False
        self.survivors = []
        self.findings = []
        self.recoveries = defaultdict(list)

    async def run(self, faults):
        """Bring on the faults in a seeded order, and give the audit's findings."""
        async with self._stack:
            await self._start()
            groups = {
                each: [self._spawn(each.play(self)) for _ in range(each.GROUPS * self.crowd)]
                for each in WORKLOADS
            }
            await asyncio.sleep(0)
            await self.progress()
            for fault in self.random.sample(faults, len(faults)):
                await getattr(self if fault in FAULTS else self._storage, fault)()
                await self.progress(f"after {fault}")
                for survivor in self.survivors:
                    self.recoveries[fault] += survivor.recoveries
                    survivor.recoveries.clear()
            self.calm = True
            await self._audit(groups)
        return self.findings + [f"crashed: {n.log}" for n in self.nodes if "Traceback" in n.log]

    @property
    def answered(self):
        return sum(len(survivor.answers) for survivor in self.survivors)

    @property
    def redis(self):
        return self._storage.client

    def client(self):
        self.survivors.append(Survivor(self.nodes, Random(self.random.random())))
        self._spawn(self.survivors[-1].run())
        return self.survivors[-1]

    async def progress(self, when="in a lull"):
        """Wait until all that has been asked is answered, and then a good deal more."""
        try:
            owed = [asked[-1] for each in self.survivors for asked in each.unanswered.values()]
            await eventually(lambda: all(answer.done() for answer in owed))
            goal = self.answered + 20 * len(self.survivors)
            await eventually(lambda: self.answered >= goal)
        except AssertionError:
            asked = {each[0]["type"] for one in self.survivors for each in one.unanswered.values()}
            self.findings.append(f"play stood still {when}, waiting for {sorted(asked)}")

    @asynccontextmanager
    async def taking_back(self, replicated):
        """The replica's window: what is seen between `replicated` and recovery may be undone."""
        starts = {survivor: len(survivor.events) for survivor in self.survivors}
        await replicated()
        yield
        await self.progress("after a failover")
        for survivor in self.survivors:
            survivor.doubtful.update(range(starts.get(survivor, 0), len(survivor.events)))

    def _spawn(self, work):
        task = asyncio.create_task(work)
        self._stack.callback(task.cancel)
        return task

    async def _start(self):
        urls = await self._storage.start(self._folder, self._stack)
        flags = ("--no-rate-limits", *self._storage.FLAGS)
        self.nodes = [Server(self._folder, url, *flags, program=self._program) for url in urls]
        for node in self.nodes:
            self._stack.callback(node.kill)
        await asyncio.gather(*(asyncio.to_thread(node.start) for node in self.nodes))

    async def _audit(self, groups):
        everyone = [task for tasks in groups.values() for task in tasks]
        done, stuck = await asyncio.wait(everyone, timeout=PATIENCE)
        self.findings += [f"could not finish: {task.get_coro()}" for task in stuck]
        self.findings += [f"a group failed: {t.exception()!r}" for t in done if t.exception()]
        reader = Client(await open_socket(self.nodes[0].url))
        await reader.hello()
        for workload, tasks in groups.items():
            if hasattr(workload, "audit"):
                played = [task.result() for task in tasks if task in done and not task.exception()]
                self.findings += [finding async for finding in workload.audit(played, reader)]
        truth = await self._truth(reader)
        await reader.close()
        self.findings += audit(self.redis, self.survivors, truth)

    async def _truth(self, reader):
        """Rooms may still be finishing jobs, so this goes on until the clients agree with it."""
        truth, views = {}, [each.views for each in self.survivors]

        async def agrees():
            for room in {room for each in views for room in each}:
                reader.skip_backlog()
                truth[room] = View(await reader.join(room, "spectator"))
                await reader.ok("leave", room=room)
            return all(view.seq == truth[room].seq for each in views for room, view in each.items())

        with suppress(AssertionError):
            await eventually(agrees)
        return truth

    async def kill_node(self, number=signal.SIGKILL):
        node = self.random.choice(self.nodes)
        await asyncio.to_thread(node.stop, number)
        await asyncio.to_thread(node.start)

    async def restart_node(self):
        await self.kill_node(signal.SIGTERM)

    async def freeze_node(self):
        node = self.random.choice(self.nodes)
        node.send_signal(signal.SIGSTOP)
        await asyncio.sleep(self.random.uniform(2, 7))  # On either side of being declared dead.
        node.send_signal(signal.SIGCONT)

    async def drop_clients(self):
        for survivor in self.random.choices(self.survivors, k=50):
            survivor.drop_socket()
            await asyncio.sleep(0.02)
