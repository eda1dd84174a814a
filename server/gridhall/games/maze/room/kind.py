"""The maze as a kind of room."""

from gridhall.games.maze.room import checkpoint
from gridhall.games.maze.room.apply import apply, start
from gridhall.games.maze.room.commands import COMMANDS, Settings
from gridhall.games.maze.room.decide import decide, open_maze
from gridhall.games.maze.room.events import EVENTS
from gridhall.games.maze.room.queries import QUERIES
from gridhall.games.maze.room.state import Session
from gridhall.games.maze.room.views import card, view
from gridhall.rooms.kind import Kind

LIST = "mazes"
BULKY_TILES = 256 * 256

MAZE: Kind[Session] = Kind(
    name="maze",
    settings=Settings,
    commands=COMMANDS,
    events=EVENTS,
    queries=QUERIES,
    open=open_maze,
    start=start,
    decide=decide,
    apply=apply,
    copy=Session.copy,
    date=Session.date,
    view=view,
    for_queries=Session.without_past,
    plays=lambda session, user: session.access.plays(user),
    people=lambda _session: (),
    used=lambda session: session.used,
    listed_in=lambda session: LIST if session.access.listed else None,
    card=card,
    lists={LIST: False},
    grants=lambda session: {session.access.owner: session.access.grant},
    muted=lambda session: session.access.removed,
    bulky=lambda session: session.grid.width * session.grid.height > BULKY_TILES,
    save=checkpoint.save,
    restore=checkpoint.restore,
)
