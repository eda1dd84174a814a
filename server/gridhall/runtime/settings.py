"""Declares a dataclass field from which `gridhall serve` makes a flag and a variable."""

from dataclasses import field
from typing import TypeVar

Value = TypeVar("Value")

KIB = 1 << 10
MIB = 1 << 20


def setting(default: Value, description: str, least: float = 0) -> Value:
    return field(default=default, metadata={"help": description, "least": least})
