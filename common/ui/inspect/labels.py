"""Finds each of the X-ray's labels a place on the field where it covers no other."""

from collections.abc import Sequence
from math import dist

from pygame import FRect

from common.sim.point import Point
from common.ui.draw.canvas import TAG_GROWTH, Canvas
from common.ui.scene import Label

SPOT = 24
"""The size of a point that is kept in view."""
FARTHEST_SHIFT = 40
"""Any farther from its place, a label would seem to speak of something else."""
AROUND = (
    *((0, -29), (0, -39), (52, 0), (-52, 0), (0, 29), (52, -26), (-52, -26), (52, 26), (-52, 26)),
    *((0, 52), (0, -64), (78, 0), (-78, 0), (52, 52), (-52, 52), (52, -52), (-52, -52)),
    *((92, 26), (-92, 26), (92, -26), (-92, -26), (0, 78), (0, -90)),
)
"""Round a point, best first."""


class Labels:
    """Those of one frame. The first to ask has the first choice, and one with no room is left out."""

    def __init__(self, world: Canvas, busy: Sequence[Point | FRect]) -> None:
        self._world, self._unit, self._visible = world, world.ink / world.scale, world.visible
        self._panels = [area for area in busy if isinstance(area, FRect)]
        self._spots = [spot for spot in busy if not isinstance(spot, FRect)]
        self._growth = TAG_GROWTH if world.text_pixels(13) != round(13 * world.ink) else 1
        self._taken = list(self._panels)
        self._placed: list[tuple[Label, FRect]] = []

    def add(self, label: Label) -> None:
        """At its own place, or else just beside whatever is there."""
        box = self._box(label)
        if not box.colliderect(self._visible):
            return
        box.clamp_ip(self._visible)
        if not (hits := box.collidelistall(self._taken)):
            self._take(label, box)
        elif label.may_shift and not self._repeats(label, box):
            places = [place for hit in hits[:2] for place in self._beside(self._taken[hit], box)]
            free = [place for place in places if place.collidelist(self._taken) < 0]
            nearest = min(free, key=lambda place: dist(place.center, box.center), default=None)
            if nearest and dist(nearest.center, box.center) <= FARTHEST_SHIFT * self._unit:
                self._take(label, nearest)

    def keep_off(self, spots: Sequence[Point]) -> None:
        """From here on, these and the busy points stay in view. A label before may lie on what it names."""
        size = SPOT * self._unit
        self._taken += [FRect(x - size / 2, y - size / 2, size, size) for x, y in (*spots, *self._spots)]

    def add_around(self, label: Label, reach: float) -> Point | None:
        """Near its place, for a stalk to join the two. Returns where it went."""
        box, step = self._box(label), reach * self._unit
        in_the_way = [panel for panel in self._panels if not panel.collidepoint(label.at)]
        for dx, dy in AROUND:
            place = box.move(dx * step, dy * step).clamp(self._visible)
            if place.collidelist(self._taken) < 0 and not any(
                panel.clipline(place.center, label.at) for panel in in_the_way
            ):
                self._take(label, place)
                return place.center
        return None

    def draw(self) -> None:
        for label, box in self._placed:
            self._world.tag(label.words, *box.center, label.fill, label.colour, label.size)

    def _box(self, label: Label) -> FRect:
        """As `Canvas.tag` will draw it."""
        width = self._world.measure(label.words, label.size, "bold") * self._growth + 16 * self._unit
        height = (label.size + 9) * self._unit
        return FRect(label.at[0] - width / 2, label.at[1] - height / 2, width, height)

    def _beside(self, other: FRect, box: FRect) -> list[FRect]:
        gap = self._unit
        places = (
            box.move_to(bottom=other.top - gap),
            box.move_to(top=other.bottom + gap),
            box.move_to(left=other.right + gap, centery=other.centery),
            box.move_to(right=other.left - gap, centery=other.centery),
        )
        return [place.clamp(self._visible) for place in places]

    def _repeats(self, label: Label, box: FRect) -> bool:
        """In a crowd that is all doing the same, one label does for all."""
        return any(other.words == label.words and box.colliderect(place) for other, place in self._placed)

    def _take(self, label: Label, box: FRect) -> None:
        self._taken.append(box)
        self._placed.append((label, box))
