"""Keeping a room's state up to date. Events state their outcome, so this takes no rule."""

import zlib
from copy import deepcopy
from typing import Any, TypeAlias

from gridhall.sdk.event import Event

State: TypeAlias = dict[str, Any]

GOMOKU_STEPS = ("moved", "chose", "declared", "proposed", "took_back")


def from_snapshot(kind: str, state: State) -> State:
    copy = deepcopy(state)
    return _unpacked(copy) if kind == "maze" else copy


def apply(kind: str, state: State, event: Event) -> None:
    if kind == "gomoku":
        _apply_to_game(state, event)
    elif kind == "maze":
        _apply_to_maze(state, event)


def _apply_to_game(state: State, event: Event) -> None:
    if event.name in GOMOKU_STEPS:
        state.update(expects=None, forbidden=[], offers={}, may_unseat=False)
        state |= _pick(event, "turn", "expects", "forbidden", "clocks", "may")
    match event.name:
        case "seated" | "unseated":
            state["players"] = state["players"] | {event["colour"]: event.fields.get("user")}
            if event.name == "unseated":
                state["score"] = {"black": 0, "white": 0}
        case "moved":
            state["moves"] = [*state["moves"], event["at"]]
        case "took_back":
            state["moves"] = state["moves"][: -event["count"]]
        case "chose" if event["swapped"]:
            for field in "players", "score":
                state[field] = {"black": state[field]["white"], "white": state[field]["black"]}
        case "ended":
            state.update(turn=None, expects=None, forbidden=[], offers={}, may_unseat=False)
            state["may"] = {"black": [], "white": []}
            state["result"] = _pick(event, "winner", "reason", "line", "score")
            state |= _pick(event, "score", "clocks")
        case "offered":
            state["offers"] = state["offers"] | {event["what"]: event["colour"]}
        case "withdrawn" | "declined" | "agreed":
            state["offers"] = {
                what: by for what, by in state["offers"].items() if what != event["what"]
            }
            state["agreed"] |= event.name == "agreed"
        case "owner_changed" | "credited" | "continued":
            state |= _pick(event, "owner", "clocks", "next")


def _apply_to_maze(state: State, event: Event) -> None:
    if event.name in ("painted", "placed", "replaced"):
        state.update(revision=event["seq"], run=None)
    match event.name:
        case "painted":
            for x, y in event["cells"]:
                state["tiles"][y * state["width"] + x] = event["tile"]
        case "placed":
            state |= _pick(event, "start", "goals")
        case "replaced":
            state |= _unpacked(event["board"])
        case "solving":
            run = _pick(event, "algorithm", "version", "diagonal", "user", "speed")
            playhead = {"step": 1, "since": event["began"], "playing": True}
            state["run"] = {"id": event["seq"]} | run | playhead
            state |= _pick(event, "algorithm", "diagonal")
        case "cued":
            state["run"] = state["run"] | _pick(event, "step", "since", "speed", "playing")
        case "retitled" | "switched" | "handed":
            state |= _pick(event, "title", "live", "pen")
        case "configured":
            state |= _pick(event, "listed", "restricted", "board_locked", "playhead_locked")
        case "removed" | "readmitted":
            others = [user for user in state["removed"] if user != event["user"]]
            state["removed"] = [*others, event["user"]] if event.name == "removed" else others


def _unpacked(board: State) -> State:
    return board | {"tiles": bytearray(zlib.decompress(board["tiles"]))}


def _pick(event: Event, *names: str) -> State:
    return {name: event[name] for name in names if name in event.fields}
