"""RenjuNet's `.rif`, read as a stream: XML with tables of rules and players, then the games."""

import re
from collections.abc import Iterator, Mapping
from itertools import product, repeat
from string import ascii_lowercase as LETTERS

from gridhall.duel.colours import COLOURS
from gridhall.games.gomoku.records.move_tokens import point_of
from gridhall.games.gomoku.records.record import (
    USUAL_SIZE,
    Record,
    Result,
    alternating,
    check_move_count,
    excerpt,
    one_games_worth,
    read_name,
)
from gridhall.games.gomoku.records.rule_names import rule_named
from gridhall.games.gomoku.records.source import Source
from gridhall.games.gomoku.records.xml_stream import Element, elements
from gridhall.wire.refusal import Refusal

_ROOT = re.compile(r"<(?:!doctype\s++)?(?:database|games?)\b", re.IGNORECASE)
_WORD = re.compile(r"[a-z]\d++|[^\s,]++")
_LABELS = (f"{column}{row}" for column, row in product(LETTERS, range(len(LETTERS) + 1)))
_POINTS = {label: point_of(label, USUAL_SIZE) for label in (*_LABELS, "pass")} | {"--": None}
_RESULTS: dict[str, Result] = {"1": "black", "0": "white", "0.5": "draw"}


def mark(source: Source) -> int | None:
    return 0 if source.head.lstrip().startswith("<") and _ROOT.search(source.head) else None


def read(source: Source) -> Iterator[Record]:
    players, rules = _tables(source)
    moves: list[Element] = []
    for element in elements(source.chunks(), ("game", "move")):
        if element.name == "move":
            moves.append(element)
            check_move_count(len(moves))
        else:
            yield _game(element, moves, players, rules)
            moves = []


def _tables(source: Source) -> tuple[dict[str, str], dict[str, str]]:
    """Names and rules by their ids. They stand above the games, unless the file was rearranged."""
    players: dict[str, str] = {}
    rules: dict[str, str] = {}
    for name, said, _, _ in elements(source.chunks(), ("player", "rule", "game")):
        key, called = said.get("id", ""), said.get("name", "")
        if name == "player":
            players[key] = read_name(f"{called} {said.get('surname', '')}")
        elif name == "rule":
            # These are openings. All are renju's but those that are called "Gomoku - …".
            rules[key] = (
                (rule_named(called) or "standard") if "gomoku" in called.lower() else "renju"
            )
        elif players:
            break
    return players, rules


def _game(
    game: Element, moves: list[Element], players: Mapping[str, str], rules: Mapping[str, str]
) -> Record:
    said, line = game.attributes, (moves[0] if moves else game).line
    text = " ".join("".join(move.text) for move in moves).lower()
    words = [word[0] for word in one_games_worth(_WORD.finditer(text))]
    fault = None
    if junk := [word for word in words if word not in _POINTS]:
        words, fault = [], _not_a_move(junk[0], line)
    return Record(
        width=USUAL_SIZE,
        height=USUAL_SIZE,
        rule=rules.get(said.get("rule", "?")),
        usual_rule="renju",
        moves=alternating(zip(map(_POINTS.get, words), repeat(line))),
        names={colour: players.get(said.get(colour, "?"), "") for colour in COLOURS},
        stated=_RESULTS.get(said.get("bresult", "").replace(",", ".").removesuffix(".0")),
        fault=fault,
    )


def _not_a_move(word: str, line: int) -> Refusal:
    return Refusal(
        "bad_request",
        "Line {line}: “{found}” is not a move such as h8.",
        line=line,
        found=excerpt(word),
    )
