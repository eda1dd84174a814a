"""`gridhall`, sampled by its own CPU clock: `python -m bench.sampled FILE serve ...`.

Each SIGUSR1 appends a line of JSON to the file, with the samples of each stage since the last.
"""

import json
import signal
import sys
from collections import Counter
from functools import cache
from inspect import getfile
from pathlib import Path
from types import CodeType, FrameType, ModuleType

from gridhall import duel, features, games, net, rooms, store
from gridhall.cli.main import main
from gridhall.net import outbox, writer
from gridhall.rooms.commit.judge import Referee
from gridhall.rooms.log import follower
from gridhall.rooms.node import registry, sweeper
from gridhall.rooms.node.members import Members
from gridhall.rooms.node.replies import Replies
from gridhall.store import subscriptions
from gridhall.wire import envelope

READING = "Reading: the event loop, the socket, the frame and its envelope"
RULES = "The rules and clocks"
JUDGING = "The commit loop: validation, the duplicate check, entries and events"
REDIS = "The round trip to Redis"
WRITING = "Writing to both players' sockets"
TURNOVER = "Creating, joining and leaving rooms, presence and chores"
STAGES = (READING, RULES, JUDGING, REDIS, WRITING, TURNOVER)

_TURNOVER_FUNCTIONS = (Referee._judge_other, Replies._admit, Members.dismiss)
# Modules are imported, not named in strings, so that moving one fails here. The first match counts.
_BY_MODULE: list[tuple[ModuleType, str]] = [
    *((each, TURNOVER) for each in (features, registry, sweeper, follower, subscriptions)),
    (games, RULES),
    (duel, RULES),
    (envelope, READING),
    (rooms, JUDGING),
    (store, REDIS),
    (writer, WRITING),
    (outbox, WRITING),
    (net, READING),
]


@cache
def _stage_of(code: CodeType) -> str | None:
    if any(code is function.__code__ for function in _TURNOVER_FUNCTIONS):
        return TURNOVER
    for module, stage in _BY_MODULE:
        if code.co_filename.startswith(getfile(module).removesuffix("__init__.py")):
            return stage
    return None  # Encoding and the like serve whoever calls them.


def stage_of(frame: FrameType | None) -> str:
    """That of the innermost function which has one, unless it works for a room's turnover."""
    stages = []
    while frame:
        stages.append(_stage_of(frame.f_code))
        frame = frame.f_back
    return TURNOVER if TURNOVER in stages else next(filter(None, stages), READING)


def sample_into(path: Path) -> None:
    samples = Counter[str]()

    def report(*_: object) -> None:
        with path.open("a") as file:
            print(json.dumps(samples), file=file)
        samples.clear()

    signal.signal(signal.SIGUSR1, report)
    signal.signal(signal.SIGPROF, lambda _, frame: samples.update([stage_of(frame)]))
    signal.setitimer(signal.ITIMER_PROF, 0.002, 0.002)


if __name__ == "__main__":
    sample_into(Path(sys.argv.pop(1)))
    try:
        main()
    finally:
        signal.setitimer(signal.ITIMER_PROF, 0)
