"""Lines the roads with one rota of the best towers, from the gates out, whatever is coming."""

from castle_siege import shop
from castle_siege.ai.maps import lane
from castle_siege.commands import Build, Upgrade
from castle_siege.field import around

ROTA = ("ballista", "archer", "pit", "cannon", "frost", "storm", "pit")
BEST = {"archer": "volley", "ballista": "skewer", "cannon": "acid", "frost": "blizzard", "storm": "thunder"}


def decide(view):
    castle = view.castle
    towers = [castle.buildings[cell] for cell, _ in castle.layout.towers]
    weakest = min(towers, key=lambda tower: tower.tier, default=None)
    if len(towers) >= 6 and (weakest.tier == 1 or (weakest.tier == 2 and len(towers) >= 10)):
        upgrade = Upgrade(weakest.cell, BEST[weakest.kind] if weakest.tier == 2 else "")
        return None if shop.upgrade_refusal(castle, weakest.cell) else upgrade
    number = len(castle.buildings)
    kind = ROTA[number % len(ROTA)]
    kind = "archer" if shop.kind_refusal(castle, kind) else kind
    if shop.kind_refusal(castle, kind) or shop.price(castle, kind) > castle.gold:
        return None
    road = list(lane(castle.layout, view.entries[number % len(view.entries)], speed=1.0))[::-1]
    onward = road[3 + number // 2 :] + road
    on_it = [Build(kind, cell) for cell in onward if kind == "pit"]
    beside = [Build(kind, cell) for spot in onward for cell, _ in around(spot, 60) if cell not in road]
    return next((each for each in on_it + beside if not shop.site_refusal(castle, kind, each.cell)), None)
