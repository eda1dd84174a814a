"""`gridhall`, sampled by its own CPU clock: `python -m bench.sampled FILE serve ...`.

Each SIGUSR1 appends a line of JSON to the file, with the samples of each stage since the last.
"""

import json
import signal
import sys
from collections import Counter
from functools import cache
from pathlib import Path
from types import CodeType, FrameType

from gridhall.cli.main import main

READING = "Reading: the event loop, the socket, the frame and its envelope"
RULES = "The rules and clocks"
JUDGING = "The commit loop: validation, the duplicate check, entries and events"
REDIS = "The round trip to Redis"
WRITING = "Writing to both players' sockets"
TURNOVER = "Creating, joining and leaving rooms, presence and chores"
STAGES = (READING, RULES, JUDGING, REDIS, WRITING, TURNOVER)

_TURNOVER_FILES = ("desk", "hall", "presence", "chat", "janitor", "subscriptions", "follower")
_TURNOVER_FUNCTIONS = ("_judge_other", "_admit", "_leave", "_detour")
_BY_PATH = {
    "gridhall/games/gomoku/": RULES,
    "gridhall/rooms/messages": None,  # Serves whoever calls it.
    "gridhall/rooms/": JUDGING,
    "gridhall/store/": REDIS,
    "gridhall/net/writer": WRITING,
    "gridhall/net/outbox": WRITING,
    "gridhall/net/": READING,
}


@cache
def _stage_of(code: CodeType) -> str | None:
    path = Path(code.co_filename)
    if "gridhall" in path.parts and path.stem in _TURNOVER_FILES:
        return TURNOVER
    if code.co_name in _TURNOVER_FUNCTIONS:
        return TURNOVER
    return next((stage for part, stage in _BY_PATH.items() if part in code.co_filename), None)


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
