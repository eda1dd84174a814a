"""`gridhall review`: replay gomoku records with no server."""

import json
import sys
from collections.abc import Iterable
from typing import get_args

import click

from gridhall.cli.gomoku import analysis
from gridhall.cli.gomoku.report import describe, fields_of
from gridhall.cli.text import harmless, tell
from gridhall.games.gomoku.engine.search.speed import warn_if_slow
from gridhall.games.gomoku.records.formats import read_records
from gridhall.games.gomoku.records.record import Record
from gridhall.games.gomoku.records.replay import replay
from gridhall.games.gomoku.records.source import Lines, Source, check_length
from gridhall.games.gomoku.rules.wins import RULES
from gridhall.wire.refusal import Refusal

MAX_FILE_MIB = 128
MAX_GAMES = 1_000_000
ANALYSIS_SECONDS = 10
BAR_FROM_BYTES = 100_000

_READINGS = {
    "one-game": "Its lines are read as one game. For a game on each, add --lines game-per-line.",
    "game-per-line": "Each line is read as a game. For one game in all, add --lines one-game.",
}


@click.command()
@click.argument("files", metavar="FILE...", nargs=-1, required=True)
@click.option(
    "--rule",
    type=click.Choice(list(RULES), case_sensitive=False),
    help="Judge by this rule.  [default: the record's own, else its format's usual one]",
)
@click.option(
    "--lines",
    type=click.Choice(get_args(Lines)),
    help="How to read move strings on several lines.  [default: as one game, if they can be]",
)
@click.option("--analyse", is_flag=True, help="Estimate who stood better, and prove forced wins.")
@click.option(
    "--seconds",
    type=click.FloatRange(0.01, 3600),
    metavar="N",
    help=f"The most to spend on analysing each game.  [default: {ANALYSIS_SECONDS}]",
)
@click.option("--json", "as_json", is_flag=True, help="Print one line of JSON for each game.")
@click.pass_context
def review(
    context: click.Context,
    files: tuple[str, ...],
    rule: str | None,
    lines: Lines | None,
    analyse: bool,
    seconds: float | None,
    as_json: bool,
) -> None:
    """Replay the gomoku games in each FILE (- for standard input), and say who won.

    A FILE is SGF, PSQ, RenjuNet's .rif, RenLib's .lib, .bdt, .pos, C5, a game from PlayOK, or move
    strings such as h8i9g7.
    """
    if seconds is not None and not (analyse and seconds > 0):  # NaN passes a range.
        raise click.UsageError("--seconds takes a number, and goes with --analyse.")
    if analyse:
        warn_if_slow()
    seconds, failed = (seconds or ANALYSIS_SECONDS) * analyse, False
    for file in files:
        try:
            failed |= not _review(file, Source(_read(file), rule, lines), seconds, as_json)
        except Refusal as refusal:
            failed = True
            _complain(file, refusal, as_json, file=file)
    context.exit(1 if failed else 0)


def _review(file: str, source: Source, seconds: float, as_json: bool) -> bool:
    """Says whether every game could be replayed."""
    chosen = source.lines
    # Reading twice holds one game at a time, and still prints nothing of a file that is broken.
    total = sum(1 for _ in _records(source, "Reading"))
    is_sound, assumed = True, None
    # An analysis has a bar for each game.
    records = read_records(source, MAX_GAMES) if seconds else _records(source, "Replaying", total)
    for index, record in enumerate(records):
        title = f"{file}, game {index + 1} of {total}" if total > 1 else file
        try:
            game = replay(record, source.rule)
        except Refusal as refusal:
            if total == 1:
                raise
            is_sound = False
            _complain(title, refusal, as_json, file=file, game=index)
            continue
        findings = analysis.analyse(game, seconds) if seconds else None
        if as_json:
            wins = {} if findings is None else {"wins": analysis.wins_in(findings)}
            click.echo(json.dumps({"file": file, "game": index, **fields_of(game), **wins}))
        else:
            more = analysis.describe_findings(game, findings) if findings else ()
            click.echo("\n".join(map(harmless, [title, *describe(game), *more, ""])))
            assumed = assumed if source.rule or record.rule else game.rule
    if source.lines and not chosen:
        tell(f"gridhall: {file}: {_READINGS[source.lines]}", err=True)
    if assumed:
        note = f"No rule is named, so it is judged as {assumed}. For another, add --rule."
        tell(f"gridhall: {file}: {note}", err=True)
    return is_sound


def _records(source: Source, doing: str, total: int | None = None) -> Iterable[Record]:
    records = read_records(source, MAX_GAMES)
    # Where the games scroll by on the same screen, they are the progress.
    shares_screen = total is not None and sys.stdout.isatty()
    if len(source.data) < BAR_FROM_BYTES or shares_screen or not sys.stderr.isatty():
        yield from records
        return
    with click.progressbar(
        records, length=total, label=doing, show_pos=True, file=sys.stderr, update_min_steps=50
    ) as shown:
        yield from shown


def _complain(title: str, refusal: Refusal, as_json: bool, **place: str | int) -> None:
    tell(f"gridhall: {title}: {refusal}", err=True)
    if as_json:
        click.echo(json.dumps({**place, "error": str(refusal)}))


def _read(file: str) -> bytes:
    try:
        with click.open_file(file, "rb") as stream:
            data = bytes(stream.read((MAX_FILE_MIB << 20) + 1))
    except OSError as error:
        raise Refusal(
            "bad_request", "The file cannot be read: {cause}.", cause=str(error.strerror)
        ) from None
    check_length(data, MAX_FILE_MIB)
    return data
