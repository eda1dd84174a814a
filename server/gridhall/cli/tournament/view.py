"""A tournament's table and round on a screen, or its news as lines."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from rich.console import Group, RenderableType
from rich.table import Table

from gridhall import sdk
from gridhall.cli.view import View, line

COLUMNS = {
    "points": "Points",
    "buchholz": "BH",
    "buchholz_cut1": "BH-1",
    "sonneborn_berger": "SB",
    "wins": "Wins",
}
STATUSES = {
    "ready": "is ready to play",
    "sitting_out": "sits out the next round",
    "away": "missed a game",
    "retired": "has retired",
    "removed": "was removed",
    None: "has left",
}


class TournamentView(View):
    _is_over = False

    async def note(self, event: sdk.Event) -> None:
        await self.learn_names(self.room.state["entrants"])
        await super().note(event)

    def draw(self, columns: int, rows: int, colourful: bool) -> RenderableType:
        state = self.room.state
        table = Table("", "Name", box=None, pad_edge=False)
        for heading in COLUMNS.values():
            table.add_column(heading, justify="right")
        for row in state["standings"][: max(rows - 3, 1)]:
            figures = (f"{row[column]:g}" for column in COLUMNS)
            table.add_row(str(row["rank"]), line(self.name(row["user"])), *figures)
        boards = state["rounds"][-1] if state["status"] == "playing" else []
        games = [line(""), *(line(self._game(each)) for each in boards)]
        spare = max(rows - 3 - table.row_count, 0)
        return Group(line(_heading(state), "bold"), line(""), table, *games[:spare])

    def narrate(self, event: sdk.Event) -> Iterator[str]:
        match event.name:
            case "snapshot":
                self._is_over = event["state"]["status"] == "finished"
                yield _heading(event["state"])
                yield from self._table(event["state"]["standings"])
            case "entrant_changed":
                yield f"{self.name(event['user'])} {STATUSES[event['status']]}."
            case "round_began":
                yield "A round begins."
                yield from map(self._game, event["pairings"])
            case "scored":  # Only a game's score can have changed since.
                game = self.room.state["rounds"][event["round"]][event["board"]]
                yield self._game(game | {"score": event["score"]})
            case "finished":
                self._is_over = True
                yield "The tournament is over."
            case "standings" if self._is_over:
                yield from self._table(event["standings"])

    def _table(self, standings: Sequence[Mapping[str, Any]]) -> Iterator[str]:
        return (f"{row['rank']}. {self.name(row['user'])}: {row['points']:g}" for row in standings)

    def _game(self, game: Mapping[str, Any]) -> str:
        first, score = self.name(game["first"]), game["score"]
        if game["second"] is None:
            return f"{first} has a bye"
        if score is None:
            link = self.room.url.replace(self.room.code, game["room"])
            return f"{first} - {self.name(game['second'])}  {link}"
        return f"{first} {score[0]:g}-{score[1]:g} {self.name(game['second'])}"


def _heading(state: Mapping[str, Any]) -> str:
    stage = {
        "open": "open for entries",
        "playing": f"round {len(state['rounds'])} of {state['total_rounds']}",
        "finished": "finished",
    }
    return f"{state['title'] or 'Tournament'}: {stage[state['status']]}"
