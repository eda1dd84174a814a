"""What a room yields."""

import sys
from array import array
from dataclasses import dataclass
from typing import Any

PACKED_NUMBERS = {
    "steps": {
        **dict.fromkeys(("visited", "reached", "parents"), "I"),
        **dict.fromkeys(("distances", "estimates"), "f"),
        "counts": "H",
    },
    "solved": {"path": "I"},
}


@dataclass(frozen=True)
class Event:
    """A logged event such as `moved`, or another pushed message, named by its type."""

    name: str
    fields: dict[str, Any]

    def __getitem__(self, field: str) -> Any:
        return self.fields[field]

    def _pick(self, *fields: str) -> dict[str, Any]:
        return {field: self[field] for field in fields if field in self.fields}


def event_from(message: dict[str, Any]) -> Event:
    fields = dict(message)
    name = fields.pop("type")
    if name == "event":
        name = fields.pop("name")
    for field, typecode in PACKED_NUMBERS.get(name.removeprefix("lane_"), {}).items():
        if fields.get(field) is not None:
            fields[field] = array(typecode, fields[field])
            if sys.byteorder == "big":
                fields[field].byteswap()
    return Event(name, fields)
