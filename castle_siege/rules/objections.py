"""What stands against a command, so that a student's brain is told why nothing happened."""

from collections.abc import Callable
from copy import copy
from functools import partial
from typing import get_args

from msgspec import structs

from castle_siege import commands as cmd
from castle_siege import shop
from castle_siege.army.deeds import task_refusal
from castle_siege.field import COLUMNS, ROWS, WALL_COLUMN, on_field
from castle_siege.hero import shockwave_refusal
from castle_siege.view import View, copy_of
from common.sim.game import Objection


def referee(view: View) -> Callable[[cmd.Command], Objection | None]:
    sightings = {raider: list(seen) for raider, seen in view.sightings.items()}
    specialists = [copy(enemy) for enemy in view.enemies if enemy.talent]
    as_given = structs.replace(
        view, castle=copy_of(view.castle), hero=copy(view.hero), sightings=sightings, enemies=specialists
    )
    return partial(_objection, as_given)


def _objection(view: View, command: cmd.Command) -> Objection | None:
    if reason := _never_allowed(view, command):
        return Objection(reason, illegal=True)
    reason = _refusal(view, command)
    return Objection(reason) if reason else None


def _never_allowed(view: View, command: cmd.Command) -> str:
    seat, kinds = ("attacker", cmd.Attacking) if view.seat == cmd.ATTACKER else ("defender", cmd.Defending)
    if type(command) not in get_args(kinds):
        return f"This brain is the {seat}, who takes: {', '.join(kind.__name__ for kind in get_args(kinds))}."
    match command:
        case cmd.Enter(entry) if entry not in view.entries:
            return f"The open entries on this level are {view.entries}."
        case cmd.Build() | cmd.Upgrade() | cmd.Sell() | cmd.Target() if not on_field(command.cell):
            return f"The cells of the field run from ({WALL_COLUMN}, 0) to ({COLUMNS - 1}, {ROWS - 1})."
    return ""


def _refusal(view: View, command: cmd.Command) -> str:
    match command:
        case cmd.Build(kind, cell):
            return shop.build_refusal(view.castle, kind, cell)
        case cmd.Upgrade(cell, speciality):
            return shop.upgrade_refusal(view.castle, cell, speciality)
        case cmd.Sell(cell) | cmd.Target(cell) if cell not in view.castle.buildings:
            return shop.NOTHING_HERE
        case cmd.Repair():
            return shop.repair_refusal(view.castle)
        case cmd.Shockwave():
            return shockwave_refusal(view.hero, view.tick)
        case cmd.Raid(raider) if raider not in view.sightings:
            return f"No raider has the id {raider}."
        case cmd.Raid(raider, quarry=quarry) if quarry and quarry not in view.sightings[raider]:
            return f"Raider {raider} cannot see its quarry."
        case cmd.Task():
            return task_refusal(
                next((each for each in view.enemies if each.id == command.enemy), None), command
            )
    return ""
