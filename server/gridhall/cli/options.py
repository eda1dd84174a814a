"""Flags that several commands share, and flags made from a dataclass's fields."""

from collections.abc import Callable, Mapping
from dataclasses import fields
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar

import click
from platformdirs import user_data_path

if TYPE_CHECKING:
    from _typeshed import DataclassInstance

Function = TypeVar("Function", bound=Callable[..., Any])
Settings = TypeVar("Settings", bound="DataclassInstance")


def option(flag: str, **attributes: Any) -> Callable[[Function], Function]:
    """A flag that is also an environment variable: `--data-dir` is `GRIDHALL_DATA_DIR`."""
    name = flag.partition("/")[0].removeprefix("--").replace("-", "_").upper()
    attributes.setdefault("show_default", True)
    return click.option(flag, envvar=f"GRIDHALL_{name}", **attributes)


def storage_options(function: Function) -> Function:
    function = option(
        "--redis-url", metavar="URL", help="A Redis of your own, in place of the private one."
    )(function)
    return option(
        "--data-dir",
        type=click.Path(path_type=Path),
        default=lambda: user_data_path("gridhall"),
        show_default="the user's data folder",
        metavar="DIR",
        help="Where the private Redis keeps its files.",
    )(function)


def options_of(settings: "type[DataclassInstance]") -> Callable[[Function], Function]:
    def decorate(function: Function) -> Function:
        for field in reversed(fields(settings)):
            name, least = field.name.replace("_", "-"), field.metadata["least"]
            attributes = {"default": field.default, "help": field.metadata["help"]}
            if field.type is bool:
                function = option(f"--{name}/--no-{name}", **attributes)(function)
            else:
                numbers = click.IntRange(least) if field.type is int else click.FloatRange(least)
                function = option(f"--{name}", type=numbers, metavar="N", **attributes)(function)
        return function

    return decorate


def settings_from(values: Mapping[str, Any], settings: type[Settings]) -> Settings:
    return settings(**{field.name: values[field.name] for field in fields(settings)})
