"""A game that another room has asked for. Its players are fixed, they must show up, and its
parent hears the result.
"""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, TypeAlias

from msgspec.structs import replace

from gridhall.duel.colours import COLOURS, OTHER
from gridhall.duel.commands import Abort, Offer, Unseat
from gridhall.duel.endings import ended
from gridhall.duel.events import Arrived, Awaited, Ended, Opened, Parent, Reported
from gridhall.duel.state import Duel
from gridhall.rooms.kind import Command, Context, Done, Event, Join, Notice, Tell, Tick
from gridhall.wire.refusal import Refusal

Judge: TypeAlias = Callable[[Any, str, Any, Context], Sequence[Event]]
Points: TypeAlias = dict[str, float]
"""What each of the two users gets for the game."""


class Report(Notice, frozen=True, tag="game_ended"):
    """From a game to its parent."""

    game: str
    points: Points
    no_show: bool


class Ruling(Notice, frozen=True, tag="ruling"):
    """From the parent, which has settled the game: stop playing."""

    points: Points


def adopt(opened: Opened, room: str, no_show: float) -> Opened:
    """A game's first event, with a parent."""
    rights = (opened.may or {}).items()
    may = {colour: tuple(each for each in own if each != "abort") for colour, own in rights}
    no_show_ms = round(no_show * 1000)
    return replace(opened, may=may, parent=Parent(room, no_show_ms, opened.time + no_show_ms))


def ruled(game: Duel, points: Points, now: int) -> Ended:
    if not any(points.values()):
        return ended(game, now, "aborted")
    winner = next((each for each in COLOURS if points[game.seats[each].user] == 1), None)
    return ended(game, now, "adjudication", winner)


def deadline(game: Duel, parent: Parent) -> int | None:
    """None if the game's deadline is that of any other."""
    if game.result:
        return None if parent.has_heard else 0
    if game.both_have_moved:
        return None
    return parent.until if parent.step == game.changed else 0


def jobs(game: Duel, code: str) -> list[Tell]:
    if not (game.parent and game.result) or game.parent.has_heard:
        return []
    points = {seat.user: float(game.result.score[colour]) for colour, seat in game.seats.items()}
    # Its players cannot abort it, so that is the ending in which neither came.
    no_show = game.result.reason in ("no_show", "aborted")
    return [Tell(game.parent.room, Report(code, points, no_show))]


def done(_game: Duel, _user: str, command: Done, _context: Context) -> list[Event]:
    return [Reported()] if command.result else []


def view(parent: Parent) -> dict[str, Any]:
    return {"parent": parent.room, "no_show_at": parent.until, "may_unseat": False}


def with_parent(judges: Mapping[type[Command], Judge]) -> dict[type[Command], Judge]:
    """Any duel's judges, with those that a parent changes wrapped."""

    def wrap(own: Callable[..., Sequence[Event] | None], usual: Judge) -> Judge:
        def judge(game: Duel, user: str, command: Command, context: Context) -> Sequence[Event]:
            events = own(game, game.parent, user, command, context) if game.parent else None
            return usual(game, user, command, context) if events is None else events

        return judge

    own: dict[type[Command], Callable[..., Sequence[Event] | None]]
    own = {Abort: _forbid, Unseat: _forbid, Offer: _offer, Join: _join, Tick: _tick}
    return {**judges, **{each: wrap(own[each], judges[each]) for each in own}, Ruling: _ruling}


def _forbid(*_: object) -> None:
    raise Refusal("not_allowed", "The organiser decides who plays this game, and how often.")


def _offer(_game: Duel, _parent: Parent, _user: str, offer: Offer, _context: Context) -> None:
    if offer.what == "rematch":
        _forbid()


def _join(game: Duel, parent: Parent, user: str, _join: Join, _context: Context) -> list[Event]:
    is_new = game.seats_user(user) and user not in parent.arrived
    return [Arrived(user)] if is_new and game.turn and not game.both_have_moved else []


def _tick(
    game: Duel, parent: Parent, _user: str, tick: Tick, context: Context
) -> list[Event] | None:
    """No clock runs until both have moved, so until then each step has the time of a no-show."""
    if game.turn is None or game.both_have_moved:
        return None
    if parent.step != game.changed:
        return [Awaited(context.now + parent.no_show_ms)]
    until = parent.until + sum(min(end, context.now) - start for start, end in tick.outages)
    if until > context.now:
        return [] if until == parent.until else [Awaited(until)]
    waiting = game.seats[OTHER[game.turn]]
    if waiting.has_moved or waiting.user in parent.arrived:
        return [ended(game, context.now, "no_show", OTHER[game.turn])]
    return [ended(game, context.now, "aborted")]


def _ruling(game: Duel, _user: str, ruling: Ruling, context: Context) -> list[Event]:
    return [] if game.result else [ruled(game, ruling.points, context.now)]
