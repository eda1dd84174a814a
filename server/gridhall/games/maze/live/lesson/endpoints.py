"""A maze over plain HTTP: for people's own solvers, and for the embed."""

from msgspec import json
from msgspec.structs import asdict

from gridhall.games.maze.grid import Grid
from gridhall.games.maze.lesson.checker import MAX_BYTES
from gridhall.games.maze.lesson.notices import CatchUp
from gridhall.games.maze.live.lesson.entering import Entering
from gridhall.games.maze.live.lesson.keys import holder_of
from gridhall.games.maze.live.steps import PAGE_STEPS, encode_steps, solve_in_pages
from gridhall.games.maze.room.run import LABELLED_TILES
from gridhall.games.maze.room.state import Session
from gridhall.games.maze.room.teaching import require_open_to
from gridhall.games.maze.solvers.algorithms import solver_named
from gridhall.net.endpoints import Endpoint, HttpCall
from gridhall.rooms.codes import is_code, no_such_room
from gridhall.rooms.extension import Room, Rooms
from gridhall.runtime.job import expect
from gridhall.runtime.pool import Pools, Ticket
from gridhall.wire.encoding import encode
from gridhall.wire.refusal import Refusal

EMBED = r"/r/\w+/embed"
PEOPLE_A_MAZE = 10
"""A maze takes entries as fast as this many people may send them."""


def maze_endpoints(pools: Pools, rooms: Rooms) -> list[Endpoint]:
    pool, entering = pools.shared, Entering(pools.shared, rooms)

    async def maze(call: HttpCall) -> bytes:
        session: Session = (await _find(call, rooms)).copy.state
        grid, revision = session.grid, session.revision
        await call.reserve(2 * grid.width * grid.height)
        return await pool.run_for(Ticket(call.quota.address), _as_json, grid, revision)

    async def search(call: HttpCall) -> bytes:
        session: Session = (await _find(call, rooms)).copy.state
        grid, algorithm = session.grid, call.query.get("algorithm", session.algorithm)
        solver_named(algorithm)
        diagonal = call.query.get("diagonal", str(int(session.diagonal))) == "1"
        about = {"title": session.title, "revision": session.revision}
        await call.reserve(32 * grid.width * grid.height)
        ticket = Ticket(call.quota.address)
        return await pool.run_for(ticket, _whole_search, grid, algorithm, diagonal, about)

    async def entries(call: HttpCall) -> bytes:
        if not (user := holder_of(call.bearer, rooms, call.code)):
            raise Refusal(
                "unauthorized",
                "Send your key for this maze as “Authorization: Bearer KEY”. The starter has it.",
            )
        call.pace((call.code, user))
        require_open_to((await _find(call, rooms)).copy.state, user)
        call.pace(call.code, PEOPLE_A_MAZE)
        entry = await entering.enter(call.code, user, await call.body(MAX_BYTES))
        return json.encode(
            {name: getattr(entry, name) for name in ("length", "visited", "optimal")}
        )

    return [
        Endpoint("GET", "maze.json", maze),
        Endpoint("GET", "search", search, "application/msgpack"),
        Endpoint("POST", "entries", entries),
    ]


async def _find(call: HttpCall, rooms: Rooms) -> Room:
    """A code that comes with no key is a guess, and is limited as on a socket."""
    code, guesses = call.code, call.quota.misses
    if not is_code(code):
        raise no_such_room()
    if not (holder_of(call.bearer, rooms, code) or guesses.may_try(code, rooms.is_loading)):
        raise guesses.refusal()
    try:
        return await rooms.judge(code, CatchUp())
    except Refusal as refusal:
        if refusal.code not in ("no_such_room", "bad_request"):  # The second is another kind's.
            raise
    guesses.miss(code)
    raise no_such_room()


def _as_json(grid: Grid, revision: int) -> bytes:
    expect(12 * grid.width * grid.height)
    size = {"width": grid.width, "height": grid.height, "tiles": list(map(list, grid.rows))}
    return json.encode(size | {"start": grid.start, "goals": grid.goals, "revision": revision})


def _whole_search(grid: Grid, algorithm: str, diagonal: bool, about: dict[str, object]) -> bytes:
    """A message about the maze, and then those that a member would be sent of its run."""
    solution = solve_in_pages(grid, algorithm, diagonal, grid.width * grid.height <= LABELLED_TILES)
    messages = [
        encode(asdict(grid.pack()) | about | {"algorithm": algorithm, "diagonal": diagonal})
    ]
    for first in range(0, solution.total, PAGE_STEPS):
        messages += encode_steps({}, solution, first, min(first + PAGE_STEPS, solution.total))
    return b"".join(messages)
