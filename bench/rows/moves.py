"""What a move costs, and how soon it arrives."""

from collections.abc import AsyncIterator, Sequence

from bench import servers
from bench.method import Arena, Bout, Plan, Reading, alternate
from bench.table import Line
from gridhall.load.tally import milliseconds

GAMES = 200
PACE = 500
LONG_GAME = 180
COLYSEUSES = (servers.colyseus, servers.colyseus_with_redis)


async def games(plan: Plan, arena: Arena) -> AsyncIterator[Line]:
    """CPU per move flat out, beside all the peers."""
    count = plan.size(GAMES)
    starts = (servers.gridhall, *COLYSEUSES, servers.boardgame, servers.socketio)
    bouts = [await arena.seat(await arena.start(start()), games=count) for start in starts]
    ours, *peers = readings = await _flat_out(plan, bouts)

    work = f"{count:,} games flat out"
    targets = ((2, 0.8), (1,), (), ())
    for bout, theirs, bounds in zip(bouts[1:], peers, targets, strict=True):
        mine, peer = per_move(ours), per_move(theirs)
        yield Line(f"{work}: node CPU per move", "µs", mine, bout.name, peer, *bounds)
    mine, socketio = (per_move(each, "redis") for each in (ours, peers[-1]))
    yield Line(f"{work}: Redis's CPU per move", "µs", mine, bouts[-1].name, socketio)
    mine, colyseus = (per_move(each, "generator") for each in readings[:2])
    yield Line(f"{work}: the generator's CPU per move", "µs", mine, bouts[1].name, colyseus)
    mine, colyseus = ([each.tally.moves / each.seconds for each in one] for one in readings[:2])
    yield Line(f"{work}: moves a second", "", mine, bouts[1].name, colyseus)


