"""Keeping a maze's state up to date."""

import zlib
from typing import Any

from gridhall.sdk.event import Event


def apply(state: dict[str, Any], event: Event) -> None:
    if event.name in ("painted", "placed", "replaced"):
        state.update(revision=event["seq"], run=None)
    if event.name in ("painted", "placed", "replaced", "solving", "stopped", "cued"):
        state.pop("question", None)
    match event.name:
        case "painted":
            for x, y in event["cells"]:
                state["tiles"][y * state["width"] + x] = event["tile"]
        case "placed":
            state |= event._pick("start", "goals")
        case "replaced":
            state |= unpacked(event["board"])
        case "solving":
            run = event._pick("algorithm", "version", "diagonal", "user", "speed", "lanes")
            playhead = {"step": 1, "since": event["began"], "playing": True}
            state["run"] = {"id": event["seq"]} | run | playhead
            state |= event._pick("algorithm", "diagonal")
        case "stopped":
            state["run"] = None
        case "asked":
            state["question"] = {"id": event["seq"], "step": event["step"], "answers": None}
        case "revealed":
            state["question"] = state["question"] | event._pick("answers")
        case "cued":
            state["run"] = state["run"] | event._pick("step", "since", "speed", "playing")
        case "retitled" | "switched" | "handed":
            state |= event._pick("title", "live", "pen")
        case "configured":
            state |= event._pick("listed", "restricted", "board_locked", "playhead_locked")
        case "removed" | "readmitted":
            others = [user for user in state["removed"] if user != event["user"]]
            state["removed"] = [*others, event["user"]] if event.name == "removed" else others


def unpacked(board: dict[str, Any]) -> dict[str, Any]:
    return board | {"tiles": bytearray(zlib.decompress(board["tiles"]))}
