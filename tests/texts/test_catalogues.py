import re

import pytest

from tests.texts.catalogues import TRANSLATED, english, translation
from tests.texts.sentences import server_sentences


@pytest.fixture(scope="module")
def reference():
    return english() | {"server": {sentence: sentence for sentence in server_sentences()}}


def placeholders(text):
    return set(re.findall(r"\{(\w+)\}", text if isinstance(text, str) else text["other"]))


def faults(original, translated):
    found = {key: "missing" for key in original if not translated.get(key)}
    for key, text in translated.items():
        if key not in original:
            found[key] = "stale"
        elif text and placeholders(text) != placeholders(original[key]):
            found[key] = f"needs exactly the placeholders {sorted(placeholders(original[key]))}"
    return found


@pytest.mark.parametrize("tag", TRANSLATED)
def test_a_language_has_every_text_and_no_other(reference, tag):
    found = [
        f"{tag}/{section}.json: {key!r}: {fault}"
        for section, texts in reference.items()
        for key, fault in faults(texts, translation(tag, section)).items()
    ]
    assert not found, "\n".join(found)


def test_each_kind_of_fault_is_found():
    original = {"a": "A", "b": "B", "c": "C {name}", "d": {"one": "a move", "other": "{count}"}}
    translated = {"b": "", "c": "丙 {nmae}", "d": "{count} 手", "e": "戊"}
    assert faults(original, translated) == {
        "a": "missing",
        "b": "missing",
        "c": "needs exactly the placeholders ['name']",
        "e": "stale",
    }


@pytest.mark.parametrize(
    "sentence",
    [
        "It is not your turn.",
        "That last move is left out.",
        "Dark pixels are walls.",
        "Empty columns on the left were left out.",
        "The costs under the start and the goals are left out.",
    ],
    ids=["refusal", "record warning", "reading", "reader's note", "export note"],
)
def test_each_kind_of_sentence_is_collected(reference, sentence):
    assert sentence in reference["server"]
