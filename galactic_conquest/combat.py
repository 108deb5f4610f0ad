"""An attack wins if strength × combat bonus + d3 + flank > defence + d2.

The defence is the defender's strength, plus shelter, a starbase's guard and an HQ's walls.
"""

from functools import cache, lru_cache
from math import ceil
from typing import TypeAlias

from common.sim.dice import Dice
from galactic_conquest.commands import Attack, Move
from galactic_conquest.galaxy import SHELTERS, Hex
from galactic_conquest.position import MAX_STRENGTH, Position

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
    touching = 0
    for here in position.galaxy.neighbours[target]:
        if position.owner[here] == seat:
            touching += 1
    return 1 if position.options.flanking and touching >= 2 else 0


def defence(position: Position, target: Hex) -> int:
    return position.strength[target] + cover(position, target) + walls(position, target)


def defence_table(position: Position, here: Hex) -> tuple[int, ...]:
    """What `defence` would be for each strength that the hex could hold."""
    fixed = guard(position, here) + walls(position, here)
    return _defence_table(_shelter_share(position, here), fixed)


@lru_cache(maxsize=64)
def _defence_table(share: float, fixed: int) -> tuple[int, ...]:
    return tuple(strength + boosted(strength, share) + fixed for strength in range(MAX_STRENGTH + 1))


def cover(position: Position, here: Hex) -> int:
    """What shelter and a starbase add to the fleet on a hex."""
    return shelter(position, here, position.strength[here]) + guard(position, here)


def shelter(position: Position, here: Hex, strength: int) -> int:
    """What the sector would add to a defender of this strength."""
    return boosted(strength, _shelter_share(position, here))


def _shelter_share(position: Position, here: Hex) -> float:
    return position.options.shelter if position.galaxy.sectors[here] in SHELTERS else 0.0


def guard(position: Position, here: Hex) -> int:
    return position.options.starbase_defence if position.is_guarded(here) else 0


def walls(position: Position, here: Hex) -> int:
    return position.options.hq_defence if is_capital(position, here) else 0


def is_capital(position: Position, here: Hex) -> bool:
    """An HQ that its founder still holds."""
    hqs, owner = position.galaxy.hqs, position.owner[here]
    return owner < len(hqs) and hqs[owner] == here


def in_battle(position: Position, source: Hex, strength: int) -> int:
    """What a fleet that attacks from `source` counts for: less, if it is cut off."""
    return when_cut_off(position, strength) if position.is_cut_off(source) else strength


def when_cut_off(position: Position, strength: int) -> int:
    return boosted(strength, position.options.cut_off_attack)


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
    return chance(lead_of(position, seat, attack))


def lead_of(position: Position, seat: int, attack: Attack) -> int:
    strength = in_battle(position, attack.source, fleet(position, attack))
    return lead(position, seat, strength, attack.target)


def survivors(position: Position, strength: int, target: Hex) -> int:
    """What is left of a fleet that takes `target`."""
    return max(1, strength - toll(position, target))


def toll(position: Position, target: Hex) -> int:
    """What taking a hex costs the winner. An HQ's walls must be outweighed, but they cost nothing."""
    return max(1, share_of(position.strength[target] + cover(position, target), position.options.attrition))


def share_of(amount: int, share: float) -> int:
    """Rounded down. As floats, 100 × 0.29 is a hair under 29, and must not become 28."""
    return int(amount * share + 1e-9)


def retreat(position: Position, attack: Attack) -> tuple[Hex, int] | None:
    """Where a beaten defender would fall back to, and with what strength. None if it has no way out."""
    galaxy, target = position.galaxy, attack.target
    loser = position.owner[target]
    escaping = share_of(position.strength[target], position.options.retreat)
    if not escaping or is_capital(position, target):
        return None
    refuges = [here for here in galaxy.neighbours[target] if position.owner[here] == loser]
    if not refuges:
        return None

    def safety(here: Hex) -> tuple[int, ...]:
        """Nearest to its HQ, then farthest from where the attack came, then with the most friends."""
        to_home = galaxy.distance(here, galaxy.hqs[loser])
        return -to_home, galaxy.distance(here, attack.source), position.strength[here]

    refuge = max(refuges, key=safety)
    arriving = min(escaping, MAX_STRENGTH - position.strength[refuge])
    return (refuge, arriving) if arriving else None


def escaping(position: Position, attack: Attack) -> int:
    """The defender's strength that would get away if it lost."""
    _, arriving = retreat(position, attack) or (None, 0)
    return arriving
