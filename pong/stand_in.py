"""How a stand-in for a person gets Pong wrong."""

from collections.abc import Sequence

from common.sim.dice import Dice
from pong.state import HEIGHT, Aim
from pong.view import View

NOVICE_WOBBLE = 60.0
"""The most, in px, by which a novice's hand misses the height that they mean."""


def wobble(view: View, aims: Sequence[Aim], imprecision: float, dice: Dice) -> list[Aim]:
    # The difference of two draws makes small slips common and large ones rare.
    slips = [(dice.random() - dice.random()) * NOVICE_WOBBLE * imprecision for _ in aims]
    return [
        Aim(aim.y + slip, swing=aim.swing, brush=aim.brush) for aim, slip in zip(aims, slips, strict=True)
    ]


def blunder(view: View, dice: Dice) -> list[Aim]:
    """Freezes, goes back to the centre, or chases the ball where it is now."""
    return [Aim(dice.choice([view.y, HEIGHT / 2, view.ball.y if view.ball else view.y]))]
