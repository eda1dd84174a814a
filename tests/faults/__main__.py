"""`make storm`: one storm after another, on each kind of Redis in turn."""

import argparse
import gc
import os
import sys
import tempfile
from collections import Counter, defaultdict
from itertools import cycle
from pathlib import Path

import uvloop

from tests.faults.audit import checked
from tests.faults.storages import Private, Replicated
from tests.faults.storm import FAULTS, Storm


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=2, help="the least number of storms")
    parser.add_argument("--answers", type=int, default=0, help="go on until so many are checked")
    parser.add_argument("--crowd", type=int, default=1, help="multiplies the number of players")
    parser.add_argument("--burst", type=int, default=8, help="the most strokes sent at once")
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    gc.disable()  # A collection takes seconds, which would pass for a slow recovery.

    answers, findings, faults, recoveries = Counter(), [], Counter(), defaultdict(list)
    for number, storage in enumerate(cycle((Private, Replicated))):
        if number >= arguments.rounds and (answers.total() >= arguments.answers or findings):
            break
        with tempfile.TemporaryDirectory() as folder:
            storm = Storm(
                Path(folder),
                storage,
                f"{arguments.seed} {number}",
                crowd=arguments.crowd,
                burst=arguments.burst,
            )
            gc.collect()
            findings += uvloop.run(storm.run(FAULTS + storage.FAULTS))
        answers += checked(storm.survivors)
        faults.update(storm.recoveries.keys())
        for fault, seconds in storm.recoveries.items():
            recoveries[fault] += seconds
        print(
            f"{storage.__name__}: {answers.total()} answers so far, {len(findings)} findings",
            flush=True,
        )

    for fault, seconds in sorted(recoveries.items()):
        slowest = f", the slowest {max(seconds):.2f} s" if seconds else ""
        print(f"{faults[fault]} times {fault}: {len(seconds)} reconnections{slowest}")
    print(*findings[:20], sep="\n")
    print(*(f"{count} to {request}" for request, count in answers.most_common()), sep=", ")
    print(
        f"{answers.total()} answers, {len(findings)} findings, {sum(os.times()[:4]):.0f} s of CPU"
    )
    sys.exit(bool(findings))


if __name__ == "__main__":
    main()
