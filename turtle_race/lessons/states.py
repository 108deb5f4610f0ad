"""Lesson 3: a new state, with one threshold to enter it and another to leave."""

from common.course.work import Work
from turtle_race.lessons.beach import AHEAD, Beach, Item
from turtle_race.rules.contact import BERRY_ENERGY

EGG_X, BERRY_X = 160, 290
FORK: list[Item] = [("egg", EGG_X, AHEAD), ("berry", BERRY_X, AHEAD)]
SNACK: Item = ("berry", 200, 10)
HUNGRY, FULL = 40, 80


def _beach(work: Work, energy: float, *extras: Item) -> Beach:
    beach = Beach(work, [*FORK, *extras])
    beach.turtle.energy = energy
    return beach


def _after_eating(work: Work, berries: int) -> Beach:
    """It starts hungry with berries under its nose, and meets the fork once it has eaten them."""
    beach = _beach(work, HUNGRY - 5, *[SNACK] * berries)
    beach.decision()
    return beach


def hunts(work: Work) -> None:
    """It hunts eggs as long as its energy has not fallen under 40."""
    for energy in (100, 60, HUNGRY):
        _beach(work, energy).expect_target(EGG_X, f"the egg, with energy {energy} and no hunger before")


def feeds(work: Work) -> None:
    """Under 40 energy it is in the state "feeding", and goes for berries."""
    beach = _beach(work, HUNGRY - 1)
    beach.expect_target(BERRY_X, f"the berry, with energy {HUNGRY - 1}")
    state = beach.seat.why.state if beach.seat.why else ""
    beach.expect(state == "feeding", "the state 'feeding' in the X-ray", f"it showed '{state:.40}'")


def keeps_feeding(work: Work) -> None:
    """Once it is feeding, it goes on feeding above 40."""
    beach = _after_eating(work, 1)
    beach.expect_target(BERRY_X, f"another berry, having eaten its way up to only {beach.turtle.energy:.0f}")


def stops_feeding(work: Work) -> None:
    """It goes back to hunting once its energy reaches 80."""
    beach = _after_eating(work, int((FULL - HUNGRY + 5) // BERRY_ENERGY) + 1)
    beach.expect_target(EGG_X, f"the egg, having eaten its way up to {beach.turtle.energy:.0f}")


def flees_first(work: Work) -> None:
    """A gull comes first, however hungry it is."""
    beach = Beach(work, [("berry", BERRY_X, AHEAD), ("gull", 230, 90)])
    beach.turtle.energy = 20.0
    beach.decision()
    aim = beach.turtle.order.x
    beach.expect(aim < 180, "it to flee left, from the gull on its right", f"it headed for x = {aim:.0f}")


CHECKS = (hunts, feeds, keeps_feeding, stops_feeding, flees_first)
