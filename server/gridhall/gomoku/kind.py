"""Gomoku as a kind of room."""

from collections.abc import Callable, Sequence
from typing import Any

from msgspec.structs import replace

from gridhall.gomoku import commands, events, offers, play, seating, views
from gridhall.gomoku.game import Game, apply, start
from gridhall.gomoku.records.queries import ExportRecord, ReadRecord
from gridhall.gomoku.settings import Settings, judge_settings
from gridhall.kind import Command, Context, Event, Followed, Join, Kind, Tick

_Judge = Callable[[Game, str, Any, Context], Sequence[Event]]

_REQUESTS: dict[type[Command], _Judge] = {
    commands.Move: play.move,
    commands.Resign: play.resign,
    commands.PlayBoth: seating.play_both,
    commands.Unseat: seating.unseat,
    commands.Offer: offers.offer,
    commands.Accept: offers.accept,
    commands.Decline: offers.decline,
    commands.Withdraw: offers.withdraw,
}
_JUDGES: dict[type[Command], _Judge] = {
    **_REQUESTS,
    Join: seating.join,
    Followed: offers.followed,
    Tick: lambda *_: (),  # without clocks, time decides nothing
}


def _open(settings: Settings, owner: str, now: int) -> Event:
    players = {settings.colour: owner} if settings.colour else {}
    return events.Opened(owner, now, judge_settings(settings), players, score={}, previous=None)


def _decide(game: Game, user: str, command: Command, context: Context) -> Sequence[Event]:
    return _JUDGES[type(command)](game, user, command, context)


GOMOKU: Kind[Game] = Kind(
    name="gomoku",
    settings=Settings,
    commands=tuple(_REQUESTS),
    events=(
        events.Opened,
        events.Seated,
        events.Unseated,
        events.OwnerChanged,
        events.Moved,
        events.Ended,
        events.Offered,
        events.Withdrawn,
        events.Declined,
        events.Agreed,
        events.Continued,
    ),
    queries=(ReadRecord, ExportRecord),
    open=_open,
    start=start,
    decide=_decide,
    apply=apply,
    copy=replace,
    view=views.view,
    plays=Game.seats_user,
    people=lambda game: {seat.user for seat in game.seats.values()},
    used=lambda game: game.has_begun,
    shelf=views.shelf,
    card=views.card,
    shelves={"games": True},
    deadline=offers.rematch_due,
    grants=seating.grants,
    successor=offers.rematch,
)
