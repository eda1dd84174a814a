"""Builds a node. This is the only file that names every game and feature."""

import asyncio
from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from typing import Any

from gridhall.features.chat import Chat
from gridhall.features.lobby.lists import Lists
from gridhall.features.lobby.new_rooms import NewRooms
from gridhall.features.lobby.pairing import RENEW_SECONDS, Pairing
from gridhall.features.lobby.turns import TurnList
from gridhall.features.people import people_routes
from gridhall.features.presence import Presence
from gridhall.features.ratings.counting import Counting
from gridhall.features.users.download import Download
from gridhall.features.users.sessions import FOLLOW_SECONDS, Sessions
from gridhall.games.gomoku.live.analysis import analysis_routes
from gridhall.games.gomoku.live.thinking import gomoku_extensions
from gridhall.games.gomoku.room.kind import GOMOKU
from gridhall.games.gomoku.room.queries import EventRecord, ExportRecord
from gridhall.games.maze.live.extensions import maze_extensions
from gridhall.games.maze.live.lesson.endpoints import EMBED, maze_endpoints
from gridhall.games.maze.room.kind import MAZE
from gridhall.games.tournament.live.extensions import tournament_extensions
from gridhall.games.tournament.live.jobs import tournament_jobs
from gridhall.games.tournament.room.kind import tournament_kind
from gridhall.net.bundle import Bundle
from gridhall.net.endpoints import Endpoint
from gridhall.net.exchange import Exchanges
from gridhall.net.limits import Limits
from gridhall.net.pages import Pages
from gridhall.net.router import Route, Router
from gridhall.net.server import Server
from gridhall.net.site import Site
from gridhall.rooms.catalogue import Catalogue, RoomType
from gridhall.rooms.extension import ExtensionFactory, Rooms
from gridhall.rooms.heartbeat import Heartbeat
from gridhall.rooms.kind import JobHandlers, Kind, Query, RateGame
from gridhall.rooms.node.archive import Archive
from gridhall.rooms.node.packer import SWEEP_SECONDS, Packer
from gridhall.rooms.node.queries import Queries
from gridhall.rooms.node.registry import Registry
from gridhall.rooms.node.sweeper import Sweeper
from gridhall.runtime.metrics import Metrics
from gridhall.runtime.policy import Policy
from gridhall.runtime.pool import PROGRESS_SECONDS, Pools
from gridhall.runtime.settings import MIB
from gridhall.runtime.tasks import Tasks, every
from gridhall.store.store import Store
from gridhall.wire.refusal import Refusal


@dataclass(frozen=True)
class Game:
    kind: Kind[Any]
    extensions: Callable[[Pools], Sequence[ExtensionFactory]] = lambda _pools: ()
    """What its rooms do outside their logs, besides presence and chat."""
    jobs: Callable[[Pools, Rooms], JobHandlers] = lambda _pools, _rooms: {}
    """Who does the jobs of its own that its logs ask for."""
    endpoints: Callable[[Pools, Rooms], Sequence[Endpoint]] = lambda _pools, _rooms: ()
    """What its rooms answer over plain HTTP."""
    embed: str | None = None
    """The pattern of the path of its read-only page, which other sites may frame."""
    record: Query | None = None
    """Gives the `text` of a room, for a user who downloads all their games."""
    routes: Callable[[Pools, Rooms, Store], Sequence[Route]] = lambda _pools, _rooms, _store: ()
    """Its requests that no one room answers."""


@dataclass(frozen=True)
class App:
    games: Sequence[Game]
    page: Path
    """The folder that the page was bundled into."""

    def archive(self, store: Store) -> Archive:
        return Archive(store.logs, [name for game in self.games for name in game.kind.lists])

    def packer(self, store: Store) -> Packer:
        return Packer(store, Catalogue([RoomType(game.kind) for game in self.games]))


APP = App(
    games=[
        Game(GOMOKU, gomoku_extensions, record=ExportRecord("sgf"), routes=analysis_routes),
        Game(MAZE, maze_extensions, endpoints=maze_endpoints, embed=EMBED),
        Game(
            tournament_kind(GOMOKU),
            partial(tournament_extensions, EventRecord),
            tournament_jobs,
        ),
    ],
    page=Path(__file__).with_name("static"),
)


@asynccontextmanager
async def build_node(
    app: App, store: Store, metrics: Metrics, site: Site, limits: Limits, policy: Policy
) -> AsyncIterator[Server]:
    """A node that is ready to serve, with its chores running."""
    heartbeat = Heartbeat(store.heartbeats)
    pools = Pools(policy.solver_processes, policy.solver_queue, policy.solver_mib * MIB)
    in_flight, chores = Tasks(), Tasks()

    in_every_room = [
        ExtensionFactory(Presence, store.rosters, heartbeat),
        ExtensionFactory(Chat, store.chats, policy),
    ]
    catalogue = Catalogue(
        [RoomType(game.kind, [*in_every_room, *game.extensions(pools)]) for game in app.games]
    )
    queries = Queries(pools.shared, store.guests)
    rooms = Registry(store, catalogue, heartbeat, queries, in_flight, policy.rooms_joined)
    rooms.job_handlers[RateGame] = Counting(store.ratings, heartbeat).count
    for game in app.games:
        rooms.job_handlers |= game.jobs(pools, rooms)
    heartbeat.on_change = rooms.resync
    sweeper = Sweeper(rooms, app.archive(store), store.logs, heartbeat, policy)

    bundle = Bundle(app.page)
    site = replace(site, build=bundle.build)
    sessions, delete_room = Sessions(store, heartbeat), app.archive(store).delete
    people = people_routes(
        store, sessions, heartbeat, pools, site, policy, list(catalogue), rooms, delete_room
    )
    records = {game.kind.name: game.record for game in app.games if game.record}
    new_rooms = NewRooms(rooms, store, catalogue, heartbeat, policy)
    lists = Lists(rooms, store, catalogue, heartbeat, policy)
    pairing = Pairing(rooms, new_rooms, store, catalogue, heartbeat, in_flight)
    routes = [*people, *new_rooms.routes, *lists.routes, *pairing.routes]
    routes += TurnList(store, lists.cards, heartbeat).routes
    routes += Download(store.guests, rooms, pools.shared, records).routes
    routes += (route for game in app.games for route in game.routes(pools, rooms, store))
    router = Router(
        routes, [pairing.disconnect, sessions.remove], catalogue, rooms, queries, in_flight
    )
    pages = Pages(bundle, heartbeat, metrics, [game.embed for game in app.games if game.embed])
    endpoints = [each for game in app.games for each in game.endpoints(pools, rooms)]
    exchanges = Exchanges(endpoints, limits, in_flight)

    await heartbeat.beat()
    for chore in (
        heartbeat.run(),
        *sweeper.chores(),
        every(SWEEP_SECONDS, lambda: Packer(store, catalogue).sweep(heartbeat.now())),
        every(PROGRESS_SECONDS, queries.report_progress),
        every(2, new_rooms.measure_storage),
        every(FOLLOW_SECONDS, sessions.follow),
        every(RENEW_SECONDS, pairing.renew),
        every(2, pairing.sweep),
    ):
        chores.spawn(chore)
    try:
        yield Server(router, pages, exchanges, site, limits, metrics)
    finally:
        chores.cancel()
        in_flight.cancel()
        rooms.close()
        pools.close()
        with suppress(Refusal, TimeoutError):
            async with asyncio.timeout(0.5):
                await heartbeat.stop()
