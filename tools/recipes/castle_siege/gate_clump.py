"""Heaps towers round the gates, and never looks at the roads."""

from castle_siege import shop
from castle_siege.commands import Build, MoveHero, Upgrade
from castle_siege.field import CELLS

ROTA = ("ballista", "archer", "cannon", "ballista", "archer", "frost", "storm")


def decide(view):
    castle, hero = view.castle, view.hero
    striking = next((enemy for enemy in view.enemies if enemy.halted and enemy.x < 160), None)
    if hero and striking and abs(hero.goal[1] - striking.y) + abs(hero.goal[0] - striking.x) > 45:
        return MoveHero(striking.x + 20, striking.y)
    towers = [castle.buildings[cell] for cell, _ in castle.layout.towers]
    gates = castle.battlefield.gates
    if len(towers) >= 3:
        for row in gates:
            if not shop.build_refusal(castle, "pit", (5, row)):
                return Build("pit", (5, row))
    weakest = min(towers, key=lambda tower: tower.tier, default=None)
    if len(towers) >= 6 and (weakest.tier == 1 or (weakest.tier == 2 and len(towers) >= 12)):
        return None if shop.upgrade_refusal(castle, weakest.cell) else Upgrade(weakest.cell)
    kind = ROTA[len(towers) % len(ROTA)]
    kind = "archer" if shop.kind_refusal(castle, kind) else kind
    if shop.kind_refusal(castle, kind) or shop.price(castle, kind) > castle.gold:
        return None
    row = gates[len(towers) % len(gates)]
    sites = [cell for cell in CELLS if not shop.site_refusal(castle, kind, cell)]
    return Build(kind, min(sites, key=lambda cell: abs(cell[0] - 5) + abs(cell[1] - row)))
