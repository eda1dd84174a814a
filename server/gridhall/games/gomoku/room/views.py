"""What clients are told of a game, besides what they are told of every duel."""

from typing import Any

from msgspec.structs import asdict

from gridhall.duel.views import fields_of
from gridhall.games.gomoku.room.game import Game


def view(game: Game) -> dict[str, Any]:
    return {
        "position": asdict(game.terms.position),
        "moves": game.moves,
        "given": len(game.terms.moves),
        "expects": game.expects,
        "forbidden": game.forbidden,
    }


def card(game: Game) -> dict[str, Any]:
    return {
        **fields_of(game.terms, "width", "height", "rule", "fouls", "opening"),
        "rows": game.board.rows(),
        "last": game.moves[-1] if game.moves else None,
    }
