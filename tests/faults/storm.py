"""Games and mazes on three nodes while things break, and an audit afterwards.

The seed fixes what is played and which faults come in which order; the scheduler adds the rest.
For a long run: make storm ARGS="--rounds 20 --seed 7"
"""

import argparse
import asyncio
import signal
import sys
import tempfile
from contextlib import AsyncExitStack, suppress
from pathlib import Path
from random import Random

from tests.faults.audit import audit
from tests.faults.survivor import Survivor, View
from tests.support.client import Client, open_socket
from tests.support.flaky_link import FlakyLink
from tests.support.processes import RedisServer, Server
from tests.support.waiting import PATIENCE

TABLES, MAZES, PAINTERS = 8, 2, 4
SIDE = 24
FAULTS = (
    "kill_node",
    "freeze_node",
    "restart_node",
    "kill_redis",
    "flush_scripts",
    "lose_replies",
    "drop_subscribers",
    "drop_clients",
)


class Storm:
    def __init__(self, folder, seed, program=("-m", "gridhall")):
        self._folder, self._program, self._random = folder, program, Random(seed)
        self._calm = False
        self.survivors = []
        self.recoveries = {}

    async def run(self, faults):
        """Bring on the faults in a seeded order, and give the audit's findings."""
        async with AsyncExitStack() as stack:
            self.redis = RedisServer(self._folder)
            stack.callback(self.redis.kill)
            self.redis.start()
            self.link = await stack.enter_async_context(FlakyLink(self.redis))
            self.nodes = [
                Server(self._folder, self.link.url, "--no-rate-limits", program=self._program)
                for _ in range(3)
            ]
            for node in self.nodes:
                stack.callback(node.kill)
            await asyncio.gather(*(asyncio.to_thread(node.start) for node in self.nodes))

            plays = [self._table(self._client(), self._client()) for _ in range(TABLES)]
            plays += [self._maze([self._client() for _ in range(PAINTERS)]) for _ in range(MAZES)]
            playing = [asyncio.create_task(play) for play in plays]
            for task in (*playing, *(asyncio.create_task(each.run()) for each in self.survivors)):
                stack.callback(task.cancel)

            await self._progress()
            for fault in self._random.sample(faults, len(faults)):
                await getattr(self, fault)()
                await self._progress()
                for survivor in self.survivors:
                    self.recoveries.setdefault(fault, []).extend(survivor.recoveries)
                    survivor.recoveries.clear()
            self._calm = True
            done, stuck = await asyncio.wait(playing, timeout=PATIENCE)
            findings = [f"{len(stuck)} groups could not finish"] if stuck else []
            findings += [f"a group failed: {t.exception()!r}" for t in done if t.exception()]
            findings += audit(self.redis.client, self.survivors, await self._truth())
            return findings + [f"crashed: {n.log}" for n in self.nodes if "Traceback" in n.log]

    @property
    def answered(self):
        return sum(len(survivor.answers) for survivor in self.survivors)

    def _client(self):
        self.survivors.append(Survivor(self.nodes, Random(self._random.random())))
        return self.survivors[-1]

    async def _progress(self):
        """Wait until everybody has had a few more answers."""
        goals = {survivor: len(survivor.answers) + 5 for survivor in self.survivors}
        with suppress(TimeoutError):
            async with asyncio.timeout(PATIENCE):
                for survivor, goal in goals.items():
                    await survivor.until(lambda s=survivor, goal=goal: len(s.answers) >= goal)

    async def _truth(self):
        reader = Client(await open_socket(self.nodes[0].url))
        await reader.hello()
        truth = {}
        for room in {room for survivor in self.survivors for room in survivor.views}:
            truth[room] = View(await reader.join(room, "spectator"))
            await reader.ok("leave", room=room)
        await reader.close()
        with suppress(TimeoutError):
            async with asyncio.timeout(PATIENCE):
                for each in self.survivors:
                    await each.until(
                        lambda each=each: all(v.seq >= truth[r].seq for r, v in each.views.items())
                    )
        return truth

    # What is played

    async def _table(self, *players):
        while not self._calm:
            room = (await players[0].ask("create", kind="gomoku"))["room"]
            for player in players:
                await player.join(room)
            points = [[x, y] for x in range(15) for y in range(15)]
            for number, point in enumerate(players[0].random.sample(points, len(points))):
                player = players[number % 2]
                await player.until(
                    lambda p=player, r=room, n=number: r in p.views and len(p.views[r].moves) >= n
                )
                await player.ask("ping")  # `ended` comes right behind the winning move.
                if self._calm or player.views[room].over:
                    break
                await player.ask("move", room=room, at=point)
                await asyncio.sleep(player.random.uniform(0, 0.05))

    async def _maze(self, painters):
        settings = {"width": SIDE, "height": SIDE}
        room = (await painters[0].ask("create", kind="maze", settings=settings))["room"]
        await asyncio.gather(*(self._paint(painter, room) for painter in painters))

    async def _paint(self, painter, room):
        random = painter.random

        def request():
            if random.random() < 0.05:
                return painter.ask("solve", room=room, algorithm="bfs", speed=200)
            cells = [[random.randrange(SIDE), random.randrange(SIDE)] for _ in range(3)]
            return painter.ask("paint", room=room, cells=cells, tile=random.randrange(1, 10))

        await painter.join(room)
        while not self._calm:
            await asyncio.gather(*(request() for _ in range(random.randint(1, 4))))
            await asyncio.sleep(random.uniform(0, 0.05))

    # What breaks

    async def kill_node(self):
        await self._bounce(self._random.choice(self.nodes), signal.SIGKILL)

    async def restart_node(self):
        await self._bounce(self._random.choice(self.nodes), signal.SIGTERM)

    async def kill_redis(self):
        await self._bounce(self.redis, signal.SIGKILL)

    async def _bounce(self, process, number):
        await asyncio.to_thread(process.stop, number)
        await asyncio.to_thread(process.start)

    async def freeze_node(self):
        node = self._random.choice(self.nodes)
        node.send_signal(signal.SIGSTOP)
        await asyncio.sleep(self._random.uniform(2, 7))  # On either side of being declared dead.
        node.send_signal(signal.SIGCONT)

    async def flush_scripts(self):
        self.redis.client.script_flush()

    async def lose_replies(self):
        for marker in (b"painted", b"moved") * 3:
            self.link.lose_reply_to(marker)
            await asyncio.sleep(0.2)

    async def drop_subscribers(self):
        self.link.drop_subscribers()

    async def drop_clients(self):
        for survivor in self._random.choices(self.survivors, k=50):
            survivor.drop_socket()
            await asyncio.sleep(0.02)


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--rounds", type=int, default=5, help="how often each fault comes")
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        storm = Storm(Path(folder), arguments.seed)
        findings = asyncio.run(storm.run(FAULTS * arguments.rounds))
    for fault, seconds in sorted(storm.recoveries.items()):
        if seconds:
            print(f"{fault}: {len(seconds)} reconnections, the slowest {max(seconds):.2f} s")
    print(*findings[:20], f"{storm.answered} answers, {len(findings)} findings", sep="\n")
    sys.exit(bool(findings))


if __name__ == "__main__":
    main()
