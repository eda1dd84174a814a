"""A replayed game as `gridhall review` prints it, for programs and for people."""

from collections.abc import Iterator
from typing import Any

import click

from gridhall.duel.colours import COLOURS
from gridhall.games.gomoku.records.record import names_of
from gridhall.games.gomoku.records.replay import Replay

_VERDICTS = {
    "five": "{winner} wins with five in a row.",
    "foul": "{winner} wins by black's foul.",
    "full_board": "A draw: the board is full.",
    "no_legal_point": "A draw: black has no legal point.",
    "passes": "A draw: both players passed.",
    None: "The stones prove no result.",
}
_CLAIMS = {"black": "black won", "white": "white won", "draw": "it was a draw"}


def fields_of(game: Replay) -> dict[str, Any]:
    return {
        "rule": game.rule,
        "width": game.record.width,
        "height": game.record.height,
        "moves": game.legal_moves,
        "winner": game.outcome.winner,
        "reason": game.outcome.reason,
        "warning": " ".join(map(str, game.warnings)) or None,
        "names": names_of(game.record),
    }


def describe(game: Replay) -> Iterator[str]:
    record, outcome, count = game.record, game.outcome, game.legal_moves
    yield f"{game.rule}, {record.width}×{record.height}, {count} move{'' if count == 1 else 's'}"
    for colour, stone in zip(COLOURS, "XO", strict=True):
        if name := record.names.get(colour):
            yield f"{colour.capitalize()} ({stone}): {name}"
    yield from _diagram(game)
    if game.moves:
        labels = [game.board.label(at) if at else "pass" for at in game.moves]
        yield from click.wrap_text("Moves: " + " ".join(labels)).splitlines()
    yield _VERDICTS[outcome.reason].format(winner=str(outcome.winner).capitalize())
    if record.stated not in (None, outcome.reason and (outcome.winner or "draw")):
        yield f"The record says that {_CLAIMS[str(record.stated)]}."
    if game.warnings:
        yield "Warning: " + " ".join(map(str, game.warnings))


def _diagram(game: Replay) -> Iterator[str]:
    """The final position, with the last move in parentheses."""
    board = game.board
    last = game.moves[-1] if game.moves else None
    for y, row in enumerate(board.rows()):
        gaps = {last[0]: "(", last[0] + 1: ")"} if last and last[1] == y else {}
        cells = "".join(gaps.get(x, " ") + cell for x, cell in enumerate(row + " "))
        yield f"{board.height - y:>2}{cells}".rstrip()
    yield "   " + " ".join(board.label((x, 0))[0] for x in range(board.width))
