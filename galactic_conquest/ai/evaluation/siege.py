"""The far future: how a side's largest fleet would fare at the other's HQ, however far off that is."""

from collections.abc import Sequence

from galactic_conquest.ai.evaluation.chart import Chart
from galactic_conquest.ai.evaluation.sides import Fleet
from galactic_conquest.galaxy import Hex


def siege(chart: Chart, spear: Fleet, hq: Hex, defence: int, defenders: Sequence[Fleet]) -> float:
    """An HQ's worth, by how near a fleet is and how far it outweighs what stands in its way."""
    weights, steps = chart.weights, chart.steps[hq]
    distance = steps[spear.at]
    nearness = 1 - distance / chart.whole_way
    if nearness <= 0:
        return 0.0
    for defender in defenders:
        if 0 < steps[defender.at] <= distance:  # the largest fleet that could get home in time
            defence += defender.strength
            break
    spare = spear.power - distance - defence  # each hex on the way costs it at least 1
    taking = likelihood(spare, weights.doubt)
    if chart.minds_supply:
        # A fleet that cannot beat the walls can still sit beside them, and starve the empire behind.
        strangling = likelihood(spare + chart.start.options.hq_defence, weights.doubt)
        taking += weights.strangle * (strangling - taking)
    # Nearness counts twice, so that the last steps matter most.
    return weights.hq * nearness * nearness * taking


def likelihood(spare: float, doubt: float) -> float:
    """A smooth step: near 0 when far too weak, a half when level, near 1 with plenty to spare."""
    return (1 + spare / (abs(spare) + doubt)) / 2
