"""Making what users write safe to show."""

import unicodedata

# Control codes drive terminals, and direction overrides make text read as something else.
_DIRECTION_CONTROLS = frozenset("\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069")


def clean_text(text: str) -> str:
    """The text on one line, with nothing in it but what shows."""
    shown = "".join(
        character
        for character in " ".join(text.split())
        if unicodedata.category(character) != "Cc" and character not in _DIRECTION_CONTROLS
    ).strip()
    return shown if any(unicodedata.category(each)[0] not in "CZ" for each in shown) else ""


def never_a_formula(text: str) -> str:
    """For a cell of a spreadsheet."""
    return f"'{text}" if text.startswith(tuple("=+-@＝＋－＠")) else text
