"""The recorded logs, one file a kind, written by record.py.

A log has its `opened` event, which clients are never sent, and `steps`: the event messages of one
request, and the snapshot after them. The first step has only a snapshot. Bytes are `{"hex": ...}`.
"""

import json
from pathlib import Path

FOLDER = Path(__file__).parent
KINDS = sorted(path.stem for path in FOLDER.glob("*.json"))


def logs_of(kind):
    return from_json((FOLDER / f"{kind}.json").read_text(encoding="utf-8"))


def from_json(text):
    return json.loads(text, object_hook=lambda it: bytes.fromhex(it["hex"]) if "hex" in it else it)
