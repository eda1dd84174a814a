"""Reading a game's state, as the Python client gives it."""

from collections.abc import Mapping, Sequence
from itertools import chain, zip_longest
from typing import Any, TypeAlias

from gridhall.duel.colours import OTHER, Colour
from gridhall.games.gomoku.rules.board import colour_of_move
from gridhall.rooms.kind import Point

State: TypeAlias = Mapping[str, Any]

ENDINGS = {
    "five": "with five in a row",
    "resignation": "by resignation",
    "timeout": "on time",
    "foul": "by a foul",
    "abandonment": "because the opponent left",
    "no_show": "because the opponent did not play",
    "adjudication": "by the organiser's word",
    "full_board": "on a full board",
    "no_legal_point": "with no legal point left",
    "passes": "after two passes",
    "agreement": "by agreement",
}


def stones(state: State) -> dict[Point, Colour]:
    """In playing order. A set-up position has none, so its colours take turns."""
    first: Colour = state["first"]
    set_up = (
        [(at, colour) for at in state["position"][colour]] for colour in (first, OTHER[first])
    )
    played = ((at, colour_of_move(first, number)) for number, at in enumerate(state["moves"]))
    placed = chain(filter(None, chain.from_iterable(zip_longest(*set_up))), played)
    return {(at[0], at[1]): colour for at, colour in placed if at}


def label(state: State, at: Sequence[int] | None) -> str:
    return "pass" if at is None else f"{chr(ord('a') + at[0])}{state['height'] - at[1]}"


def seconds_left(state: State, colour: str, now: int) -> float | None:
    clocks = state["clocks"]
    if clocks is None:
        return None
    running = clocks["since"] is not None and state["turn"] == colour
    spent = max(0, now - clocks["since"]) if running else 0
    return float(max(0, clocks[colour] - spent) / 1000)


def verdict(result: State) -> str:
    if result["reason"] == "aborted":
        return "The game was aborted."
    outcome = f"{result['winner'].capitalize()} wins" if result["winner"] else "Drawn"
    return f"{outcome} {ENDINGS.get(result['reason'], 'by ' + result['reason'])}."
