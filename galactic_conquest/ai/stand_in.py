"""How a stand-in for a person gets Galactic Conquest wrong."""

from collections.abc import Sequence

from msgspec import structs

from common.sim.dice import Dice
from galactic_conquest import legal
from galactic_conquest.combat import odds
from galactic_conquest.commands import Action, Command, EndTurn, Undo
from galactic_conquest.refusals import refusal
from galactic_conquest.view import View

NOVICE_MISCLICKS = 0.15
"""How often a novice picks a hex next to the one that they mean."""


def wobble(view: View, commands: Sequence[Command], imprecision: float, dice: Dice) -> list[Command]:
    def aimed(command: Command) -> Command:
        if isinstance(command, EndTurn | Undo) or not dice.chance(NOVICE_MISCLICKS * imprecision):
            return command
        beside = dice.choice(view.position.galaxy.neighbours[command.target])
        slip = structs.replace(command, target=beside)
        return command if refusal(view.position, view.seat, slip) else slip

    return [aimed(command) for command in commands]


def blunder(view: View, dice: Dice) -> list[Command]:
    """Any expansion, any reinforcement, any attack that could win, or any move of the largest fleet."""
    position, seat = view.position, view.seat
    if position.options.pace == "realtime" and view.me.orders < view.me.handicap.orders:
        return []  # it is saving its orders, so its slip is to miss the moment
    largest = max(position.fleets_of(seat), key=position.strength.__getitem__, default=None)
    kinds: list[Sequence[Action]] = [
        legal.expansions(position, seat),
        legal.reinforcements(position, seat),
        [attack for attack in legal.attacks(position, seat) if odds(position, seat, attack)],
        [] if largest is None else legal.moves(position, largest),
    ]
    open_kinds = [kind for kind in kinds if kind]
    return [dice.choice(dice.choice(open_kinds)) if open_kinds else EndTurn()]
