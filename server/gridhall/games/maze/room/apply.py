"""How events change a maze."""

from typing import Literal

from msgspec import UNSET
from msgspec.structs import replace

from gridhall.games.maze.grid import Grid
from gridhall.games.maze.lesson.events import LessonEvent
from gridhall.games.maze.room import events, first_release
from gridhall.games.maze.room.access import Access
from gridhall.games.maze.room.authors import Authors
from gridhall.games.maze.room.history import Change, pack_points
from gridhall.games.maze.room.rewind import rewind
from gridhall.games.maze.room.run import Playhead, Run
from gridhall.games.maze.room.state import Session
from gridhall.games.maze.room.teaching import apply_to_lesson
from gridhall.games.maze.room.versions import Picture
from gridhall.rooms.kind import Event

ENDS_A_QUESTION = events.Edit | events.Solving | events.Stopped | events.Cued


def start(opened: events.Opened) -> Session:
    on = opened.switches or ()
    locks = "board_locked" in on, "playhead_locked" in on
    return Session(
        opened.grid.unpack(),
        Access(opened.owner, opened.listed, opened.restricted, *locks),
        opened.algorithm,
        Authors({opened.owner: opened.title}),
        diagonal="diagonal" in on,
        live="live" in on,
        title=opened.title,
        used=opened.imported or opened.listed,
        packed=opened.grid,
    )


def apply(session: Session, event: Event, seq: int) -> None:
    session.seq, session.used = seq, True
    if session.question and isinstance(event, ENDS_A_QUESTION):
        session.question = None
    match event:
        case events.Painted() | events.Placed() | events.Replaced():
            _edit(session, event, seq)
        case events.Undone() | events.Redone():
            _rewind(session, event)
        case events.Retitled():
            _retitle(session, event, seq)
        case events.VersionSaved(name):
            session.packed = session.board
            version = session.as_version(seq, "saved", Picture(session.packed), name)
            session.versions = session.versions.adding(version)
        case events.VersionDeleted(id):
            session.versions = session.versions.without(id)
        case events.Solving():
            session.algorithm, session.diagonal = event.algorithm, event.diagonal
            session.run = Run(
                seq, event.algorithm, event.version, event.diagonal, event.user, event.lanes
            )
            session.playhead = Playhead(step=1, since=event.began, speed=event.speed)
        case events.Stopped():
            session.run = None
        case LessonEvent():
            apply_to_lesson(session, event, seq)
        case events.Cued():
            session.playhead = Playhead(event.step, event.since, event.speed, event.playing)
        case events.Switched(live):
            session.live = live
        case events.AccessEvent():
            session.access = session.access.after(event)
            if isinstance(event, events.Removed) and event.reverted:
                _rewind(session, event)


def _edit(session: Session, edit: events.Edit, seq: int) -> None:
    grid, packed = session.grid, None
    match edit:
        case events.Painted(cells, tile):
            rows = grid.rows
            tiles = bytes([rows[y][x] for x, y in cells])
            change = Change(seq, edit.user, edit.stroke, pack_points(cells), tiles)
            grid = grid.painted(cells, tile)
        case events.Placed(start, goals):
            change = Change(seq, edit.user, edit.stroke, ends=grid.ends)
            grid = replace(grid, start=start, goals=goals)
            packed = session.packed and replace(session.packed, start=start, goals=goals)
        case events.Replaced(board):
            session.packed = session.board
            grid, packed = board.unpack(), board
            made_by = None if edit.via else _made_by(session.grid, grid)
            change = Change(seq, edit.user, None, board=session.packed, made_by=made_by)
    if change.cells or change.ends or change.board:
        _note_edit(session, edit, seq, new_board=bool(change.board) and grid != session.grid)
        if edit.via is None or edit.via == "restore":
            session.authors.note_forgotten(session.history.record(change))
        elif session.old_rewind:  # Otherwise it is in the history since its `_rewind`.
            session.authors.note_forgotten(first_release.record(session.history, change, edit.via))
    session.grid, session.packed, session.revision, session.run = grid, packed, seq, None


def _made_by(old: Grid, new: Grid) -> Literal["clear", "resize"] | None:
    """The log has only the new board."""
    if (new.width, new.height) == (old.width, old.height):
        return "clear" if new == old.cleared() else None
    return "resize" if new == old.resized(new.width, new.height) else None


def _retitle(session: Session, event: events.Retitled, seq: int) -> None:
    done = session.history.done
    if event.via == "restore" and done:
        done[-1] = replace(done[-1], titles=(session.title, event.title))
    if event.via is None:
        _note_edit(session, event, seq, new_board=False)
    if event.via != "revert":
        session.authors.note_title(event.user, event.title)
    session.title = event.title


def _note_edit(
    session: Session, edit: events.Edit | events.Retitled, seq: int, new_board: bool
) -> None:
    """Keep the state that is about to change, if a version is due."""
    versions, now = session.versions, session.now
    # What a revert leaves may still be spoilt, so it does not count as the owner's work.
    by_owner = edit.user == session.access.owner and edit.via != "revert"
    if why := versions.due(by_owner, new_board, now):
        picture = Picture(session.packed or session.grid)
        versions = versions.adding(session.as_version(seq, why, picture))
    session.versions = versions.after_edit(edit.user, by_owner, now)
    session.authors.note_edit(edit.user, seq, now)


def _rewind(session: Session, event: events.Undone | events.Redone | events.Removed) -> None:
    """Only the history changes here. The board does with the edits that follow in the log."""
    history, user, grid = session.history, event.user, session.grid
    session.old_rewind = event.kept is UNSET
    if session.old_rewind:
        first_release.rewind(history, event)
        return
    taken: list[Change] = []
    match event:
        case events.Undone():
            rewound = rewind(grid, history.done, user, leaving=history.to_undo(user))
            taken = rewound.taken
        case events.Redone():
            stroke = history.to_redo(user)
            rewound = rewind(grid, history.done, user, returning=stroke)
            history.forget_undone(stroke)
        case events.Removed():
            rewound = rewind(grid, history.done, user, leaving=history.by(user))
            history.forget_undone([each for each in history.undone if each.user == user])
            session.authors.note_revert(user)
    session.authors.note_forgotten(history.rewrite(rewound.done, taken))
