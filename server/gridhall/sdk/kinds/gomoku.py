"""Keeping a game's state up to date. Events state their outcome, so this takes no rule."""

from typing import Any

from gridhall.sdk.event import Event

STEPS = ("moved", "chose", "declared", "proposed", "took_back")


def apply(state: dict[str, Any], event: Event) -> None:
    if event.name in STEPS:
        state.update(expects=None, forbidden=[], offers={}, may_unseat=False)
        state |= event._pick("turn", "expects", "forbidden", "clocks", "may")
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
            state["result"] = event._pick("winner", "reason", "line", "score")
            state |= event._pick("score", "clocks")
        case "offered":
            state["offers"] = state["offers"] | {event["what"]: event["colour"]}
        case "withdrawn" | "declined" | "agreed":
            state["offers"] = {
                what: by for what, by in state["offers"].items() if what != event["what"]
            }
            state["agreed"] |= event.name == "agreed"
        case "score_restored" | "privacy_changed":
            state |= event._pick("score", "private")
        case "owner_changed" | "credited" | "continued" | "rated" | "awaited":
            state |= event._pick("owner", "clocks", "next", "ratings", "no_show_at")
