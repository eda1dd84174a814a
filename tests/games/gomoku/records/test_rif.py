import pytest

from gridhall.games.gomoku.records import source
from tests.games.gomoku.records.reading import read, read_all
from tests.games.gomoku.table import refused

TABLES = """<!-- RenjuNet &copy; -->
<rules><rule id="1" name="Swap-5 free"><info>…</info></rule>
<rule id="7" name="Gomoku - Pro"/></rules>
<players><player id="1" name="Jüri" surname="A &amp; B"/><player id="2" surname="中村"/></players>
"""
GAMES = """<games>
<game rule="1" black="1" white="2" bresult="0.5" swap="R"><move>h8
  h9</move><info>i9</info></game>
<game rule="7" black="2" white="9" bresult="0"><move/></game>
</games>"""


@pytest.mark.parametrize("body", [TABLES + GAMES, GAMES + TABLES])
@pytest.mark.parametrize("chunk_bytes", [61, 1 << 20])
def test_games_get_their_players_and_rules_from_the_tables(body, chunk_bytes, monkeypatch):
    monkeypatch.setattr(source, "_CHUNK_BYTES", chunk_bytes)
    assert [
        (
            game["settings"]["rule"],
            game["settings"]["moves"],
            *game["names"].values(),
            game["stated"],
        )
        for game in read_all(f"<database>{body}</database>")
    ] == [
        ("renju", [(7, 7), (7, 6)], "Jüri A & B", "中村", "draw"),
        ("standard", [], "中村", None, "white"),
    ]


def test_a_declared_legacy_charset_is_followed():
    record = f'<?xml version="1.0" encoding="GBK"?><database>{TABLES}{GAMES}</database>'
    assert read_all(record.encode("gbk"))[0]["names"]["white"] == "中村"


@pytest.mark.parametrize(
    ("record", "message"),
    [
        (
            '<!DOCTYPE database [<!ENTITY a "h8">]><database>&a;</database>',
            "Line 1: XML with a DTD",
        ),
        ('<!DOCTYPE database SYSTEM "games.dtd"><database/>', "Line 1: XML with a DTD"),
        ("<database>\n<game>&a;</game></database>", "Line 2: .* broken .undefined entity"),
        ("\n<?xml version='1.0'?>\n<database><game></games>", "Line 3: .* broken .mismatched"),
        ("<database><game>\n<move>h8 h", "Line 2: the XML ends before"),
        ("<database><game>\n<move>h8 zz9</move></game></database>", "Line 2: “zz9” is not a move"),
        ("<database></database>", "empty"),
    ],
)
def test_broken_xml_gets_its_line_and_cause(record, message):
    with refused("bad_request", message):
        read(record)


def test_deep_nesting_is_refused():
    with refused("too_large", "nested more than 32"):
        read("<database>" + "<a>" * 100_000)
