"""Keeping a tournament's state up to date. Its standings come in messages of their own."""

from typing import Any

from gridhall.sdk.event import Event


def apply(state: dict[str, Any], event: Event) -> None:
    match event.name:
        case "entrant_changed":
            entrants = state["entrants"] | {event["user"]: event["status"]}
            state["entrants"] = {user: status for user, status in entrants.items() if status}
        case "privacy_changed":
            state["game"] = state["game"] | event._pick("private")
        case "scheduled":
            state |= event._pick("starts_at")
        case "round_began":
            state["rounds"] = [*state["rounds"], event["pairings"]]
            state.update(status="playing", starts_at=None, total_rounds=event["total_rounds"])
        case "scored":
            rounds, boards = list(state["rounds"]), list(state["rounds"][event["round"]])
            result = {"score": event["score"], "forfeit": event.fields.get("forfeit", False)}
            boards[event["board"]] = boards[event["board"]] | result
            rounds[event["round"]] = boards
            state["rounds"] = rounds
        case "finished":
            state.update(status="finished", starts_at=None)
