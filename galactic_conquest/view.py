"""All that an empire gets to know. Everyone knows the map; fog hides who holds a hex, and with what."""

from msgspec import Struct

from galactic_conquest.campaign.mission import Goal
from galactic_conquest.position import HIDDEN, Empire, Position
from galactic_conquest.reports import Report
from galactic_conquest.state import State


class View(Struct, frozen=True):
    seat: int
    position: Position
    """As I see it: a hex under the fog has the owner `HIDDEN` and no strength."""
    round: int
    attacked: bool
    """Whether anyone has attacked me yet."""
    reports: tuple[Report, ...]
    """What I saw of my latest actions and the others', oldest first."""
    goal: Goal | None = None
    """In a mission, what the first seat must do."""

    @property
    def me(self) -> Empire:
        return self.position.empires[self.seat]

    @property
    def flag(self) -> int | None:
        """In a mission that is won by holding a hex, that hex."""
        return self.goal.target if self.goal else None

    @property
    def hq(self) -> int:
        return self.position.galaxy.hqs[self.seat]


def view(state: State, seat: int) -> View:
    attacked = state.tallies[seat].times_attacked > 0
    return View(seat, fogged(state.position, seat), state.round, attacked, state.logs[seat], state.goal)


def fogged(position: Position, seat: int) -> Position:
    """Under fog, the others' energy and orders in hand are hidden too, and read 0."""
    if not position.options.fog or not position.empires[seat].alive:
        return position
    owner, strength = bytearray([HIDDEN] * len(position.owner)), bytearray(len(position.owner))
    for here in position.visible_to(seat):
        owner[here], strength[here] = position.owner[here], position.strength[here]
    empires = tuple(
        empire if other == seat else Empire(0, 0, empire.handicap, empire.alive)
        for other, empire in enumerate(position.empires)
    )
    return Position(
        position.galaxy, position.options, bytes(owner), bytes(strength), empires, position.starbases
    )
