"""Lesson 2: terms on one scale, and a penalty for gulls. Each situation is tried on both sides."""

from collections.abc import Sequence

from common.course.work import Work
from turtle_race.lessons.beach import AHEAD, Beach, Item
from turtle_race.state import WIDTH


def _expect(work: Work, start: float, items: Sequence[Item], reason: str) -> None:
    """The first item is the right choice. It is also laid out last, so that no tie can pick it by luck."""
    Beach(work, items, start).expect_target(items[0][1], reason)
    mirrored: list[Item] = [(kind, WIDTH - x, ahead) for kind, x, ahead in items]
    Beach(work, mirrored[::-1], WIDTH - start).expect_target(mirrored[0][1], reason)


def prefers_the_nearer(work: Work) -> None:
    """Of two plain eggs, it takes the one that needs less steering."""
    items: list[Item] = [("egg", 240, AHEAD), ("egg", 100, AHEAD)]
    _expect(work, 200, items, "which is 40 px aside while the other is 100 px aside")


def weighs_gold(work: Work) -> None:
    """An egg is worth 50 px of steering: it goes up to 200 px out of its way for a golden one."""
    for aside in (170, 198):
        items: list[Item] = [("golden egg", 60 + aside, AHEAD), ("egg", 60, AHEAD)]
        _expect(work, 60, items, f"which is {aside} px aside and worth 4 eggs more than the one ahead")
    for aside in (230, 202):
        items = [("egg", 60, AHEAD), ("golden egg", 60 + aside, AHEAD)]
        _expect(work, 60, items, f"straight ahead, and not the golden one {aside} px aside")


def fears_gulls(work: Work) -> None:
    """It passes up even a golden egg if a gull is 10 px from it."""
    items: list[Item] = [("egg", 300, AHEAD), ("golden egg", 200, AHEAD), ("gull", 200, AHEAD - 10)]
    _expect(work, 200, items, "100 px aside, and not the golden one under the gull")


def fears_by_degrees(work: Work) -> None:
    """Every gull within 60 px of an egg counts, and a nearer gull counts for more."""
    eggs: list[Item] = [("egg", 290, AHEAD), ("egg", 120, AHEAD)]
    gulls: list[Item] = [("gull", 290, AHEAD - 55), ("gull", 120, AHEAD - 20)]
    _expect(work, 200, eggs + gulls, "which is 55 px from a gull while the other is 20 px from one")
    eggs = [("egg", 281, AHEAD), ("egg", 120, AHEAD)]
    gulls = [("gull", 281, AHEAD - 30), ("gull", 120, AHEAD - 30), ("gull", 120, AHEAD + 30)]
    _expect(work, 200, eggs + gulls, "which has one gull 30 px from it while the other has two")
    items: list[Item] = [("egg", 280, AHEAD), ("egg", 120, AHEAD), ("gull", 120, AHEAD - 59.5)]
    _expect(work, 200, items, "since the other has a gull just under 60 px from it")


def ignores_far_gulls(work: Work) -> None:
    """A gull over 60 px from an egg makes no difference to it."""
    for gull_x, gull_ahead in ((220, AHEAD - 65), (150, AHEAD - 65), (380, AHEAD)):
        items: list[Item] = [("egg", 220, AHEAD), ("egg", 150, AHEAD), ("gull", gull_x, gull_ahead)]
        _expect(work, 200, items, "the nearer, since no gull is within 60 px of either")
    for gull_x in (280, 119):
        items = [("egg", 280, AHEAD), ("egg", 119, AHEAD), ("gull", gull_x, AHEAD - 60.5)]
        _expect(work, 200, items, "the nearer by 1 px, since the gull is just over 60 px from an egg")


CHECKS = (prefers_the_nearer, weighs_gold, fears_gulls, fears_by_degrees, ignores_far_gulls)
