"""Lesson 2: terms on one scale, and a penalty for gulls. Each situation is tried on both sides."""

from collections.abc import Sequence

from common.course.work import Work
from turtle_race.lessons.beach import AHEAD, Beach, Item
from turtle_race.state import WIDTH


def _expect(work: Work, start: float, items: Sequence[Item], expected: str) -> None:
    """The first item is the right choice."""
    Beach(work, items, start).expect_target(items[0][1], expected)
    mirrored: list[Item] = [(kind, WIDTH - x, ahead) for kind, x, ahead in items]
    Beach(work, mirrored, WIDTH - start).expect_target(mirrored[0][1], expected)


def prefers_the_nearer(work: Work) -> None:
    """Of two plain eggs, it takes the one that needs less steering."""
    _expect(
        work, 200, [("egg", 240, AHEAD), ("egg", 100, AHEAD)], "the egg 40 px aside, not the one 100 px aside"
    )


def weighs_gold(work: Work) -> None:
    """An egg is worth 50 px of steering: it goes 170 px out of its way for a golden one, but not 230."""
    items: list[Item] = [("golden egg", 230, AHEAD), ("egg", 60, AHEAD)]
    _expect(work, 60, items, "the golden egg 170 px aside, not the plain one straight ahead")
    items = [("egg", 60, AHEAD), ("golden egg", 290, AHEAD)]
    _expect(work, 60, items, "the plain egg straight ahead, not the golden one 230 px aside")


def fears_gulls(work: Work) -> None:
    """It passes up even a golden egg if a gull is 10 px from it."""
    items: list[Item] = [("egg", 300, AHEAD), ("golden egg", 200, AHEAD), ("gull", 200, AHEAD - 10)]
    _expect(work, 200, items, "the plain egg 100 px aside, not the golden one under the gull")


def fears_by_degrees(work: Work) -> None:
    """With a gull by each of two eggs, it takes the egg whose gull is farther off."""
    eggs: list[Item] = [("egg", 290, AHEAD), ("egg", 120, AHEAD)]
    gulls: list[Item] = [("gull", 290, AHEAD - 55), ("gull", 120, AHEAD - 20)]
    _expect(work, 200, eggs + gulls, "the egg 55 px from a gull, not the one 20 px from a gull")


def ignores_far_gulls(work: Work) -> None:
    """A gull over 60 px from an egg makes no difference to it."""
    for gull_x, gull_ahead in ((220, AHEAD - 65), (150, AHEAD - 65), (380, AHEAD)):
        items: list[Item] = [("egg", 220, AHEAD), ("egg", 150, AHEAD), ("gull", gull_x, gull_ahead)]
        _expect(work, 200, items, "the nearer egg, since no gull is within 60 px of either")


CHECKS = (prefers_the_nearer, weighs_gold, fears_gulls, fears_by_degrees, ignores_far_gulls)
