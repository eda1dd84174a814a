"""The history as the first release kept it, for the undos, redos and reverts in its logs.

It chose other strokes and made other edits than `rewind` does. Run through `rewind`, its events
would leave a history that is not the board's, with strokes that show and cannot be undone.
"""

from collections.abc import Sequence

from msgspec.structs import replace

from gridhall.games.maze.room.events import Redone, Removed, Undone, Via
from gridhall.games.maze.room.history import Change, History
from gridhall.rooms.kind import Point


def rewind(history: History, event: Undone | Redone | Removed) -> None:
    user = event.user
    match event:
        case Undone():
            _withdraw(history, history.to_undo(user))
        case Redone():
            history.forget_undone(history.to_redo(user))
        case Removed():
            _withdraw(history, [each for each in history.undoable() if each.user == user])
            history.forget_undone([each for each in history.undone if each.user == user])


def record(history: History, change: Change, via: Via) -> set[str]:
    """An edit that follows such an event. An undo's is what a redo takes back."""
    if via == "undo":
        return history.rewrite(history.done, [change])
    return history.rewrite([*history.done, change]) if via == "redo" else set()


def _withdraw(history: History, changes: Sequence[Change]) -> None:
    """Whoever drew over one of these changes inherits what lay under it."""
    leaving, staying = set(map(id, changes)), []
    beneath: dict[Point, int] = {}
    for change in history.done:
        if id(change) in leaving:
            for point, tile in zip(change.points, change.tiles, strict=True):
                beneath.setdefault(point, tile)
        elif beneath:
            tiles = bytes(map(beneath.pop, change.points, change.tiles))
            staying.append(replace(change, tiles=tiles))
        else:
            staying.append(change)
    history.rewrite(staying)
