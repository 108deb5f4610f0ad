"""How a stand-in for a person gets Turtle Race wrong."""

from collections.abc import Sequence

from common.sim.dice import Dice
from turtle_race.state import Command, Head, Jump
from turtle_race.view import View

NOVICE_MISTIMING = 15.0
"""The most, in ticks, by which a novice presses or lets go of a key too early or too late."""


def wobble(view: View, commands: Sequence[Command], imprecision: float, dice: Dice) -> list[Command]:
    """A mistimed arrow key stops the turtle beside its aim, and a mistimed jump comes early or late."""
    mistimed: list[Command] = []
    for command in commands:
        # The difference of two draws makes small slips common and large ones rare.
        ticks = (dice.random() - dice.random()) * NOVICE_MISTIMING * imprecision
        if isinstance(command, Head):
            mistimed.append(Head(command.x + ticks * view.side_speed, command.pace))
        elif isinstance(command, Jump) and command.over is not None:
            mistimed.append(Jump(command.over + ticks * view.velocity[1]))
        else:
            mistimed.append(command)
    return mistimed


def blunder(view: View, dice: Dice) -> list[Command]:
    """Runs straight on, goes back to the middle, or chases any pickup in sight."""
    left, right = view.lane(view.y)
    ahead = [pickup.x for pickup in view.eggs + view.berries if pickup.y < view.y]
    return [Head(dice.choice([view.x, (left + right) / 2, *ahead]))]
