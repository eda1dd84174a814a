"""One slice of an analysis, as a worker process does it. Any node's worker can do the next."""

import time

from msgspec import Struct

from gridhall.games.gomoku.engine.search.analyst import Analyst, Finding
from gridhall.games.gomoku.rules.line import Line

FIRST_SLICE_SECONDS = 0.1
LONGEST_SLICE_SECONDS = 1.0
ANALYSTS_KEPT = 3
"""Their tables, about 12 MiB for each, save the next slice from searching the same again."""

_analysts: dict[Line, Analyst] = {}


class Progress(Struct, frozen=True, array_like=True):
    done: float = 0
    """The share of its time that is spent, or 1 once more time would find nothing."""
    findings: list[Finding] = []


def advance(game: Line, before: Progress, seconds: float) -> Progress:
    """`seconds` is the CPU time of the whole analysis. Early slices are short, to show soon."""
    # Taken out meanwhile, since an interrupted search leaves its stones on the board.
    analyst = _analysts.pop(game, None) or _new_analyst(game)
    analyst.findings = before.findings or analyst.findings
    spent = before.done * seconds
    length = min(max(spent / 2, FIRST_SLICE_SECONDS), LONGEST_SLICE_SECONDS, seconds - spent)
    end = time.process_time() + length
    could_find_more = analyst.work(lambda: time.process_time() > end)
    done = round((spent + length) / seconds, 6) if could_find_more else 1
    if done < 1:
        _analysts[game] = analyst
    if len(_analysts) > ANALYSTS_KEPT:
        del _analysts[next(iter(_analysts))]
    return Progress(done, analyst.findings)


def _new_analyst(game: Line) -> Analyst:
    reason = game.judge().reason
    moves = game.moves[:-1] if reason == "foul" else game.moves
    return Analyst(game.start(), game.rule, game.first, moves, reason not in (None, "foul"))
