"""`make bench`: prints the table on standard output, and its progress on standard error."""

import signal
import sys
from collections.abc import AsyncIterator, Callable, Sequence
from dataclasses import replace
from pathlib import Path
from time import perf_counter

import click
import uvloop

from bench import machine
from bench.method import Arena, Plan
from bench.rows.drawing import drawing
from bench.rows.lesson import lesson
from bench.rows.memory import churn, memory, storage
from bench.rows.moves import games, long_games, many_games, paced, release, renju, two_nodes
from bench.rows.people import accounts, sign_ins
from bench.rows.profile import profile
from bench.rows.reconnect import reconnect
from bench.rows.small_server import neighbours, small_server
from bench.rows.solvers import searches, solvers
from bench.rows.tournament import tournament
from bench.rows.watchers import many_spectators, spectators
from bench.table import HEADING, Line
from gridhall.cli.load import allow_connections
from gridhall.wire.refusal import Refusal

ROWS: dict[str, Callable[[Plan, Arena], AsyncIterator[Line]]] = {
    "games": games,
    "long-games": long_games,
    "release": release,
    "profile": profile,
    "spectators": spectators,
    "memory": memory,
    "paced": paced,
    "many-games": many_games,
    "many-spectators": many_spectators,
    "tournament": tournament,
    "lesson": lesson,
    "renju": renju,
    "solvers": solvers,
    "searches": searches,
    "two-nodes": two_nodes,
    "drawing": drawing,
    "storage": storage,
    "small-server": small_server,
    "neighbours": neighbours,
    "reconnect": reconnect,
    "accounts": accounts,
    "sign-ins": sign_ins,
    "churn": churn,
}
MAZE = Path(__file__).parents[2] / "shared/data/maze/movingai/maze512-1-0.map"
MOST_CONNECTIONS = 16_000


@click.command(epilog="\b\n" + "\n".join(f"{name:17}{row.__doc__}" for name, row in ROWS.items()))
@click.argument("rows", nargs=-1, type=click.Choice(list(ROWS)), metavar="[ROW]...")
@click.option("--quick", is_flag=True, help="A tenth of each size, briefly: for trials only.")
@click.option("--rounds", type=click.IntRange(1, 50), help="In place of 5, or 2 with --quick.")
@click.option(
    "--maze",
    type=click.Path(path_type=Path),
    default=MAZE,
    help="A Moving AI .map for the solvers, with its .map.scen beside it.",
)
@click.option(
    "--clone",
    "clones",
    multiple=True,
    type=click.Path(exists=True, path_type=Path),
    help="A clone in which `make run` has run. Rows that can, run beside it.",
)
def main(
    rows: Sequence[str], quick: bool, rounds: int | None, maze: Path, clones: Sequence[Path]
) -> None:
    """Measure gridhall beside its peers: the rows named, or all."""
    plan = Plan(maze, 1, 1, rounds or 2, shrink=10) if quick else Plan(maze, rounds=rounds or 5)
    plan = replace(plan, clones=clones)
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # Its servers must end with it.
    if quick:
        click.echo("A quick trial: these figures are not for publishing.\n")
    click.echo(HEADING)
    finished = [uvloop.run(_measure(name, plan)) for name in rows or ROWS]
    click.echo(f"\n{machine.describe()}")
    sys.exit(0 if all(finished) else 1)


async def _measure(name: str, plan: Plan) -> bool:
    """A row that fails is reported, and costs the others nothing."""
    began = perf_counter()
    try:
        allow_connections(plan.size(MOST_CONNECTIONS))
        async with Arena(plan) as arena:
            async for line in ROWS[name](plan, arena):
                click.echo(line)
    except (Refusal, OSError) as error:
        click.echo(f"| `{name}` **failed**: {str(error) or repr(error)} | | | | | |")
        return False
    click.echo(f"{name} took {perf_counter() - began:.0f} s", err=True)
    return True


if __name__ == "__main__":
    main()
