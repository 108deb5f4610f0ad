"""What things cost and where they may stand. The rules, the screens and the brains all ask here."""

from functools import lru_cache

from msgspec import structs

from castle_siege.blueprints import KINDS, TIERS, Blueprint, Kind
from castle_siege.blueprints.specialities import SPECIALITIES, specialities_of
from castle_siege.blueprints.upgrades import Upgrades
from castle_siege.field import PIT_RADIUS, TERRAIN, Cell, around, on_field
from castle_siege.levels.battlefield import Battlefield
from castle_siege.options import SiegeOptions
from castle_siege.state import Building, Castle, State

PRICE_RISE = {"tower": 0.1, "pit": 0.4, "barricade": 0.25, "mine": 0.0}
"""Each one standing adds this share to the price of the next of its sort."""
TOP_TIER_RISE = 0.3
"""Each third-tier tower adds this share to the price of the next of its kind."""
FENCE_SHARE, FENCE_RISE = 0.2, 0.02
"""On open ground a barricade has this share of its price and health, and its price rises by this."""
REFUND = 0.7
REPAIR_SHARE = 0.25
REPAIR_PRICE = 100
"""For the first repair. The second costs twice this, and so on."""


def catalogue(
    options: SiegeOptions, upgrades: Upgrades, battlefield: Battlefield
) -> dict[Kind, tuple[Blueprint, ...]]:
    twist = battlefield.twist

    def tiers(kind: Kind) -> tuple[Blueprint, ...]:
        plain: Blueprint = getattr(options, kind)
        share = FENCE_SHARE if kind == "barricade" and battlefield.open_ground else 1
        craft = upgrades.renown * upgrades.factor("fletching" if plain.weight == "light" else "siegecraft")
        return tuple(
            structs.replace(
                plain,
                price=max(round(plain.price * tier.price * twist.prices * share), 1),
                hp=plain.hp * tier.hp * share * upgrades.renown * upgrades.factor("masonry"),
                damage=plain.damage * tier.power * craft,
                range=plain.range * tier.range * upgrades.factor("lookouts") * twist.range,
            )
            for tier in (TIERS if KINDS[kind].sort == "tower" else TIERS[:1])
        )

    return {kind: tiers(kind) for kind in KINDS}


def stats_at(castle: Castle, kind: Kind, cell: Cell, tier: int = 1, speciality: str = "") -> Blueprint:
    """What a building would be like in that cell: a hill adds range."""
    stats = castle.catalogue[kind][tier - 1]
    if speciality:
        stats = SPECIALITIES[speciality].apply(stats)
    boost = TERRAIN[castle.battlefield.terrain.get(cell, "castle")].range
    return stats if boost == 1 else structs.replace(stats, range=stats.range * boost)


def price(castle: Castle, kind: Kind) -> int:
    sort, layout = KINDS[kind].sort, castle.layout
    standing = {
        "tower": layout.towers,
        "pit": layout.pits,
        "barricade": layout.barricades,
        "mine": layout.mines,
    }
    rise = FENCE_RISE if sort == "barricade" and castle.battlefield.open_ground else PRICE_RISE[sort]
    return round(castle.catalogue[kind][0].price * (1 + rise * len(standing[sort])))


def upgrade_price(castle: Castle, building: Building) -> int | None:
    """None at the top tier."""
    tiers = castle.catalogue[building.kind]
    if building.tier == len(tiers):
        return None
    if not forks(building):
        return tiers[building.tier].price
    alike = sum(each.kind == building.kind and each.tier == len(tiers) for each in castle.buildings.values())
    return round(tiers[building.tier].price * (1 + TOP_TIER_RISE * alike))


def forks(building: Building) -> list[str]:
    """The specialities between which its next upgrade chooses, if it does."""
    return specialities_of(building.kind) if building.tier == len(TIERS) - 1 else []


def repair_price(castle: Castle) -> int:
    return REPAIR_PRICE * (castle.repairs + 1)


def refund(state: State, building: Building) -> int:
    """All of it before the first wave, or while nothing has happened since, so that a slip costs nothing."""
    if state.wave == 0 or state.wave_started_at < building.built_at == state.tick:
        return building.paid
    return int(building.paid * REFUND * building.hp / building.stats.hp)


# Each refusal is a sentence for the player, or "" if there is nothing against it.
NOTHING_HERE = "Nothing stands here."


def kind_refusal(castle: Castle, kind: Kind) -> str:
    first_level, twist = castle.catalogue[kind][0].from_level, castle.battlefield.twist
    if castle.level < first_level:
        return f"Unlocks on level {first_level}."
    return twist.about if kind in twist.bans else ""


def site_refusal(castle: Castle, kind: Kind, cell: Cell) -> str:
    if not on_field(cell):
        return "Build on the field."
    if cell in castle.buildings:
        return "Something stands here already."
    sort, terrain = KINDS[kind].sort, castle.battlefield.terrain[cell]
    if sort not in TERRAIN[terrain].takes:
        return "A mine needs a gold vein." if sort == "mine" else f"A {sort} cannot go on the {terrain}."
    if castle.battlefield.open_ground and cell in _doorways(castle.battlefield):
        return "The gates and the entries must stay clear."
    if sort == "pit" and cell in _too_near(castle.layout.pits):
        return "Pits cannot overlap."
    return ""


@lru_cache(maxsize=8)
def _too_near(pits: tuple[Cell, ...]) -> frozenset[Cell]:
    return frozenset(cell for pit in pits for cell, _ in around(pit, 2 * PIT_RADIUS))


def _doorways(battlefield: Battlefield) -> list[Cell]:
    return battlefield.gate_cells + [battlefield.mouth_cell(entry) for entry in battlefield.entries]


def build_refusal(castle: Castle, kind: Kind, cell: Cell) -> str:
    return (
        kind_refusal(castle, kind) or site_refusal(castle, kind, cell) or _short(castle, price(castle, kind))
    )


def upgrade_refusal(castle: Castle, cell: Cell, speciality: str = "") -> str:
    if cell not in castle.buildings:
        return NOTHING_HERE
    choices = forks(castle.buildings[cell])
    if speciality and speciality not in choices:
        return (
            f"Its specialities are {' and '.join(choices)}." if choices else "This upgrade has no speciality."
        )
    cost = upgrade_price(castle, castle.buildings[cell])
    return "It cannot be upgraded further." if cost is None else _short(castle, cost)


def repair_refusal(castle: Castle) -> str:
    return "The wall is whole." if castle.wall >= castle.max_wall else _short(castle, repair_price(castle))


def _short(castle: Castle, cost: int) -> str:
    return f"You need {cost - castle.gold} more gold." if cost > castle.gold else ""
