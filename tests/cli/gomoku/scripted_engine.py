"""A Gomocup engine that takes the first free point: `scripted_engine.py LOG [QUIRK...]`.

It appends what it is told to LOG. Each of the quirks crash, hang and illegal spoils one answer, in
order, across restarts.
"""

import os
import subprocess
import sys
import time
from pathlib import Path

log, quirks = Path(sys.argv[1]), sys.argv[2:]
faults = [quirk for quirk in quirks if quirk in ("crash", "hang", "illegal")]
taken = set()


def record(line):
    with log.open("a") as file:
        print(line, file=file)


def say(line):
    if "chatty" in quirks:
        os.write(1, b"MESSAGE 3,3\r\nDEBUG \xff\xfe\x1b[2J\nbanner\r")
        os.write(1, b"x" * 100_000 + b"\n")
        os.write(2, b"4,4\n\x80" * 20_000)
        line = f"ERROR no book\nUNKNOWN x\n{line}"
    os.write(1, line.encode() + b"\r")


def read_points():
    lines = iter(lambda: input().strip(), "DONE")
    points = [line.split(",") for line in lines]
    record(" ".join(",".join(point) for point in points))
    return {f"{x},{y}" for x, y, *_ in points}


def move():
    spoiled = log.read_text().count("fault")
    if spoiled < len(faults):
        record("fault")
        if faults[spoiled] == "crash":
            sys.exit("out of cheese")
        if faults[spoiled] == "hang":
            record(f"pid {subprocess.Popen(['sleep', '60']).pid}")
            time.sleep(60)
        return say(min(taken))
    point = next(f"{x},{y}" for y in range(5) for x in range(5) if f"{x},{y}" not in taken)
    taken.add(point)
    return say(point)


record(f"pid {os.getpid()}")
for line in sys.stdin:
    record(line.strip())
    match line.split():
        case ["START", _]:
            say("OK")
        case ["RECTSTART", _]:
            say("ERROR squares only")
        case ["RESTART"] if "basic" not in quirks:
            taken.clear()
            say("OK")
        case ["BEGIN"]:
            move()
        case ["TURN", point]:
            taken.add(point)
            move()
        case ["BOARD"]:
            taken |= read_points()
            move()
        case ["SWAP2BOARD"] if "basic" not in quirks:
            say({0: "7,7 8,7 9,9", 3: "1,1 2,2", 5: "SWAP"}[len(read_points())])
        case ["END"]:
            break
        case ["INFO", *_]:
            pass
        case _:
            say("UNKNOWN command")
