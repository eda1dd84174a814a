"""What `gridhall review --analyse` adds to a game."""

import sys
import time
from collections.abc import Iterator, Sequence
from typing import Any

import click

from gridhall.games.gomoku.analysis.wins import proven_wins
from gridhall.games.gomoku.engine.search.analyst import Analyst, Finding
from gridhall.games.gomoku.records.replay import Replay
from gridhall.games.gomoku.rules.board import Board, colour_of_move

BARS = "▁▂▃▄▅▆▇█"
GRAPH_WIDTH = 70
SEARCH_SHARE = 0.97
"""Of a game's time. The search takes a moment to stop."""


def analyse(game: Replay, seconds: float) -> Sequence[Finding]:
    began, record = time.monotonic(), game.record
    start = record.position.on(Board.empty(record.width, record.height))
    moves = game.moves[: game.legal_moves]
    is_over = game.outcome.reason not in (None, "foul")
    analyst = Analyst(start, game.rule, record.first, moves, is_over)
    with click.progressbar(
        range(100),
        label="Analysing",
        show_eta=False,
        item_show_func=lambda _: f"wins proven: {len(wins_in(analyst.findings))}",
        file=sys.stderr,
        hidden=not sys.stderr.isatty(),
    ) as bar:

        def show_and_ask() -> bool:
            percent = int(100 * (time.monotonic() - began) / (SEARCH_SHARE * seconds))
            if percent > bar.pos:
                bar.update(percent - bar.pos)
            return percent >= 100

        analyst.work(show_and_ask)
        bar.update(100)
    return analyst.findings


def wins_in(findings: Sequence[Finding]) -> list[dict[str, Any]]:
    return [{"ply": each.ply, "line": each.line} for each in findings if each.line]


def describe_findings(game: Replay, findings: Sequence[Finding]) -> Iterator[str]:
    def colour(ply: int) -> str:
        return colour_of_move(game.record.first, ply)

    def move(ply: int) -> str:
        at = game.moves[ply]
        return f"{colour(ply)}'s move {ply + 1} ({game.board.label(at) if at else 'pass'})"

    graph = "".join(_bar(each, colour(each.ply) == "black") for each in findings)
    yield "Black's chances, move by move (an estimate):"
    yield from (graph[at : at + GRAPH_WIDTH] for at in range(0, len(graph), GRAPH_WIDTH))
    wins = proven_wins(findings, game.moves)
    for win in wins:
        ply = win.ply
        if win.new or win.missed:
            cause = f"After {move(ply - 1)}" if ply else "From the start"
            points = " ".join(map(game.board.label, win.line))
            has = "has" if win.new else "still has"
            yield f"{cause}, {colour(ply)} {has} a forced win (proven): {points}"
        if win.missed == "certainly":
            yield f"It was missed by {move(ply)}."
        elif win.missed:
            yield f"None was found after {move(ply)}, which may have missed it."
    if not wins:
        yield "No forced win was found."


def _bar(finding: Finding, is_black: bool) -> str:
    if finding.chance is None:
        return " "
    chance = finding.chance if is_black else 1 - finding.chance
    return BARS[min(int(chance * len(BARS)), len(BARS) - 1)]
