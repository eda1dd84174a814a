"""What holds for all the formats that are read but not written."""

from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from gridhall.wire.refusal import Refusal
from tests.games.gomoku.records.reading import read, read_all
from tests.games.gomoku.records.writing import BINARIES, TEXTS, labels

GAME = [(7, 7), (2, 12), (8, 7), (0, 0), (14, 14), (14, 0), (0, 14)]
FORMATS = TEXTS | BINARIES
points = st.tuples(st.integers(0, 14), st.integers(0, 14))
games = st.lists(points, min_size=4, max_size=40, unique=True)
names = st.sampled_from(["Ada", "Jüri O'Neil", "中村 茂", "Иван", "a&b <c>", "h8", "ＡＢ", "x=y"])
RESAVINGS = {
    "bom": lambda text: text.encode("utf-8-sig"),
    "utf-16": lambda text: text.encode("utf-16"),
    "utf-16 with no bom": lambda text: text.encode("utf-16-be"),
    "crlf": lambda text: text.replace("\n", "\r\n"),
    "cr": lambda text: text.replace("\n", "\r"),
    "blank lines": lambda text: "\n \n" + text.replace("\n", " \t\n\n"),
    "capitals": str.upper,
    "small letters": str.lower,
    "dos end mark": lambda text: text + "\x1a",
}


def by_the_rules(game):
    return read("".join(labels(game)), "freestyle")["settings"]


@given(games, st.sampled_from(list(TEXTS)), names, names)
def test_a_text_format_gives_back_the_game_and_its_players(game, format, black, white):
    found = read(TEXTS[format](game, black, white), "freestyle")
    assert found["settings"] == by_the_rules(game)
    assert (found["names"], found["stated"]) == ({"black": black, "white": white}, "black")


@given(st.lists(points, min_size=1, max_size=225, unique=True), st.sampled_from(list(BINARIES)))
def test_a_binary_format_gives_back_the_game(game, format):
    assert read(BINARIES[format](game), "freestyle")["settings"] == by_the_rules(game)


@pytest.mark.parametrize("resaving", RESAVINGS)
@pytest.mark.parametrize("format", TEXTS)
def test_a_resaved_record_reads_like_a_clean_one(format, resaving):
    text = TEXTS[format](GAME, "春队", "秋队")
    assert read(RESAVINGS[resaving](text)) == read(text)
    assert read(text)["settings"]["moves"] == GAME


@pytest.mark.parametrize("format", ["rif", "bdt", *BINARIES])
def test_renju_players_formats_are_judged_as_renju_and_may_pass(format):
    game = [*GAME[:4], None, *GAME[4:]]
    settings = read(FORMATS[format](game))["settings"]
    assert (settings["rule"], settings["moves"]) == ("renju", game)


@pytest.mark.parametrize("format", ["rif", "bdt", "c5", *BINARIES])
def test_a_file_cut_anywhere_is_refused(format):
    whole = FORMATS[format](GAME)
    whole = whole if format in BINARIES else whole.strip().replace("[very]", "").encode()
    for length in range(len(whole)):
        with pytest.raises(Refusal, match=r"(?i)line \d|byte \d|empty|not text"):
            read_all(whole[:length])


@given(
    st.sampled_from(list(FORMATS)), st.integers(0, 250), st.integers(0, 5), st.binary(max_size=3)
)
def test_damage_raises_nothing_but_a_refusal(format, start, length, damage):
    data = FORMATS[format](GAME)
    data = data if format in BINARIES else data.encode()
    with suppress(Refusal):
        assert read_all(data[:start] + damage + data[start + length :])
