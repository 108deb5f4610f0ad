"""The record of one decision, which the X-ray shows.

A brain is handed a `Why` only while someone watches, and `None` otherwise, so it writes
`if why:` before each call. Marks are in world units; each names a layer that the viewer can switch off.
"""

from collections.abc import Iterable, Mapping
from typing import Literal, TypeAlias

from msgspec import Struct

from common.sim.point import Point


class Option(Struct, frozen=True):
    """One thing that the brain could do, and how it scored."""

    label: str
    score: float
    terms: dict[str, float] = {}
    noise: float = 0.0
    at: Point | None = None
    origin: Point | None = None
    """With `at`, makes the option an arrow."""


class Ring(Struct, frozen=True):
    layer: str
    centre: Point
    radius: float
    label: str = ""


class Box(Struct, frozen=True):
    layer: str
    corner: Point
    opposite: Point
    label: str = ""


class Line(Struct, frozen=True):
    layer: str
    points: tuple[Point, ...]
    label: str = ""
    arrow: bool = False


class Heat(Struct, frozen=True):
    """A value for each cell, by the cell's centre. `size` is the width of a cell; hexes stand on a point."""

    layer: str
    cells: dict[Point, float]
    size: float
    shape: Literal["square", "hex"] = "square"


Mark: TypeAlias = Ring | Box | Line | Heat


class Why(Struct):
    tick: int
    sentence: str = ""
    states: tuple[str, ...] = ()
    state: str = ""
    previous_state: str = ""
    options: list[Option] = []
    """Best first."""
    facts: dict[str, str] = {}
    marks: list[Mark] = []

    def say(self, sentence: str) -> None:
        """The reason, in one plain sentence."""
        self.sentence = sentence

    def note(self, name: str, value: object) -> None:
        """A figure for the dock, such as the number of nodes searched."""
        self.facts[name] = f"{value:.4g}" if isinstance(value, float) else str(value)

    def ring(self, layer: str, centre: Point, radius: float, label: str = "") -> None:
        self.marks.append(Ring(layer, centre, radius, label))

    def box(self, layer: str, corner: Point, opposite: Point, label: str = "") -> None:
        self.marks.append(Box(layer, corner, opposite, label))

    def path(self, layer: str, points: Iterable[Point], label: str = "") -> None:
        self.marks.append(Line(layer, tuple(points), label))

    def arrow(self, layer: str, start: Point, end: Point, label: str = "") -> None:
        self.marks.append(Line(layer, (start, end), label, arrow=True))

    def heat(
        self,
        layer: str,
        cells: Mapping[Point, float],
        size: float,
        shape: Literal["square", "hex"] = "square",
    ) -> None:
        self.marks.append(Heat(layer, dict(cells), size, shape))
