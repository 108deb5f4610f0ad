"""The record of one decision, which the X-ray shows.

`why` is true only while someone watches, so a brain writes `if why:` before the work of explaining.
Marks are in world units; each names a layer that the viewer can switch off.
"""

from collections.abc import Iterable, Mapping
from math import fsum
from typing import Literal, TypeAlias

from msgspec import Struct

from common.sim.explain.verdict import verdict_on
from common.sim.point import Point

CreatureKey: TypeAlias = int | str


class Option(Struct, frozen=True):
    """One thing that the brain could do, and how it scored."""

    label: str
    score: float
    terms: dict[str, float] = {}
    noise: float = 0.0
    at: Point | None = None
    origin: Point | None = None
    """With `at`, makes the option an arrow."""

    @property
    def merit(self) -> float:
        """The score without the noise."""
        return fsum(self.terms.values()) if self.terms else self.score - self.noise


class Roll(Struct, frozen=True):
    """A throw of the dice, from 0 to 1. It passes if it is under `chance`."""

    rolled: float
    chance: float

    @property
    def passed(self) -> bool:
        return self.rolled < self.chance


class TreeLine(Struct, frozen=True):
    """One node of a behaviour tree."""

    depth: int
    kind: str
    label: str
    succeeded: bool | None
    """None if it was not asked."""


class Ring(Struct, frozen=True, tag=True):
    layer: str
    centre: Point
    radius: float
    label: str = ""


class Box(Struct, frozen=True, tag=True):
    layer: str
    corner: Point
    opposite: Point
    label: str = ""


class Line(Struct, frozen=True, tag=True):
    layer: str
    points: tuple[Point, ...]
    label: str = ""
    arrow: bool = False


class Heat(Struct, frozen=True, tag=True):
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
    because: str = ""
    """A clause for the sentence, made from the scores: what the best option beat, and on which term."""
    decided_by: str = ""
    """That term's name, or "noise" or "tie". Empty if there was nothing to beat."""
    rival: int | None = None
    """The place in `options` of the one that it beat."""
    meanings: dict[str, str] = {}
    """One line for each term. Their order fixes their colours."""
    state_reason: str = ""
    """A clause for the sentence: the condition that chose the state, or the rungs that did not apply."""
    passed_over: dict[str, str] = {}
    """The states or rungs that were tried first, each with why it did not apply, if the brain said."""
    rolls: dict[str, Roll] = {}
    tree: list[TreeLine] = []
    """A behaviour tree as it ran, each node before its children."""
    creatures: "dict[CreatureKey, Why]" = {}
    name: str = ""
    """In the record of one creature, what to call it."""
    printed: str = ""
    """What a user's brain printed in this decision."""

    def say(self, sentence: str) -> None:
        """The reason, in one plain sentence."""
        self.sentence = str(sentence)

    def rank(self, options: Iterable[Option], meanings: Mapping[str, str] | None = None) -> None:
        """Records options, best first, and works out `because`. `scoring.choose` calls it for you."""
        self.options = list(options)
        verdict = verdict_on(self.options)
        self.because, self.decided_by, self.rival = verdict.because, verdict.decided_by, verdict.rival
        self.meanings.update(meanings or {})

    def pass_over(self, state: str, reason: str) -> None:
        """Why a state or rung does not apply, as a clause: "no hex of mine is in danger"."""
        self.passed_over[state] = reason

    def roll(self, name: str, rolled: float, chance: float) -> None:
        """A throw of the dice that the decision hung on, such as whether it notices a rock."""
        self.rolls[name] = Roll(rolled, chance)

    def about(self, key: CreatureKey, name: str) -> "Why":
        """The record of one creature's order, shown when that creature is clicked."""
        return self.creatures.setdefault(key, Why(self.tick, name=name))

    def note(self, name: str, value: object) -> None:
        """A figure for the dock, such as the number of nodes searched."""
        self.facts[str(name)] = f"{value:.4g}" if isinstance(value, float) else str(value)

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


class _Unwatched(Why):
    """False, and forgets all that it is told."""

    __bool__ = bool  # bool() is False, and calls no Python code

    def __setattr__(self, name: str, value: object) -> None:
        pass

    def __getattribute__(self, name: str) -> object:
        value = object.__getattribute__(self, name)
        return value.copy() if isinstance(value, list | dict) else value

    def about(self, key: CreatureKey, name: str) -> Why:
        return self


UNWATCHED: Why = _Unwatched(tick=0)
"""The `why` of a decision that no one watches. Every call on it is harmless."""
