"""What clients are told of a game."""

from typing import Any

from msgspec.structs import asdict

from gridhall.games.gomoku.room.game import Game
from gridhall.games.gomoku.rules.board import COLOURS, Colour


def view(game: Game) -> dict[str, Any]:
    result = game.result
    return {
        **asdict(game.terms),
        "position": asdict(game.terms.position),
        "owner": game.owner,
        "players": _players(game),
        "moves": game.moves,
        "given": len(game.terms.moves),
        "turn": game.turn,
        "expects": game.expects,
        "forbidden": game.forbidden,
        "clocks": game.clocks,
        "may": game.may,
        "may_unseat": not (game.has_begun or result),
        "result": result and _fields(result, "winner", "reason", "line", "score"),
        "score": {colour: game.score_of(colour) for colour in COLOURS},
        "offers": game.offers,
        "agreed": game.rematch_agreed is not None,
        "previous": game.previous,
        "next": game.next,
    }


def card(game: Game) -> dict[str, Any]:
    return {
        **_fields(game.terms, "width", "height", "rule", "fouls", "opening", "clock", "computer"),
        "players": _players(game),
        "rows": game.board.rows(),
        "last": game.moves[-1] if game.moves else None,
        "turn": game.turn,
        "result": game.result and _fields(game.result, "winner", "reason"),
    }


def shelf(game: Game) -> str | None:
    if game.result or game.terms.private:
        return None
    if game.is_full:
        return "games"
    return "challenges" if game.terms.challenge and game.seats else None


def _fields(source: object, *names: str) -> dict[str, Any]:
    return {name: getattr(source, name) for name in names}


def _players(game: Game) -> dict[Colour, str | None]:
    return {colour: game.seats[colour].user if colour in game.seats else None for colour in COLOURS}
