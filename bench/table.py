"""Results, and the Markdown that they are printed as."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from statistics import median

HEADING = "| Work | gridhall | Compared with | Ratio | Target | Stretch target |\n|" + "---|" * 6


@dataclass(frozen=True)
class Line:
    work: str
    unit: str
    ours: Sequence[float]
    """One value for each round."""
    other: str = ""
    theirs: Sequence[float] = ()
    target: float | None = None
    """The highest ratio allowed, or with nothing to compare, the highest value."""
    stretch: float | None = None

    def __str__(self) -> str:
        # Each round is compared with its own partner, which cancels the machine's slow spells.
        pairs = zip(self.ours, self.theirs, strict=True) if self.theirs else ()
        ratios = [ours / theirs if theirs else math.inf for ours, theirs in pairs]
        judged, unit = (ratios, "×") if ratios else (self.ours, self.unit)
        cells = (
            self.work,
            spread(self.ours, self.unit),
            f"{self.other}: {spread(self.theirs, self.unit)}" if ratios else "",
            spread(ratios, "×") if ratios else "",
            *(_verdict(median(judged), most, unit) for most in (self.target, self.stretch)),
        )
        return f"| {' | '.join(cells)} |"


def spread(values: Sequence[float], unit: str) -> str:
    """The median, and the range if there is one."""
    middle = _with_unit(_number(median(values)), unit)
    least, most = _number(min(values)), _number(max(values))
    return middle if least == most else f"{middle} ({least} to {most})"


def _verdict(value: float, most: float | None, unit: str) -> str:
    if most is None:
        return ""
    return f"≤ {_with_unit(_number(most), unit)}: {'met' if value <= most else '**missed**'}"


def _number(value: float) -> str:
    return f"{value:,.0f}" if abs(value) >= 100 else f"{value:.3g}"


def _with_unit(number: str, unit: str) -> str:
    return number + unit if unit in ("×", "%", "") else f"{number} {unit}"
