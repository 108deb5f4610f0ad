"""Weighted scoring of actions, with the marks that every mind leaves for the X-ray."""

from collections.abc import Callable, Iterable, Mapping
from typing import TypeVar

from common.ai.scoring import choose
from common.sim.dice import Dice
from common.sim.point import Point
from common.sim.why import Why
from galactic_conquest.combat import odds
from galactic_conquest.commands import Action, Attack, caption, source_of
from galactic_conquest.galaxy import HEX_WIDTH, Galaxy, Hex
from galactic_conquest.view import View

A = TypeVar("A", bound=Action)


def pick(
    view: View,
    actions: Iterable[A],
    terms: Callable[[A], dict[str, float]],
    noise: float = 0.0,
    dice: Dice | None = None,
    why: Why | None = None,
    meanings: Mapping[str, str] | None = None,
) -> A | None:
    """The action whose terms and noise add up highest. The X-ray gets the best few as arrows."""
    galaxy = view.position.galaxy

    def origin(action: A) -> Point | None:
        source = source_of(action)
        return None if source is None else galaxy.centre(source)

    return choose(
        actions,
        terms,
        noise=noise,
        dice=dice,
        why=why,
        label=lambda action: label(view, action),
        at=lambda action: galaxy.centre(action.target),
        origin=origin,
        meanings=meanings,
    )


def label(view: View, action: Action) -> str:
    words = caption(view.position.galaxy, action)
    return f"{words} ({odds(view.position, view.seat, action):.0%})" if isinstance(action, Attack) else words


def show_map(why: Why, layer: str, galaxy: Galaxy, values: Mapping[Hex, float]) -> None:
    cells = {galaxy.centre(here): float(value) for here, value in values.items() if value}
    why.heat(layer, cells, HEX_WIDTH, "hex")
