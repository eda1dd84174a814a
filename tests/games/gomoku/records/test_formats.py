"""What holds for the formats that are both written and read."""

from contextlib import suppress

import msgpack
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from gridhall.duel.commands import Resign
from gridhall.games.gomoku.records.record import one_line
from gridhall.games.gomoku.room.commands import Pass
from gridhall.games.gomoku.room.queries import ExportRecord
from gridhall.games.gomoku.rules.wins import RULES
from gridhall.wire.refusal import Refusal
from tests.games.gomoku.records.reading import read, read_all
from tests.games.gomoku.table import Table, refused

SAMPLES = {
    "sgf": "(;GM[4]SZ[15]\nRU[Renju]PB[Ann]PW[Bob]RE[B+R]\n;B[hh]\n(;W[ig];B[ao])\n(;W[aa]))\n",
    "psq": "Piskvorky 15x15, 11:11, 0\n8,8,0\n9,7,5\n1,15,9\nBob\nAnn\n-1\n2,Renju\n",
    "moves": "h8 i9\na1\n",
}
RESAVINGS = {
    "bom": lambda text: "\ufeff" + text,
    "utf-16": lambda text: text.encode("utf-16"),
    "crlf": lambda text: text.replace("\n", "\r\n"),
    "cr": lambda text: text.replace("\n", "\r"),
    "blank lines": lambda text: "\n \n" + text.replace("\n", "\n\n"),
    "stray spaces": lambda text: "  " + text.replace("\n", " \t\n ").replace(",", " , "),
    "no last line end": str.rstrip,
}
AWKWARD_NAMES = [
    *("8,8,0", "-1", "1,Renju", "a,1", "h8", '"', '"Ann"', "Piskvorky 9x9, 0:0, 0"),
    *("];B[aa]", "a\\", "[a]]", "(;W[bb])", "one\r\n2,2", "祁观", "{name}", ""),
]
names = st.sampled_from(AWKWARD_NAMES) | st.text(
    st.characters(codec="utf-8", exclude_characters="\ufeff"), max_size=32
)


@st.composite
def tables(draw):
    rule = draw(st.sampled_from(list(RULES)))
    sides = st.integers(5, 26)
    is_usual = rule == "renju" or draw(st.booleans())
    width, height = (15, 15) if is_usual else (draw(sides), draw(sides))
    # Play keeps to the last corner, where it is dense enough for fives and fouls, and meets `tt`.
    corner = [(width - 1 - x, height - 1 - y) for x in range(5) for y in range(5)]
    points = draw(st.permutations(corner))
    laid = draw(st.sampled_from([0, 0, 0, 1, 6]))
    table = Table.seated(
        rule=rule,
        fouls=draw(st.sampled_from(["refuse", "lose"])) if rule == "renju" else "refuse",
        width=width,
        height=height,
        first=draw(st.sampled_from(["black", "black", "white"])),
        position={"black": points[:laid:2], "white": points[1:laid:2]},
    )
    passes = draw(st.sampled_from([(), (), (6,), (8, 9)]))
    for number, point in enumerate(points[laid : draw(st.sampled_from([25, 25, 7, 0]))]):
        if table.game.result is None:
            with suppress(Refusal):
                if number in passes:
                    table.send(table.view["players"][table.view["turn"]], Pass())
                else:
                    table.play(point)
    if table.game.result is None and draw(st.booleans()):
        table.send(draw(st.sampled_from(["ann", "bob"])), Resign())
    return table


@settings(max_examples=300)
@given(tables(), st.sampled_from(list(SAMPLES)), names, names, st.sampled_from(list(RESAVINGS)))
def test_export_then_import_gives_the_same_game(table, format, ann, bob, resaving):
    state, called = table.view, {"ann": ann, "bob": bob}
    is_plain = state["first"] == "black" and not state["position"]["black"]
    is_plain = is_plain and None not in state["moves"]
    is_usual = state["width"] == state["height"] == 15 and state["moves"]
    if not {"sgf": True, "psq": is_plain, "moves": is_plain and is_usual}[format]:
        with refused("cannot_export"):
            ExportRecord(format).answer(table.game, called)
        return

    text = ExportRecord(format).answer(table.game, called)["text"]
    rule = state["rule"] if format == "moves" else None
    game, result = read(text, rule), state["result"]
    assert wire(game["settings"]) == wire({name: state[name] for name in game["settings"]})
    assert len(game["warnings"]) == bool(result and result["reason"] == "foul")
    if result and result["reason"] != "resignation":
        assert game["result"] == {name: result[name] for name in ("winner", "reason", "line")}
    else:
        assert game["result"] is None
    if format != "moves":
        assert game["stated"] == (result and (result["winner"] or "draw"))
        assert game["names"] == {
            colour: one_line(called[user]) or None for colour, user in state["players"].items()
        }
    assert read(RESAVINGS[resaving](text), rule)["settings"] == game["settings"]
    played_on = game["settings"] | {"moves": game["settings"]["moves"][: game["playable"]]}
    assert Table.seated(**played_on).game.result is None


def wire(value):
    return msgpack.unpackb(msgpack.packb(value))


@pytest.mark.parametrize("resaving", RESAVINGS)
@pytest.mark.parametrize("format", SAMPLES)
def test_a_resaved_record_reads_like_a_clean_one(format, resaving):
    game = read(RESAVINGS[resaving](SAMPLES[format]))
    assert game == read(SAMPLES[format])
    assert game["settings"]["moves"] == [(7, 7), (8, 6), (0, 14)]


@settings(max_examples=500)
@given(
    st.sampled_from(list(SAMPLES.values())),
    st.integers(0, 80),
    st.integers(0, 5),
    st.binary(max_size=3) | st.text('()[];\\:,-"\n09ABWtz', max_size=4).map(str.encode),
)
def test_a_damaged_record_gets_an_answer_that_can_be_sent(sample, start, length, damage):
    data = sample.encode()
    try:
        answer = read_all(data[:start] + damage + data[start + length :])
    except Refusal as refusal:
        answer = str(refusal)
    assert wire(answer)


@pytest.mark.parametrize(
    ("record", "code", "cause"),
    [
        pytest.param(b" \r\n", "bad_request", "empty", id="empty"),
        pytest.param("h8".encode("utf-16")[:-1], "bad_request", "Byte 5 ", id="cut utf-16"),
        pytest.param(bytes(range(256)) * 2, "bad_request", "not text", id="binary"),
        pytest.param("h8" * 600_000, "too_large", "1 MiB", id="long"),
        pytest.param("h8" * 30_000, "too_large", "moves", id="many moves"),
        pytest.param("(;" * 400_000, "too_large", "nested", id="deep"),
        pytest.param("(;)" * 300_000, "too_large", "games", id="many games"),
        pytest.param("(;SZ[26]AB[aa:zz])" * 9000, "too_large", "set up", id="rectangles"),
        pytest.param("(;C" + "[" * 900_000, "bad_request", "no closing", id="open values"),
        pytest.param("(" * 900_000, "bad_request", "not a move", id="parentheses"),
    ],
)
def test_what_is_no_record_is_refused(record, code, cause):
    with refused(code, cause):
        read_all(record)
