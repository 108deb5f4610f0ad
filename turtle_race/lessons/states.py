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


def _after_eating(work: Work, energy: float, *extras: Item) -> Beach:
    """It starts hungry with berries under its nose, and meets the fork once they have given it `energy`."""
    berries = int((energy - HUNGRY) // BERRY_ENERGY) + 1
    beach = _beach(work, energy - berries * BERRY_ENERGY, *[SNACK] * berries, *extras)
    beach.decision()
    return beach


def hunts(work: Work) -> None:
    """It hunts eggs as long as its energy has not fallen under 40."""
    for energy in (100, 60, HUNGRY):
        _beach(work, energy).expect_target(EGG_X, f"with energy {energy} and no hunger before")


def feeds(work: Work) -> None:
    """Under 40 energy it is in the state "feeding", and goes for the nearest berry."""
    for energy in (5, HUNGRY - 0.5):
        beach = _beach(work, energy, ("berry", 60, AHEAD + 100))
        beach.expect_target(BERRY_X, f"the nearest, with energy {energy}")
        state = beach.seat.why.state if beach.seat.why else ""
        beach.expect(state == "feeding", "the state 'feeding' in the X-ray", f"it showed '{state:.40}'")


def keeps_feeding(work: Work) -> None:
    """Once it is feeding, it goes on feeding until its energy reaches 80."""
    for energy in (60, FULL - 0.5):
        _after_eating(work, energy).expect_target(BERRY_X, f"having eaten its way up to only {energy} energy")


def stops_feeding(work: Work) -> None:
    """It goes back to hunting once its energy reaches 80."""
    for energy in (95, FULL):
        _after_eating(work, energy).expect_target(EGG_X, f"having eaten its way up to {energy} energy")


def flees_first(work: Work) -> None:
    """A gull comes first, however hungry it is, and even in the middle of a meal."""
    _expect_flight(_beach(work, 20.0, ("gull", 230, 90)), "with energy 20")
    _expect_flight(_after_eating(work, 60, ("gull", 230, 115)), "while it is feeding")


def _expect_flight(beach: Beach, situation: str) -> None:
    beach.decision()
    aim = beach.turtle.order.x
    expected = f"it to flee left from the gull on its right, {situation}"
    beach.expect(aim < EGG_X - 10, expected, f"it headed for x = {aim:.0f}")


CHECKS = (hunts, feeds, keeps_feeding, stops_feeding, flees_first)
