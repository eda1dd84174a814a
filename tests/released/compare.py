"""Holding what is found today to what was recorded."""

import hashlib
import json
import zlib
from contextlib import suppress
from pathlib import Path

RECORDED = Path(__file__).with_name("21d1aa3")
ANY = {int: "<any int>", str: "<any str>", dict: "<any dict>"}
LONGEST = 400


def recorded(name):
    return json.loads((RECORDED / f"{name}.json").read_text(encoding="utf-8"))


def is_time(value):
    return type(value) in (int, float) and value > 10**12


def plain(value):
    """As JSON. Bytes are inflated, since zlib's output may vary, and what is long is hashed."""
    if isinstance(value, dict):
        return {name: plain(each) for name, each in value.items()}
    if isinstance(value, bytes):
        with suppress(zlib.error):
            return f"zlib of {plain(zlib.decompress(value))}"
        if value.startswith(b"\x89PNG"):
            value = value[: value.index(b"IDAT") - 4]
        return f"bytes {value.hex() if len(value) < LONGEST else _hash(value)}"
    if isinstance(value, list | tuple):
        return [plain(each) for each in value] if len(value) < LONGEST else f"list {_hash(value)}"
    return value


def _hash(value):
    return f"of {len(value)}, hashed {hashlib.sha256(repr(value).encode()).hexdigest()[:16]}"


def differences(old, new, path=""):
    """A map may have gained fields. All else must be the same, in value and in type."""
    if isinstance(old, dict) and isinstance(new, dict):
        found = [f"{path}/{name} is missing" for name in old if name not in new]
        if path.rpartition("/")[2] in ("offers", "gone", "names"):  # Their keys are data.
            found += [f"{path}/{name} is new" for name in new if name not in old]
        pairs = [(name, old[name], new[name]) for name in old if name in new]
    elif isinstance(old, list) and isinstance(new, list):
        found = [f"{path} had {len(old)} items, and has {len(new)}"] * (len(old) != len(new))
        pairs = zip(range(len(old)), old, new, strict=False)
    elif old == ANY.get(type(new), ...) or (old == new and type(old) is type(new)):
        return []
    else:
        return [f"{path} was {old!r}, and is {new!r}"]
    return found + [each for name, a, b in pairs for each in differences(a, b, f"{path}/{name}")]
