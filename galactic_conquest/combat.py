"""An attack wins if strength × combat bonus + d3 + flank > defender + d2."""

from functools import cache
from math import ceil
from typing import TypeAlias

from common.sim.dice import Dice
from galactic_conquest.commands import Attack, Move
from galactic_conquest.galaxy import Hex
from galactic_conquest.position import Position

Roll: TypeAlias = tuple[int, int]
"""The attacker's die, then the defender's."""

ATTACK_DIE, DEFENCE_DIE = 3, 2
ROLLS = [(mine, theirs) for mine in range(1, ATTACK_DIE + 1) for theirs in range(1, DEFENCE_DIE + 1)]


def roll_dice(dice: Dice) -> Roll:
    return dice.roll(ATTACK_DIE), dice.roll(DEFENCE_DIE)


def boosted(amount: int, bonus: float) -> int:
    """`amount` × `bonus`, rounded up. As floats, 10 × 1.1 is a hair over 11, and must not become 12."""
    return ceil(amount * bonus - 1e-9)


def fleet(position: Position, action: Attack | Move) -> int:
    """The strength that sets out."""
    strength = position.strength[action.source]
    return strength // 2 if action.half else strength


def flank(position: Position, seat: int, target: Hex) -> int:
    touching = [position.owner[here] for here in position.galaxy.neighbours[target]].count(seat)
    return int(position.options.flanking and touching >= 2)


def defence(position: Position, target: Hex) -> int:
    return position.strength[target] + position.options.hq_defence * is_capital(position, target)


def is_capital(position: Position, here: Hex) -> bool:
    """An HQ that its founder still holds."""
    hqs, owner = position.galaxy.hqs, position.owner[here]
    return owner < len(hqs) and hqs[owner] == here


def lead(position: Position, seat: int, strength: int, target: Hex) -> int:
    """By how much a fleet is ahead before the dice. All else is whole, so rounding up changes no result."""
    power = boosted(strength, position.empires[seat].handicap.combat_bonus)
    return power + flank(position, seat, target) - defence(position, target)


def wins(ahead: int, roll: Roll) -> bool:
    return ahead + roll[0] > roll[1]


@cache
def chance(ahead: int) -> float:
    return sum(wins(ahead, roll) for roll in ROLLS) / len(ROLLS)


def odds(position: Position, seat: int, attack: Attack) -> float:
    """The exact chance that an attack wins."""
    return chance(lead(position, seat, fleet(position, attack), attack.target))


def survivors(position: Position, strength: int, target: Hex) -> int:
    """What is left of a fleet that takes `target`."""
    return max(1, strength - toll(position, target))


def toll(position: Position, target: Hex) -> int:
    return max(1, int(position.strength[target] * position.options.attrition + 1e-9))
