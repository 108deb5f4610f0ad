"""How buildings and enemies are put into words."""

from math import ceil

from castle_siege.army.talents import BOSSES, TALENTS
from castle_siege.blueprints import Blueprint, Kind
from castle_siege.enemy_types import EnemyType
from castle_siege.levels.battlefield import Battlefield, Goal
from castle_siege.state import OFF_ROAD, Enemy
from common.sim.game import TICKS_PER_SECOND

BOSS_NAME = "Troll King"
NOTABLE = 0.25
GOALS: dict[Goal, str] = {
    "wall": "Hold the wall",
    "village": "Hold the village",
    "caravan": "Guard the caravan",
    "fixed gold": "Fixed gold",
    "hero alone": "Hero alone",
}


def boss_name(boss: str) -> str:
    return BOSSES[boss].name if boss in BOSSES else f"The {BOSS_NAME}"


def enemy_name(enemy: Enemy) -> str:
    return boss_name(enemy.talent) if enemy.boss else name_of(enemy.kind)


def what_is_special(level: Battlefield) -> str:
    """For the top bar: the goal, unless it is the usual one, or else the twist."""
    if level.goal != "wall":
        return GOALS[level.goal]
    return level.twist.name or "Open ground" * level.open_ground


def how_it_moves(enemy: Enemy, level: Battlefield) -> str:
    """For the X-ray, of an enemy that has no order to explain it."""
    if enemy.halted:
        return "It makes no decisions: it has come to something in its way, so it strikes every 80 ticks."
    if enemy.flies:
        return "It has no order, so it flies straight at the nearest gate."
    if enemy.road == OFF_ROAD and not level.straight:
        return f"It makes no decisions: it follows the flow field, with {enemy.to_go:.0f} px to go."
    return f"It makes no decisions: it has {enemy.to_go:.0f} px to walk, and a spring keeps it on the road."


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
    if known := TALENTS.get(enemy.talent) or BOSSES.get(enemy.talent):
        return known.does
    return ", ".join(words for words, true in said.items() if true)


def describe_enemy(enemy: Enemy) -> str:
    name = enemy_name(enemy)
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
