"""Weighted scoring: list the options, add up named terms for each, add a little noise, take the best."""

from collections.abc import Callable, Iterable, Mapping
from math import fsum
from typing import Generic, TypeVar

from msgspec import Struct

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
    best = None
    best_score = None
    scored = []
    for option in options:
        parts = terms(option)
        luck = noise * dice.random() if dice and noise else 0.0
        score = fsum(parts.values()) + luck
        if best_score is None or score > best_score:
            best = option
            best_score = score
        if why:
            scored.append(_Scored(option, score, parts, luck))

    if why:
        records = []
        for each in _worth_showing(scored):
            place = at(each.option) if at else None
            start = origin(each.option) if origin else None
            parts = {name: float(points) for name, points in each.parts.items()}  # one may be a Fraction
            records.append(Option(label(each.option), each.score, parts, each.luck, place, start))
        why.rank(records, meanings)
    return best


class _Scored(Struct, Generic[T], frozen=True):
    """For the X-ray: an option, and how its score came about."""

    option: T
    score: float
    parts: dict[str, float]
    luck: float


def _worth_showing(scored: list[_Scored[T]]) -> list[_Scored[T]]:
    """For the X-ray: the best few, best first."""
    ranked = sorted(scored, key=lambda each: each.score, reverse=True)
    shown = ranked[:RECORDED_OPTIONS]
    # If noise pushed the best of the losers far down the list, the X-ray still has to show it.
    losers = ranked[1:]
    best_without_noise = max(losers, key=lambda each: fsum(each.parts.values()), default=None)
    if best_without_noise and not any(each is best_without_noise for each in shown):
        shown[-1] = best_without_noise
    return shown
