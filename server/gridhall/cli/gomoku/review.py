"""`gridhall review`: replay gomoku records with no server."""

import json
from collections.abc import Iterator
from typing import Any

import click

from gridhall.cli.text import harmless, tell
from gridhall.duel.colours import COLOURS
from gridhall.games.gomoku.records.formats import read_records
from gridhall.games.gomoku.records.replay import Replay, replay
from gridhall.games.gomoku.rules.wins import RULES
from gridhall.wire.refusal import Refusal

MAX_FILE_MIB = 8

_VERDICTS = {
    "five": "{winner} wins with five in a row.",
    "foul": "{winner} wins by black's foul.",
    "full_board": "A draw: the board is full.",
    "no_legal_point": "A draw: black has no legal point.",
    "passes": "A draw: both players passed.",
    None: "The stones prove no result.",
}
_CLAIMS = {"black": "black won", "white": "white won", "draw": "it was a draw"}


@click.command()
@click.argument("files", metavar="FILE...", nargs=-1, required=True)
@click.option(
    "--rule",
    type=click.Choice(list(RULES), case_sensitive=False),
    help="Judge by this rule.  [default: the record's own, else freestyle]",
)
@click.option("--json", "as_json", is_flag=True, help="Print one line of JSON for each game.")
@click.pass_context
def review(context: click.Context, files: tuple[str, ...], rule: str | None, as_json: bool) -> None:
    """Replay the gomoku games in each FILE (- for standard input), and say who won.

    A FILE is SGF, PSQ or a move string such as h8i9g7.
    """
    failed = False
    for file in files:
        try:
            games = [replay(record, rule) for record in read_records(_read(file), MAX_FILE_MIB)]
        except Refusal as refusal:
            failed = True
            tell(f"gridhall: {file}: {refusal}", err=True)
            if as_json:
                click.echo(json.dumps({"file": file, "error": str(refusal)}))
            continue
        for index, game in enumerate(games):
            if as_json:
                click.echo(json.dumps({"file": file, "game": index, **_answer(game)}))
            else:
                title = f"{file}, game {index + 1} of {len(games)}" if len(games) > 1 else file
                click.echo("\n".join(map(harmless, [title, *_describe(game), ""])))
    context.exit(1 if failed else 0)


def _read(file: str) -> bytes:
    try:
        with click.open_file(file, "rb") as stream:
            return bytes(stream.read((MAX_FILE_MIB << 20) + 1))
    except OSError as error:
        raise Refusal(
            "bad_request", "The file cannot be read: {cause}.", cause=str(error.strerror)
        ) from None


def _answer(game: Replay) -> dict[str, Any]:
    return {
        "rule": game.rule,
        "width": game.record.width,
        "height": game.record.height,
        "moves": game.legal_moves,
        "winner": game.outcome.winner,
        "reason": game.outcome.reason,
        "warning": " ".join(map(str, game.warnings)) or None,
    }


def _describe(game: Replay) -> Iterator[str]:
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
