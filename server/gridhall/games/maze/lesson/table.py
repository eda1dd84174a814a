"""The table of entries, for pages and for spreadsheets."""

import csv
import io
from collections.abc import Mapping, Sequence
from typing import Any

from gridhall.games.maze.lesson.entries import Entries
from gridhall.rooms.kind import Query
from gridhall.runtime.text import never_a_formula

FIGURES = ("length", "visited", "optimal", "diagonal")


def rows_of(entries: Entries, revision: int) -> list[dict[str, Any]]:
    return [
        {name: getattr(entry, name) for name in ("user", "name", *FIGURES, "revision")}
        | {"rank": rank, "old": rank is None}
        for rank, entry in entries.ranked(revision)
    ]


class WriteTable(Query, frozen=True):
    def answer(
        self, state: Sequence[Mapping[str, Any]], names: Mapping[str, str]
    ) -> dict[str, Any]:
        text = io.StringIO()
        # Quoted, or a spreadsheet that splits at semicolons could find a formula within a name.
        sheet = csv.writer(text, quoting=csv.QUOTE_NONNUMERIC)
        sheet.writerow(("rank", "person", "name", *FIGURES, "old"))
        for row in state:
            texts = map(never_a_formula, (names.get(row["user"], row["user"]), row["name"]))
            sheet.writerow((row["rank"], *texts, *(row[name] for name in (*FIGURES, "old"))))
        return {"text": text.getvalue(), "filename": "gridhall-entries.csv"}
