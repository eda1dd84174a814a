"""What clients are told of any duel."""

from typing import Any

from msgspec.structs import asdict

from gridhall.duel import parent
from gridhall.duel.colours import COLOURS, Colour
from gridhall.duel.state import Duel


def view(game: Duel) -> dict[str, Any]:
    result = game.result
    return {
        **asdict(game.terms),
        **_stakes(game),
        "ratings": game.ratings,
        "owner": game.owner,
        "players": _players(game),
        "turn": game.turn,
        "clocks": game.clocks,
        "may": game.may,
        "may_unseat": not (game.has_begun or result),
        "result": result and fields_of(result, "winner", "reason", "line", "score"),
        "score": {colour: game.score_of(colour) for colour in COLOURS},
        "offers": game.offers,
        "agreed": game.rematch_agreed is not None,
        "previous": game.previous,
        "next": game.next,
        **(parent.view(game.parent) if game.parent else {}),
    }


def card(game: Duel) -> dict[str, Any]:
    return {
        **fields_of(game.terms, "clock", "computer"),
        **_stakes(game),
        "players": _players(game),
        "turn": game.turn,
        "result": game.result and fields_of(game.result, "winner", "reason"),
    }


def fields_of(source: object, *names: str) -> dict[str, Any]:
    return {name: getattr(source, name) for name in names}


def _stakes(game: Duel) -> dict[str, Any]:
    return {"rated": bool(game.terms.rated), "opponent": game.terms.opponent or None}


def _players(game: Duel) -> dict[Colour, str | None]:
    return {colour: game.seats[colour].user if colour in game.seats else None for colour in COLOURS}
