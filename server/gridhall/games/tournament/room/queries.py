"""What can be downloaded: the standings, and the games."""

import csv
import io
from collections.abc import Mapping, Sequence
from typing import Any

from gridhall.duel.state import Duel
from gridhall.games.tournament.room.state import Tournament
from gridhall.games.tournament.room.views import table
from gridhall.rooms.kind import Query

FIGURES = ("points", "buchholz", "buchholz_cut1", "sonneborn_berger", "wins")
FORMULA_STARTS = tuple("=+-@＝＋－＠")


class ExportStandings(Query, frozen=True, tag="export_standings"):
    def answer(self, state: Tournament, names: Mapping[str, str]) -> Mapping[str, Any]:
        text = io.StringIO()
        # Quoted, or a spreadsheet that splits at semicolons could find a formula within a name.
        sheet = csv.writer(text, quoting=csv.QUOTE_NONNUMERIC)
        sheet.writerow(("rank", "name", *FIGURES))
        for row in table(state):
            name = names.get(row.user, row.user)
            name = f"'{name}" if name.startswith(FORMULA_STARTS) else name
            sheet.writerow((row.rank, name, *(getattr(row, figure) for figure in FIGURES)))
        return {"text": text.getvalue(), "filename": "gridhall-standings.csv"}


class WriteGames(Query, frozen=True):
    """Asks one game's own query of many games, and joins their texts."""

    record: Query

    def answer(self, state: Sequence[Duel], names: Mapping[str, str]) -> Mapping[str, Any]:
        records = [self.record.answer(game, names) for game in state]
        return {**records[0], "text": "".join(record["text"] for record in records)}
