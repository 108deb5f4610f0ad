"""Weighted scoring: list the options, add up named terms for each, add a little noise, take the best."""

from collections.abc import Callable, Iterable, Mapping
from math import fsum
from operator import itemgetter
from typing import TypeVar

from common.sim.dice import Dice
from common.sim.point import Point
from common.sim.why import Option, Why

T = TypeVar("T")

RECORDED_OPTIONS = 8


def choose(
    options: Iterable[T],
    terms: Callable[[T], dict[str, float]],
    *,
    noise: float = 0.0,
    dice: Dice | None = None,
    why: Why | None = None,
    label: Callable[[T], str] = str,
    at: Callable[[T], Point | None] | None = None,
    origin: Callable[[T], Point | None] | None = None,
    meanings: Mapping[str, str] | None = None,
) -> T | None:
    """The option whose terms add up highest, or None if there are no options. The first wins a tie.

    Noise, from 0 to `noise`, is drawn once for each option, never inside a comparison.
    `label`, `at` and `origin` name and place an option for the X-ray, and run only while someone watches.
    `meanings` gives each term a line of help. Afterwards `why.because` says what decided.
    """
    if noise and dice is None:
        raise ValueError("noise needs dice: pass dice=self.dice")
    scored = []
    for option in options:
        parts = terms(option)
        luck = noise * dice.random() if dice and noise else 0.0
        scored.append((fsum(parts.values()) + luck, option, parts, luck))
    if why:
        ranked = sorted(scored, key=itemgetter(0), reverse=True)
        shown = ranked[:RECORDED_OPTIONS]
        # If noise pushed the best of the rest far down the list, the X-ray still has to show it.
        favourite = max(ranked[1:], key=lambda entry: fsum(entry[2].values()), default=None)
        if favourite and not any(entry is favourite for entry in shown):
            shown[-1] = favourite
        records = []
        for score, option, parts, luck in shown:
            place = at(option) if at else None
            start = origin(option) if origin else None
            plain = {name: float(points) for name, points in parts.items()}  # a term may be a Fraction
            records.append(Option(label(option), score, plain, luck, place, start))
        why.rank(records, meanings)
    return max(scored, key=itemgetter(0))[1] if scored else None
