"""What clients are told of a game."""

from typing import Any

from msgspec.structs import asdict

from gridhall.gomoku.board import COLOURS, Colour
from gridhall.gomoku.game import Game


def view(game: Game) -> dict[str, Any]:
    return {
        **asdict(game.terms),
        "position": asdict(game.terms.position),
        "owner": game.owner,
        "players": _players(game),
        "moves": game.moves,
        "turn": game.turn,
        "forbidden": (),
        "result": game.result and asdict(game.result),
        "score": {
            colour: game.seats[colour].score if colour in game.seats else 0 for colour in COLOURS
        },
        "offers": game.offers,
        "agreed": game.rematch_agreed is not None,
        "previous": game.previous,
        "next": game.next,
    }


def card(game: Game) -> dict[str, Any]:
    return {
        "rule": game.terms.rule,
        "players": _players(game),
        "rows": game.board.rows(),
        "last": game.moves[-1] if game.moves else None,
        "turn": game.turn,
        "result": game.result and {"winner": game.result.winner, "reason": game.result.reason},
    }


def shelf(game: Game) -> str | None:
    return "games" if game.is_full and game.result is None and not game.terms.private else None


def _players(game: Game) -> dict[Colour, str | None]:
    return {colour: game.seats[colour].user if colour in game.seats else None for colour in COLOURS}
