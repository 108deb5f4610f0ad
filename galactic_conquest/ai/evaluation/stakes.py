"""The near future: what a side's largest fleets could take next.

If the fleets are theirs, that is the threat to me. If they are mine, it is my opportunity.
"""

from collections.abc import Sequence

from galactic_conquest.ai.evaluation.chart import Chart
from galactic_conquest.ai.evaluation.sides import Fleet, Side
from galactic_conquest.combat import ATTACK_DIE, DEFENCE_DIE, chance
from galactic_conquest.galaxy import Hex
from galactic_conquest.position import Position

SURE = DEFENCE_DIE
"""A fleet that is this far ahead before the dice always wins."""
HOPELESS = 1 - ATTACK_DIE
"""A fleet that is no further ahead than this never does."""


def at_stake(chart: Chart, position: Position, fleets: Sequence[Fleet], prey: Side) -> dict[Hex, float]:
    """For each hex of `prey` that one of `fleets` could take: what is on it, times the odds, faded."""
    strength, spoils, kill_worth = position.strength, chart.spoils, chart.kill_worth
    held, defences, shares = prey.held, prey.defences, chart.shares
    stakes: dict[Hex, float] = {}
    for fleet in fleets:
        reach = chart.reach[fleet.at]
        for target in reach.by_strength[fleet.strength] & held:
            between = reach.between[target]
            garrison = strength[target]
            # How far ahead the fleet would be on arrival, before the dice are rolled.
            ahead = fleet.power - between - defences[target][garrison]
            if ahead <= HOPELESS:
                continue
            stake = shares[between] * (spoils[target] + kill_worth * garrison)
            if ahead < SURE:
                stake *= chance(ahead)
            # A hex can be lost only once, so only its worst danger counts.
            if target not in stakes or stake > stakes[target]:
                stakes[target] = stake
    return stakes
