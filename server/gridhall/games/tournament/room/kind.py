"""A tournament of some game for two, as a kind of room."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Any

from msgspec.structs import replace

from gridhall.duel.parent import Report
from gridhall.games.tournament.room import commands, entries, events, results, rounds, views
from gridhall.games.tournament.room.queries import ExportStandings
from gridhall.games.tournament.room.settings import (
    Settings,
    first_event,
    game_settings,
    set_private,
)
from gridhall.games.tournament.room.state import Tournament, apply
from gridhall.rooms.kind import Command, Context, Done, Event, Join, Kind, Tick
from gridhall.wire.refusal import Refusal

LIST = "tournaments"

Judges = Mapping[type[Command], Callable[[Tournament, str, Any, Context], Sequence[Event]]]

_COMMANDS: Judges = {
    commands.Enter: entries.enter,
    commands.SitOut: entries.sit_out,
    commands.Retire: entries.retire,
    commands.StillHere: entries.still_here,
    commands.Remove: entries.remove,
    commands.Readmit: entries.readmit,
    commands.NextRound: rounds.next_round,
    commands.Adjudicate: results.adjudicate,
    commands.Finish: results.finish,
    commands.SetPrivate: set_private,
    Report: results.report,
}
_JUDGES: Judges = {**_COMMANDS, Join: entries.join, Tick: rounds.tick, Done: rounds.done}


def tournament_kind(game_kind: Kind[Any]) -> Kind[Tournament]:
    """`game_kind` is one that `duel_kind` made."""
    return Kind(
        name="tournament",
        settings=Settings,
        commands=tuple(_COMMANDS),
        events=events.ALL,
        queries=(ExportStandings,),
        open=partial(first_event, game_kind),
        start=Tournament,
        decide=_decide,
        apply=apply,
        copy=replace,
        view=views.view,
        card=views.card,
        bulky=views.is_bulky,
        plays=lambda _state, _user: True,
        people=lambda state: state.entrants.keys(),
        # One with a title has been announced, and may wait days for its first entrant.
        used=lambda state: bool(state.entrants or state.terms.title),
        finished=lambda state: state.finished,
        rated_as=lambda settings: game_kind.rated_as(game_settings(game_kind, settings)),
        listed_in=lambda state: None if state.is_private or state.finished else LIST,
        lists={LIST: False},
        deadline=rounds.deadline,
        jobs=partial(rounds.jobs, game_kind),
    )


def _decide(state: Tournament, user: str, command: Command, context: Context) -> Sequence[Event]:
    if isinstance(command, commands.Organising) and user != state.terms.owner:
        raise Refusal("not_allowed", "Only the organiser can do that.")
    return _JUDGES[type(command)](state, user, command, context)
