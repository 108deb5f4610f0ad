"""What stands against a command, so that a student's brain is told why nothing happened."""

from collections.abc import Callable
from functools import partial

from common.sim.game import Objection
from galactic_conquest.commands import Command, EndTurn, Undo, source_of
from galactic_conquest.refusals import refusal
from galactic_conquest.view import View


def referee(view: View) -> Callable[[Command], Objection | None]:
    return partial(_objection, view)


def _objection(view: View, command: Command) -> Objection | None:
    if isinstance(command, EndTurn):
        return None
    if isinstance(command, Undo):
        return Objection("Only a person can undo.", illegal=True)
    hexes = view.position.galaxy.hexes
    if any(here is not None and here not in hexes for here in (source_of(command), command.target)):
        return Objection(f"The hexes of this map are numbered 0 to {len(hexes) - 1}.", illegal=True)
    reason = refusal(view.position, view.seat, command)
    return Objection(reason) if reason else None