async def long_games(plan: Plan, arena: Arena) -> AsyncIterator[Line]:
    """CPU per move flat out, with no game beginning or ending."""
    count = plan.size(GAMES)
    nodes = [await arena.start(start()) for start in (servers.gridhall, *COLYSEUSES)]

    async def middle_of_new_games(node: servers.Server) -> Reading:
        bout = await arena.seat(node, games=count, stall=LONG_GAME)
        await bout.crowd.play(moves=10 * count)
        reading = await bout.play(moves=LONG_GAME // 2 * count)
        bout.crowd.close()
        return reading

    readings = await alternate(1 + plan.rounds, nodes, middle_of_new_games)
    ours, *peers = (per_move(each[1:]) for each in readings)  # The first round warms up.
    work = f"{count:,} long games flat out: node CPU per move"
    for node, theirs, bounds in zip(nodes[1:], peers, ((1.5, 0.8), (1,)), strict=True):
        yield Line(work, "µs", ours, node.name, theirs, *bounds)


async def release(plan: Plan, arena: Arena) -> AsyncIterator[Line]:
    """CPU per move beside each --clone, such as one of an earlier release."""
    if not plan.clones:
        return
    count = plan.size(GAMES)
    nodes = [await arena.start(servers.gridhall(python=python)) for python in plan.pythons]
    bouts = [await arena.seat(node, games=count) for node in nodes]
    for work, run in (
        (f"{count:,} games flat out", _flat_out),
        (f"{plan.size(PACE)} moves a second", _paced),
    ):
        costs = [per_move(each) for each in await run(plan, bouts)]
        for line in plan.beside_clones(f"{work}: node CPU per move", "µs", costs):
            yield line


async def renju(plan: Plan, arena: Arena) -> AsyncIterator[Line]:
    """One set of games under renju and freestyle."""
    node, count = await arena.start(servers.gridhall()), plan.size(GAMES)
    bouts = [await arena.seat(node, games=count, rule=rule) for rule in ("renju", "freestyle")]
    ours, freestyle = map(per_move, await _flat_out(plan, bouts))
    yield Line(
        f"{count:,} renju games: node CPU per move", "µs", ours, "freestyle", freestyle, 3, 1.5
    )


async def many_games(plan: Plan, arena: Arena) -> AsyncIterator[Line]:
    """Ten times the games, each with five spectators."""
    sizes = plan.size(10 * GAMES), plan.size(GAMES)
    bouts = [
        await arena.seat(await arena.start(servers.gridhall()), games=size, spectators=5 * size)
        for size in sizes
    ]
    large, small = await _flat_out(plan, bouts)
    work, other = (f"{size:,} games, {5 * size:,} spectators" for size in sizes)
    yield Line(f"{work}: node CPU per move", "µs", per_move(large), other, per_move(small), 1.3, 1)
    redis = [per_move(each, "redis") for each in (large, small)]
    yield Line(f"{work}: Redis's CPU per move", "µs", redis[0], other, redis[1])


async def two_nodes(plan: Plan, arena: Arena) -> AsyncIterator[Line]:
    """Opponents on different nodes."""
    first, count = await arena.start(servers.gridhall()), plan.size(GAMES)
    second = await arena.start(servers.gridhall(beside=first))
    bouts = [await arena.seat(*nodes, games=count) for nodes in ((first, second), (first,))]
    apart, together = await _flat_out(plan, bouts)
    work = f"{count:,} games, opponents on two nodes"
    yield Line(
        f"{work}: both nodes' CPU per move", "µs", per_move(apart), "one node", per_move(together)
    )
    redis = [per_move(each, "redis") for each in (apart, together)]
    yield Line(f"{work}: Redis's CPU per move", "µs", redis[0], "one node", redis[1])
    apart, together = await _paced(plan, bouts)
    work = f"{work}, {plan.size(PACE)} moves a second: p99 to the opponent"
    yield Line(work, "ms", _delay(apart, "p99"), "one node", _delay(together, "p99"))


async def paced(plan: Plan, arena: Arena) -> AsyncIterator[Line]:
    """The delay from a move to the opponent, at a steady pace."""
    starts, count = (servers.gridhall, servers.colyseus), plan.size(GAMES)
    bouts = [await arena.seat(await arena.start(start()), games=count) for start in starts]
    await _warm_up(plan, bouts)
    ours, theirs = await _paced(plan, bouts)

    work, peer = f"{plan.size(PACE)} moves a second", bouts[1].name
    p99, median = (f"{work}: {name} from move to opponent" for name in ("p99", "median"))
    yield Line(p99, "ms", _delay(ours, "p99"), target=10)
    yield Line(p99, "ms", _delay(ours, "p99"), peer, _delay(theirs, "p99"), stretch=1)
    yield Line(median, "ms", _delay(ours, "p50"), peer, _delay(theirs, "p50"))
    yield Line(f"{work}: node CPU per move", "µs", per_move(ours), peer, per_move(theirs))
    yield Line(f"{work}: Redis's CPU per move", "µs", per_move(ours, "redis"))
    yield Line(f"{work}: the rate achieved", "", [one.tally.moves / one.seconds for one in ours])


def per_move(readings: Sequence[Reading], meter: str = "node") -> list[float]:
    return [1e6 * getattr(each, meter) / each.tally.moves for each in readings]


def _delay(readings: Sequence[Reading], percentile: str) -> list[float]:
    return [milliseconds(each.tally.to_opponent)[percentile] for each in readings]


async def _warm_up(plan: Plan, bouts: Sequence[Bout]) -> None:
    """All games begin together, so go on until they end and begin as they will from then on."""
    for bout in bouts:
        ended = (await bout.crowd.play(plan.warm_up)).games
        while ended < len(bout.crowd.tables) / 2:
            ended += (await bout.crowd.play(plan.seconds)).games


async def _flat_out(plan: Plan, bouts: Sequence[Bout]) -> list[list[Reading]]:
    await _warm_up(plan, bouts)
    return await alternate(plan.rounds, bouts, lambda bout: bout.play(seconds=plan.seconds))


async def _paced(plan: Plan, bouts: Sequence[Bout]) -> list[list[Reading]]:
    bounds = {"seconds": plan.seconds, "rate": plan.size(PACE)}
    return await alternate(plan.rounds, bouts, lambda bout: bout.play(**bounds))
