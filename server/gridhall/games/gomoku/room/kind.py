"""Gomoku as a kind of room."""

from collections.abc import Callable, Sequence
from typing import Any

from msgspec.structs import replace

from gridhall.games.gomoku.room import (
    commands,
    decisions,
    endings,
    events,
    offers,
    play,
    rematch,
    seating,
    views,
)
from gridhall.games.gomoku.room.computer import COMPUTER, awaited_colour
from gridhall.games.gomoku.room.game import Game, apply, start
from gridhall.games.gomoku.room.queries import ExportRecord, ReadRecord
from gridhall.games.gomoku.room.settings import Settings, judge_settings
from gridhall.games.gomoku.room.turns import first_event
from gridhall.games.gomoku.rules.board import OTHER
from gridhall.rooms.kind import Command, Context, Event, Followed, Join, Kind, Tick
from gridhall.wire.refusal import Refusal

_Judge = Callable[[Game, str, Any, Context], Sequence[Event]]

_REQUESTS: dict[type[Command], _Judge] = {
    commands.Move: play.move,
    commands.Pass: play.pass_turn,
    commands.Choose: decisions.choose,
    commands.Declare: decisions.declare,
    commands.Propose: decisions.propose,
    commands.Resign: endings.resign,
    commands.Abort: endings.abort,
    commands.Claim: endings.claim,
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
    Followed: rematch.followed,
    Tick: endings.tick,
}


def _open(settings: Settings, owner: str, now: int) -> Event:
    players = {settings.colour: owner} if settings.colour else {}
    if settings.computer:
        colour = settings.colour or settings.first
        players = {colour: owner, OTHER[colour]: COMPUTER}
    return first_event(owner, now, judge_settings(settings), players, score={}, previous=None)


def _pair(settings: Settings, first: str, second: str, now: int) -> Event:
    if settings.colour:
        raise Refusal("bad_request", "Quick pairing draws the colours by lot.")
    if settings.computer is not None:
        raise Refusal("bad_request", "Quick pairing is for games between people.")
    players = {settings.first: first, OTHER[settings.first]: second}
    return first_event(first, now, judge_settings(settings), players, score={}, previous=None)


def _decide(game: Game, user: str, command: Command, context: Context) -> Sequence[Event]:
    return _JUDGES[type(command)](game, user, command, context)


def _people(game: Game) -> set[str]:
    return {seat.user for seat in game.seats.values() if seat.user != COMPUTER}


def _deadline(game: Game) -> int | None:
    if game.terms.computer and awaited_colour(game):
        return 0  # Long past, so that some node takes the room up even if nobody is in it.
    if game.turn:
        return game.clocks.flag_falls(game.turn) if game.clocks else None
    return rematch.due(game)


def _used(game: Game) -> bool:
    return game.has_begun or (game.result is not None and game.result.reason != "aborted")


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
        events.Chose,
        events.Declared,
        events.Proposed,
        events.TookBack,
        events.Credited,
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
    people=_people,
    used=_used,
    shelf=views.shelf,
    card=views.card,
    shelves={"games": True, "challenges": True},
    deadline=_deadline,
    grants=seating.grants,
    successor=rematch.opened,
    pair=_pair,
    hushed=lambda game: () if game.result else _people(game),
)
