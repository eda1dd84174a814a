"""What `gridhall review` costs on generated files, at a usual size and at ten times that.

python -m bench.records [FORMAT...]
"""

import os
import subprocess
import sys
from collections.abc import Callable, Iterator
from itertools import cycle, product
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

import click

from gridhall.rooms.kind import Point

MIDDLE = list(product(range(3, 12), range(3, 12)))
PLAYERS = 8000


def labels(game: list[Point]) -> str:
    return " ".join(f"{chr(97 + x)}{15 - y}" for x, y in game)


def sgf(game: list[Point]) -> str:
    turns = zip(cycle("BW"), game)
    return "(;SZ[15]" + "".join(f";{c}[{chr(97 + x)}{chr(97 + y)}]" for c, (x, y) in turns) + ")\n"


def psq(game: list[Point]) -> str:
    return "Piskvorky 15x15, 0:0, 0\n" + "".join(f"{x + 1},{y + 1},0\n" for x, y in game)


def c5(game: list[Point]) -> str:
    moves = "".join(f";{c}({chr(65 + x)},{15 - y})" for c, (x, y) in zip(cycle("BW"), game))
    return f"{{[C5][春队][秋队][先手胜][][]{moves}}}\n"


def bdt(game: list[Point]) -> str:
    return "Club=[Ada,Ben,+," + "".join(f"{x + 1:X}{15 - y:X}" for x, y in game) + ",,,]\n"


def rif(game: list[Point]) -> str:
    black, white = hash(tuple(game)) % PLAYERS, hash(tuple(game[1:])) % PLAYERS
    return (
        f'<game id="1" publisher="1" tournament="1" round="1" rule="1" black="{black}" '
        f'white="{white}" bresult="1" btime="" wtime="" opening="1" alt="" swap="-">\n'
        f"<move>{labels(game)}</move>\n</game>\n"
    )


FORMATS: dict[str, tuple[Callable[[list[Point]], str], int]] = {
    "sgf": (sgf, 500),
    "psq": (psq, 500),
    "playok": (lambda game: f'[Black "Ada"]\n[GameType "61,15"]\n{labels(game)} 1-0\n', 500),
    "lines": (lambda game: labels(game) + "\n", 500),
    "c5": (c5, 500),
    "bdt": (bdt, 500),
    "lib": (labels, 5000),
    "rif": (rif, 15_000),
}
"""How each writes a game, and how many games a usual file has."""


def pieces(name: str, count: int) -> Iterator[bytes]:
    chance = Random(1)
    games = (chance.sample(MIDDLE, chance.randint(20, 60)) for _ in range(count))
    if name == "lib":
        yield b"\xffRenLib\xff\3\0".ljust(20, b"\xff")
        for number, game in enumerate(games, 1):
            flags = [0x80 * (number < count), *[0] * (len(game) - 2), 0x40]
            yield b"".join(
                bytes([y * 16 + x + 1, f]) for (x, y), f in zip(game, flags, strict=True)
            )
        return
    if name == "rif":
        players = (f'<player id="{n}" name="Юрий" surname="中村{n}"/>\n' for n in range(PLAYERS))
        yield f"<database><players>{''.join(players)}</players><games>\n".encode()
    yield from (FORMATS[name][0](game).encode() for game in games)
    if name == "rif":
        yield b"</games></database>\n"


def measure(name: str, count: int) -> str:
    with TemporaryDirectory() as folder:
        file = Path(folder, name)
        with file.open("wb") as stream:
            stream.writelines(pieces(name, count))
        command = [sys.executable, "-m", "gridhall", "review", "--json", str(file)]
        review = subprocess.Popen(command, stdout=subprocess.DEVNULL)
        _, status, used = os.wait4(review.pid, 0)
        if status:
            raise click.ClickException(f"The {name} file was refused.")
        peak = used.ru_maxrss >> (20 if sys.platform == "darwin" else 10)
        size, seconds = file.stat().st_size / 2**20, used.ru_utime + used.ru_stime
        return f"{count:,} | {size:.1f} | {seconds:.1f} | {peak}"


@click.command(help=__doc__)
@click.argument("names", nargs=-1, type=click.Choice(list(FORMATS)))
def main(names: tuple[str, ...]) -> None:
    click.echo("| Format" + " | Games | MiB | CPU s | Peak MiB" * 2 + " |")
    for name in names or FORMATS:
        usual = FORMATS[name][1]
        click.echo(f"| {name} | {measure(name, usual)} | {measure(name, 10 * usual)} |")


if __name__ == "__main__":
    main()
