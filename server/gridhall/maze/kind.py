"""The maze as a kind of room."""

from copy import copy
from typing import Any

from msgspec.structs import asdict

from gridhall.kind import Kind
from gridhall.maze import checkpoint, messages
from gridhall.maze.queries import QUERIES
from gridhall.maze.session import Session, apply, decide, open_maze, start

SHELF = "mazes"
PREVIEW_SIDE = 48
BULKY_TILES = 256 * 256


def view(session: Session) -> dict[str, Any]:
    run = None
    if session.run and session.run.reproducible:
        run = asdict(session.run) | {"speed": session.playhead.speed}
    return asdict(session.grid.pack()) | {
        "owner": session.owner,
        "listed": session.listed,
        "algorithm": session.algorithm,
        "revision": session.revision,
        "run": run,
    }


def card(session: Session) -> dict[str, Any]:
    return {
        "owner": session.owner,
        "width": session.grid.width,
        "height": session.grid.height,
        "preview": asdict(session.grid.shrunk(PREVIEW_SIDE).pack()),
    }


MAZE: Kind[Session] = Kind(
    name="maze",
    settings=messages.Settings,
    commands=(messages.Paint, messages.Place, messages.Solve, messages.Configure),
    queries=QUERIES,
    events=(
        messages.Opened,
        messages.Painted,
        messages.Placed,
        messages.Solving,
        messages.Configured,
    ),
    open=open_maze,
    start=start,
    decide=decide,
    apply=apply,
    copy=copy,
    view=view,
    plays=lambda _session, _user: True,
    people=lambda _session: (),
    used=lambda session: session.revision > 1 or session.listed or session.run is not None,
    shelf=lambda session: SHELF if session.listed else None,
    card=card,
    shelves={SHELF: False},
    bulky=lambda session: session.grid.width * session.grid.height > BULKY_TILES,
    save=checkpoint.save,
    restore=checkpoint.restore,
)
