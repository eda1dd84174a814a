"""XML's elements one at a time, each with its line. No entity of the file's own is expanded."""

import re
from collections.abc import Collection, Iterator
from itertools import chain
from typing import NamedTuple
from xml.parsers import expat

from gridhall.wire.refusal import Refusal

MAX_DEPTH = 32

_DECLARATION = re.compile(r"\A\s*+<\?xml[^>]*+>", re.IGNORECASE)


class Element(NamedTuple):
    name: str
    """In small letters, as are the attributes' names."""
    attributes: dict[str, str]
    line: int
    text: list[str]
    """In pieces."""


def elements(chunks: Iterator[str], names: Collection[str]) -> Iterator[Element]:
    """Those of these names, each when it closes."""
    parser = expat.ParserCreate()
    opened: list[Element | None] = []
    closed: list[Element] = []

    def start(name: str, attributes: dict[str, str]) -> None:
        if len(opened) >= MAX_DEPTH:
            raise Refusal(
                "too_large",
                "Line {line}: the XML is nested more than {limit} deep.",
                line=parser.CurrentLineNumber,
                limit=MAX_DEPTH,
            )
        element = None
        if name.lower() in names:
            said = {key.lower(): value.strip() for key, value in attributes.items()}
            element = Element(name.lower(), said, parser.CurrentLineNumber, [])
        opened.append(element)

    def add_text(text: str) -> None:
        if element := opened[-1]:
            element.text.append(text)

    def end(_name: str) -> None:
        if element := opened.pop():
            closed.append(element)

    def check_doctype(_name: str, system: str | None, _public: str | None, inline: int) -> None:
        if system or inline:
            raise Refusal(
                "bad_request",
                "Line {line}: XML with a DTD is not read, since it could define entities.",
                line=parser.CurrentLineNumber,
            )

    parser.buffer_text = True
    parser.StartElementHandler, parser.EndElementHandler = start, end
    parser.CharacterDataHandler, parser.StartDoctypeDeclHandler = add_text, check_doctype
    # The text is decoded already, and a blank line above the declaration would be an error.
    head = _DECLARATION.sub(lambda found: "\n" * found[0].count("\n"), next(chunks, ""))
    for chunk in chain([head], chunks, [None]):
        try:
            parser.Parse(chunk or "", chunk is None)
        except expat.ExpatError as error:
            raise _broken(error, is_at_the_end=chunk is None) from None
        yield from closed
        closed.clear()


def _broken(error: expat.ExpatError, *, is_at_the_end: bool) -> Refusal:
    if is_at_the_end:
        return Refusal(
            "bad_request",
            "Line {line}: the XML ends before its elements are closed. The file may be cut short.",
            line=error.lineno,
        )
    return Refusal(
        "bad_request",
        "Line {line}: the XML is broken ({cause}).",
        line=error.lineno,
        cause=expat.ErrorString(error.code),
    )
