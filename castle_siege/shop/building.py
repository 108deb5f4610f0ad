"""Putting things up and taking them down."""

from castle_siege import shop
from castle_siege.blueprints import KINDS, Kind
from castle_siege.commands import DEFENDER
from castle_siege.field import CENTRE_Y, WALL_X, Cell, centre
from castle_siege.state import Building, Castle, Layout, State
from castle_siege.state.events import refused
from common.sim.game import Event


def build(state: State, kind: Kind, cell: Cell) -> list[Event]:
    castle = state.castle
    if reason := shop.build_refusal(castle, kind, cell):
        return refused(reason)
    cost, stats = shop.price(castle, kind), shop.stats_at(castle, kind, cell)
    castle.gold -= cost
    castle.buildings[cell] = Building(
        kind=kind,
        cell=cell,
        stats=stats,
        hp=stats.hp,
        paid=cost,
        built_at=state.tick,
        targeting=KINDS[kind].targeting,
    )
    survey(castle)
    return [Event("build", DEFENDER, *centre(cell), cost, kind)]


def upgrade(castle: Castle, cell: Cell, speciality: str = "") -> list[Event]:
    if reason := shop.upgrade_refusal(castle, cell, speciality):
        return refused(reason)
    tower = castle.buildings[cell]
    cost = shop.upgrade_price(castle, tower) or 0
    tower.speciality = speciality or next(iter(shop.forks(tower)), "")
    tower.tier += 1
    tower.stats = shop.stats_at(castle, tower.kind, cell, tower.tier, tower.speciality)
    tower.hp = tower.stats.hp
    tower.paid += cost
    castle.gold -= cost
    survey(castle)
    return [Event("upgrade", DEFENDER, *centre(cell), cost, tower.kind)]


def sell(state: State, cell: Cell) -> list[Event]:
    building = state.castle.buildings.get(cell)
    if building is None:
        return refused(shop.NOTHING_HERE)
    gold = shop.refund(state, building)
    state.castle.gold += gold
    remove(state.castle, cell)
    return [Event("sell", DEFENDER, *centre(cell), gold, building.kind)]


def repair(castle: Castle) -> list[Event]:
    if reason := shop.repair_refusal(castle):
        return refused(reason)
    castle.gold -= shop.repair_price(castle)
    castle.repairs += 1
    before, castle.wall = castle.wall, min(castle.wall + shop.REPAIR_SHARE * castle.max_wall, castle.max_wall)
    return [Event("repair", DEFENDER, WALL_X, CENTRE_Y, castle.wall - before)]


def remove(castle: Castle, cell: Cell) -> None:
    del castle.buildings[cell]
    survey(castle)


def survey(castle: Castle) -> None:
    """Brings the layout up to date with the buildings."""

    def cells(sort: str) -> tuple[Cell, ...]:
        return tuple(cell for cell, each in castle.buildings.items() if KINDS[each.kind].sort == sort)

    towers = tuple((cell, castle.buildings[cell].stats) for cell in cells("tower"))
    castle.layout = Layout(
        castle.level, cells("pit"), cells("barricade"), cells("mine"), towers, castle.layout.map
    )
    castle.changes += 1
