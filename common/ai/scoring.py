"""Weighted scoring: list the options, add up named terms for each, add a little noise, take the best."""

from collections.abc import Callable, Iterable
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
) -> T | None:
    """The option whose terms add up highest, or None if there are no options. The first wins a tie.

    Noise, from 0 to `noise`, is drawn once for each option, never inside a comparison.
    `label`, `at` and `origin` name and place an option for the X-ray, and run only while someone watches.
    """
    if noise and dice is None:
        raise ValueError("noise needs dice: pass dice=self.dice")
    scored = []
    for option in options:
        parts = terms(option)
        luck = noise * dice.random() if dice and noise else 0.0
        scored.append((fsum(parts.values()) + luck, option, parts, luck))
    if why:
        ranked = sorted(scored, key=itemgetter(0), reverse=True)[:RECORDED_OPTIONS]
        why.options = [
            Option(
                label(option),
                score,
                parts,
                luck,
                at(option) if at else None,
                origin(option) if origin else None,
            )
            for score, option, parts, luck in ranked
        ]
    return max(scored, key=itemgetter(0))[1] if scored else None
