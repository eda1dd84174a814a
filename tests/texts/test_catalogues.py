import re
from collections import Counter

import pytest

from tests.texts.catalogues import CATALOGUES, SOURCE, TRANSLATED, english, translation
from tests.texts.sentences import server_sentences


@pytest.fixture(scope="module")
def sentences():
    return {sentence: sentence for sentence in server_sentences()}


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
@pytest.mark.parametrize("catalogue", CATALOGUES)
def test_a_language_has_every_text_of_the_page_and_no_other(catalogue, tag):
    assert faults(english(catalogue), translation(catalogue, tag)["page"]) == {}


@pytest.mark.parametrize("tag", TRANSLATED)
def test_a_language_has_every_sentence_of_the_server_once_and_no_other(sentences, tag):
    pairs = [pair for each in CATALOGUES for pair in translation(each, tag)["server"].items()]
    assert faults(sentences, dict(pairs)) == {}
    counts = Counter(sentence for sentence, _ in pairs)
    assert [sentence for sentence, count in counts.items() if count > 1] == []


@pytest.mark.parametrize("tag", TRANSLATED)
@pytest.mark.parametrize("catalogue", CATALOGUES)
def test_a_catalogue_loads_each_language(catalogue, tag):
    index = (SOURCE / catalogue / "index.ts").read_text(encoding="utf-8")
    assert re.search(rf'{tag}"?: \(\) => import\("./{tag}.json"\)', index)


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
def test_each_kind_of_sentence_is_collected(sentences, sentence):
    assert sentence in sentences
