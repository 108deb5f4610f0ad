"""How a stand-in for a person gets Castle Siege wrong."""

from collections.abc import Sequence

from castle_siege import shop
from castle_siege.ai.maps import lane
from castle_siege.blueprints import KINDS
from castle_siege.commands import Build, Command, MoveHero, Upgrade
from castle_siege.field import CELL, HEIGHT, WALL_X, WIDTH, around, cell_at, centre
from castle_siege.view import View
from common.sim.dice import Dice

NOVICE_WOBBLE = 2.0 * CELL
"""The most, in px, by which a novice misses the spot that they mean."""
PLAUSIBLE_GAP = 3.0 * CELL
"""Even a careless player builds this near to where enemies walk."""


def wobble(view: View, commands: Sequence[Command], imprecision: float, dice: Dice) -> list[Command]:
    def slipped(x: float, y: float) -> tuple[float, float]:
        # The difference of two draws makes small slips common and large ones rare.
        dx, dy = (NOVICE_WOBBLE * imprecision * (dice.random() - dice.random()) for _ in "xy")
        return x + dx, y + dy

    def shaky(command: Command) -> Command:
        if isinstance(command, MoveHero):
            return MoveHero(*slipped(command.x, command.y))
        if isinstance(command, Build):
            return Build(command.kind, cell_at(*slipped(*centre(command.cell))))
        return command

    return [shaky(command) for command in commands[:1]]  # a person does one thing at a time


def blunder(view: View, dice: Dice) -> list[Command]:
    """Hesitates, sends the hero anywhere, builds anything near the road, or upgrades any tower."""
    castle = view.castle
    kinds = [kind for kind in KINDS if not shop.kind_refusal(castle, kind)]
    walked = list(lane(castle.layout, dice.choice(view.entries), speed=1.0))
    cell, _ = dice.choice(around(dice.choice(walked), PLAUSIBLE_GAP))
    options: list[list[Command]] = [
        [],
        [MoveHero(dice.between(WALL_X, WIDTH), dice.between(0, HEIGHT))],
        [Build(dice.choice(kinds), cell)] if kinds else [],
        [Upgrade(dice.choice(castle.layout.towers)[0])] if castle.layout.towers else [],
    ]
    return dice.choice(options)
