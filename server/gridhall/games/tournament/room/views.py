"""What clients are told of a tournament."""

from typing import Any

from msgspec.structs import asdict

from gridhall.games.tournament.room.state import Tournament
from gridhall.games.tournament.rules.standings import Standing, standings

BULKY_ROWS = 1000
"""Players times rounds, beyond which working out the table takes more than a few ms."""


def table(state: Tournament) -> list[Standing]:
    return standings(state.players, state.rounds, state.is_swiss)


def is_bulky(state: Tournament) -> bool:
    return len(state.entrants) * len(state.rounds) > BULKY_ROWS


def view(state: Tournament) -> dict[str, Any]:
    return {
        **asdict(state.terms),
        "status": _status(state),
        "entrants": state.entrants,
        "total_rounds": _total_rounds(state),
        "starts_at": state.starts_at,
        "rounds": state.rounds,
        "standings": table(state),
    }


def card(state: Tournament) -> dict[str, Any]:
    return {
        "title": state.terms.title,
        "system": state.terms.system,
        "status": _status(state),
        "players": len(state.players),
        "round": len(state.rounds),
        "total_rounds": _total_rounds(state),
    }


def _status(state: Tournament) -> str:
    return "finished" if state.finished else "playing" if state.rounds else "open"


def _total_rounds(state: Tournament) -> int | None:
    return state.total_rounds if state.rounds else state.terms.rounds
