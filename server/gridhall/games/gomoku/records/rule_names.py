"""What other programs call the rules."""

import re

# An opening that only renju uses implies the rule. The first match counts: "Standard Renju".
_NAMES = {
    "renju": r"renju|\brif\b|soos[yõo]rv|tara(guchi|nnikov)|yamaguchi|sakata|连珠|連珠|有禁|рэндзю",
    "caro": r"caro",
    "freestyle": r"free.?style|fast.?game|无禁|無禁",
    "standard": r"standard|exact|标准",
}
_GOMOCUP_NUMBERS = {"0": "freestyle", "1": "standard", "4": "renju", "8": "caro", "9": "caro"}


def rule_named(text: str) -> str | None:
    """The rule that a league's name or an RU property stands for, if any."""
    text = text.strip().lower()
    named = (rule for rule, pattern in _NAMES.items() if re.search(pattern, text))
    return next(named, _GOMOCUP_NUMBERS.get(text))
