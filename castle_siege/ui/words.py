"""How buildings and enemies are put into words."""

from math import ceil

from castle_siege.blueprints import Blueprint, Kind
from castle_siege.enemy_types import EnemyType
from castle_siege.state import Enemy
from common.sim.game import TICKS_PER_SECOND

BOSS_NAME = "Troll King"
NOTABLE = 0.25


def name_of(kind: str) -> str:
    return kind.replace("_", " ").capitalize()


def short(number: float) -> str:
    """Rounded up, in at most five characters: a rules file can give a billion."""
    if number >= 1e6:
        return f"{number / 1e6:.0f}M"
    return f"{number / 1000:.0f}k" if number >= 1e5 else str(ceil(number))


def traits(enemy: Enemy | EnemyType) -> str:
    said = {
        f"blocks {enemy.armour:.0%} of light damage": enemy.armour >= NOTABLE,
        f"dodges {enemy.agility:.0%} of heavy damage": enemy.agility >= NOTABLE,
        "leaps pits": enemy.ignores_pits,
        "hunts towers": enemy.raids,
    }
    return ", ".join(words for words, true in said.items() if true)


def describe_enemy(enemy: Enemy) -> str:
    name = BOSS_NAME if enemy.boss else name_of(enemy.kind)
    return " · ".join(filter(None, (name, f"{max(enemy.hp, 1):,.0f} of {enemy.max_hp:,.0f}", traits(enemy))))


def figures(kind: Kind, stats: Blueprint) -> dict[str, str]:
    """The numbers that matter for this kind of building."""
    if stats.range:
        return {
            f"{stats.weight.capitalize()} damage": f"{stats.damage:,.0f}",
            "Shots a second": f"{TICKS_PER_SECOND / stats.reload:.1f}",
            "Range": f"{stats.range:.0f}",
        }
    if stats.income:
        return {"Gold each wave": str(stats.income)}
    return {} if kind == "pit" else {"Health": f"{stats.hp:,.0f}"}
