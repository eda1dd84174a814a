"""What clients are shown of a maze."""

from typing import Any

from msgspec import to_builtins
from msgspec.structs import asdict

from gridhall.games.maze.room.events import Configured
from gridhall.games.maze.room.state import Session


def view(session: Session) -> dict[str, Any]:
    access, run = session.access, session.run
    question = {"question": session.question} if session.question else {}
    return asdict(session.board) | {
        "title": session.title,
        **{name: getattr(access, name) for name in ("owner", "pen", *Configured.__struct_fields__)},
        "removed": sorted(access.removed),
        "algorithm": session.algorithm,
        "diagonal": session.diagonal,
        "live": session.live,
        "revision": session.revision,
        "run": to_builtins(run) | asdict(session.playhead) if run and run.reproducible else None,
        **question,
    }


def card(session: Session) -> dict[str, Any]:
    return {
        "owner": session.access.owner,
        "title": session.title,
        "width": session.grid.width,
        "height": session.grid.height,
        "preview": asdict(session.grid.preview()),
    }
