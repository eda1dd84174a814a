"""`gridhall load`: play many games against a server, and say how it coped."""

import gc
import json
import resource
from collections.abc import Callable, Sequence
from contextlib import closing, suppress
from typing import Any
from urllib.parse import urlsplit

import click
import uvloop

from gridhall.cli.options import Function
from gridhall.load.book import RULES, repertoire
from gridhall.load.crowd import Crowd
from gridhall.load.tally import Tally, milliseconds
from gridhall.wire.refusal import Refusal

MOST_SCRIPTS = 500
SPARE_FILES = 64
BUSY_SHARE = 0.9


def _number(
    flag: str, default: int | None, least: int, most: int, purpose: str
) -> Callable[[Function], Function]:
    numbers = click.IntRange(least, most)
    return click.option(
        flag, type=numbers, default=default, show_default=True, metavar="N", help=purpose
    )


@click.command()
@click.argument("urls", nargs=-1, required=True, metavar="URL...")
@_number("--games", 100, 1, 25_000, "Games at once, with two connections each.")
@_number("--spectators", 0, 0, 50_000, "In all, shared out among the games.")
@_number("--rate", None, 1, 1_000_000, "Moves a second in all. Without it, flat out.")
@_number("--seconds", 10, 1, 600, "How long to measure.")
@_number("--warm-up", 2, 0, 600, "Seconds of play before that.")
@click.option("--rule", type=click.Choice(RULES), default=RULES[0], show_default=True)
@click.option("--json", "as_json", is_flag=True, help="Print the figures as one JSON object.")
def load(
    urls: Sequence[str],
    games: int,
    spectators: int,
    rate: int | None,
    seconds: int,
    warm_up: int,
    rule: str,
    as_json: bool,
) -> None:
    """Measure a server of your own by playing many games on it.

    Start the server with --no-rate-limits, and on data that you can throw away: the games are
    real, and are stored. With several URLs, opponents sit on different nodes.
    """
    origins = [_origin(url) for url in urls]
    allow_connections(2 * games + spectators)

    async def run() -> Tally:
        scripts = repertoire(min(5 * games, MOST_SCRIPTS))
        with closing(Crowd(origins, scripts, rule)) as crowd:
            await crowd.seat(games, spectators)
            gc.freeze()  # A collection that walked every client would pass for the server's delay.
            await crowd.play(warm_up, rate=rate or 0)
            return await crowd.play(seconds, rate=rate or 0)

    asked = {"games": games, "spectators": spectators, "rule": rule, "rate": rate}
    figures = asked | _figures(uvloop.run(run()))
    click.echo(json.dumps(figures) if as_json else _report(figures))


def allow_connections(connections: int) -> None:
    needed = connections + SPARE_FILES
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    try:
        if 0 <= soft < needed:
            resource.setrlimit(resource.RLIMIT_NOFILE, (needed, hard))
    except (ValueError, OSError) as error:
        raise Refusal(
            "too_large",
            "This load needs {needed} open files, and `ulimit -Hn` allows {most}.",
            needed=needed,
            most=hard,
        ) from error


def _origin(url: str) -> str:
    with suppress(ValueError):
        parts = urlsplit(url if "://" in url else f"http://{url}")
        named = (parts.hostname or "").encode("idna")
        if parts.scheme in ("http", "https", "ws", "wss") and named and parts.port != 0:
            return f"{parts.scheme}://{parts.netloc}"
    raise Refusal("bad_request", "{url} is no address like http://127.0.0.1:8765.", url=url)


def _figures(tally: Tally) -> dict[str, Any]:
    return {
        "seconds": round(tally.seconds, 3),
        "moves": tally.moves,
        "moves_per_second": round(tally.moves / tally.seconds, 1),
        "deliveries": tally.deliveries,
        "games_finished": tally.games,
        "to_opponent_ms": milliseconds(tally.to_opponent),
        "to_everyone_ms": milliseconds(tally.to_everyone),
        "generator_cpu": round(tally.generator_seconds / tally.seconds, 3),
    }


def _report(figures: dict[str, Any]) -> str:
    pace = "{rate:,} moves a second" if figures["rate"] else "flat out"
    delays = "median {p50:.1f} ms, p99 {p99:.1f} ms, worst {max:.1f} ms"
    lines = [
        "Load          games: {games:,} ({rule}, with clocks), spectators: {spectators:,}, " + pace,
        "Moves         {moves:,} in {seconds:.1f} s, or {moves_per_second:,.0f} a second",
        "Deliveries    {deliveries:,}: every move reached everyone, in order",
        "Games ended   {games_finished:,}",
        "To opponent   " + delays.format(**figures["to_opponent_ms"]),
        "To everyone   " + delays.format(**figures["to_everyone_ms"]),
        "Generator     {generator_cpu:.0%} of a core",
    ]
    if figures["generator_cpu"] > BUSY_SHARE:
        lines.append("The generator was the limit. Run several to find the server's.")
    elif figures["rate"] and figures["moves_per_second"] < BUSY_SHARE * figures["rate"]:
        lines.append("The pace was not kept: the server is at its limit, or needs more --games.")
    return "\n".join(lines).format(**figures)
