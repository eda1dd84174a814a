"""Judging undo, redo and revert, and saying what they could not do."""

from collections.abc import Sequence

from gridhall.games.maze.room.events import Kept, Redone, Removed, Retitled, Undone, Via
from gridhall.games.maze.room.history import Change
from gridhall.games.maze.room.rewind import Rewound, rewind
from gridhall.games.maze.room.state import Session
from gridhall.rooms.kind import Event
from gridhall.wire.refusal import Refusal


def undo(session: Session, user: str) -> Sequence[Event]:
    history = session.history
    if not (stroke := history.to_undo(user)):
        raise Refusal("nothing_to_undo", "You have nothing to undo on this board.")
    _require_rights(session, user, stroke)
    rewound = rewind(session.grid, history.done, user, leaving=stroke)
    events = [Undone(user, _kept(rewound)), *_edits(session, rewound, user, "undo")]
    match stroke[-1].titles:
        case (before, after) if after == session.title:
            events.append(Retitled(before, user, "undo"))
    return events


def redo(session: Session, user: str) -> Sequence[Event]:
    history = session.history
    if not (stroke := history.to_redo(user)):
        raise Refusal("nothing_to_redo", "You have nothing to redo on this board.")
    _require_rights(session, user, stroke)
    rewound = rewind(session.grid, history.done, user, returning=stroke)
    events = [Redone(user, _kept(rewound)), *_edits(session, rewound, user, "redo")]
    match stroke[-1].titles:
        case (before, after) if before == session.title:
            events.append(Retitled(after, user, "redo"))
    return events


def revert(session: Session, user: str) -> Sequence[Event]:
    """Remove someone, and take back all of their work that can be."""
    history, owner, author = session.history, session.access.owner, session.authors.get(user)
    changes = history.by(user)
    rewound = rewind(session.grid, history.done, user, leaving=changes)
    kept = _kept(rewound)
    if changes and any(each.covers(changes[0]) for each in history.done):
        kept += ("covered",)
    if author and author.forgotten:
        kept += ("forgotten",)
    version = session.versions.before(author.first) if kept and author else None
    events = [Removed(user, True, kept, version), *_edits(session, rewound, owner, "revert")]
    if (title := session.authors.title_without(user)) != session.title:
        events.append(Retitled(title, owner, "revert"))
    return events


def _require_rights(session: Session, user: str, stroke: Sequence[Change]) -> None:
    if stroke[-1].board:  # The maze may have been restricted since.
        session.access.require(user, "replace")


def _kept(rewound: Rewound) -> tuple[Kept, ...]:
    return ("blocked",) if rewound.blocked else ()


def _edits(session: Session, rewound: Rewound, user: str, via: Via) -> Sequence[Event]:
    return rewound.edits(session.grid, user, session.next_stroke, via)
