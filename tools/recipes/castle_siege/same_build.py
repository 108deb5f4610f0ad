"""The same block of towers in the middle of every map, with pits on whatever road is there."""

from castle_siege import shop
from castle_siege.commands import Build, Upgrade
from castle_siege.field import CELLS

ROTA = ("ballista", "archer", "archer", "ballista", "cannon", "frost", "storm")
SITES = sorted(CELLS, key=lambda cell: abs(cell[0] - 14) + abs(cell[1] - 6))


def decide(view):
    castle = view.castle
    towers = [castle.buildings[cell] for cell, _ in castle.layout.towers]
    weakest = min(towers, key=lambda tower: tower.tier, default=None)
    if len(towers) >= 6 and (weakest.tier == 1 or (weakest.tier == 2 and len(towers) >= 12)):
        return None if shop.upgrade_refusal(castle, weakest.cell) else Upgrade(weakest.cell)
    if len(towers) > 3 * (1 + len(castle.layout.pits)) and not shop.kind_refusal(castle, "pit"):
        for cell in SITES[:100]:
            if castle.battlefield.terrain[cell] == "road" and not shop.build_refusal(castle, "pit", cell):
                return Build("pit", cell)
    kind = ROTA[len(towers) % len(ROTA)]
    kind = "archer" if shop.kind_refusal(castle, kind) else kind
    if shop.kind_refusal(castle, kind) or shop.price(castle, kind) > castle.gold:
        return None
    return Build(kind, next(cell for cell in SITES if not shop.site_refusal(castle, kind, cell)))
