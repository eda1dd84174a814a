"""Other people's text, without anything that a terminal would obey."""

import click


def harmless(text: str) -> str:
    return "".join(each if each.isprintable() else " " for each in text)


def tell(line: str, *, err: bool = False) -> None:
    click.echo(harmless(line), err=err)
