"""A colour for each score term, which it keeps across decisions, bars and map."""

from common.sim.explain.verdict import NOISE
from common.sim.why import Why
from common.ui.draw.theme import MUTED, Colour

TERM_COLOURS = (
    *("#0077ff", "#ff9922", "#bb77dd", "#22bb99", "#dd4411"),
    *("#66ffaa", "#ddff77", "#cc5555", "#bbffee", "#ccbb66"),
)
"""Any two, and the greys of noise and the rest, stay apart under protanopia, deuteranopia and tritanopia."""
REST = "the rest"
REST_COLOUR = "#6b7299"
MOST_REMEMBERED = 200


class Palette:
    """Of one brain. A term's place in its `meanings` fixes its colour, or else the order of first sight."""

    def __init__(self) -> None:
        self._places: dict[str, int] = {}
        self._learnt: Why | None = None

    def learn(self, why: Why) -> None:
        if why is self._learnt or len(self._places) > MOST_REMEMBERED:
            return
        self._learnt = why
        for place, term in enumerate(why.meanings):
            self._places.setdefault(_plain(term), place)
        for option in why.options:
            for term in option.terms:
                self._places.setdefault(_plain(term), len(self._places))

    def colour(self, name: str) -> Colour | None:
        """None if no term has this name."""
        if name == NOISE:
            return MUTED
        place = self._places.get(_plain(name))
        return None if place is None else TERM_COLOURS[place % len(TERM_COLOURS)]


def _plain(name: str) -> str:
    return name.lower().replace("_", " ")
