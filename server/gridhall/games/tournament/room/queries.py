"""What can be downloaded: the standings, and the games."""

import csv
import io
from collections.abc import Mapping, Sequence
from typing import Any

from gridhall.duel.state import Duel
from gridhall.games.tournament.room.state import Tournament
from gridhall.games.tournament.room.views import table
from gridhall.rooms.kind import Query
from gridhall.runtime.text import never_a_formula

FIGURES = ("points", "buchholz", "buchholz_cut1", "sonneborn_berger", "wins")


class ExportStandings(Query, frozen=True, tag="export_standings"):
    def answer(self, state: Tournament, names: Mapping[str, str]) -> Mapping[str, Any]:
        text = io.StringIO()
        # Quoted, or a spreadsheet that splits at semicolons could find a formula within a name.
        sheet = csv.writer(text, quoting=csv.QUOTE_NONNUMERIC)
        sheet.writerow(("rank", "name", *FIGURES))
        for row in table(state):
            name = never_a_formula(names.get(row.user, row.user))
            sheet.writerow((row.rank, name, *(_plain(getattr(row, each)) for each in FIGURES)))
        return {"text": text.getvalue(), "filename": "gridhall-standings.csv"}


class WriteGames(Query, frozen=True):
    """Asks each game its own query, and joins their texts."""

    queries: Sequence[Query]

    def answer(self, state: Sequence[Duel], names: Mapping[str, str]) -> Mapping[str, Any]:
        asked = zip(self.queries, state, strict=True)
        records = [query.answer(game, names) for query, game in asked]
        return {**records[0], "text": "".join(record["text"] for record in records)}


def _plain(figure: float) -> float:
    return int(figure) if figure == int(figure) else figure
