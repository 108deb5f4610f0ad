"""A match: the position, and what the clock keeps beside it."""

from msgspec import Struct

from common.sim.dice import Dice
from common.sim.game import TICKS_PER_SECOND, Outcome
from galactic_conquest.campaign.mission import Goal
from galactic_conquest.commands import Action
from galactic_conquest.galaxy import Hex
from galactic_conquest.position import Position
from galactic_conquest.reports import Report

LOG_LENGTH = 8


class Tally(Struct):
    """What one empire has done so far."""

    expansions: int = 0
    reinforcements: int = 0
    moves: int = 0
    attacks: int = 0
    captures: int = 0
    hexes_lost: int = 0
    times_attacked: int = 0
    payments: int = 0
    payments_at_cap: int = 0
    out_in_round: int = 0
    starbases: int = 0
    cuts: int = 0
    """Captures that cut a rival's supply."""
    rounds_held: int = 0
    """The rounds that it has ended with a mission's marked hex held and in supply."""


class Blow(Struct, frozen=True):
    """A capture, and what it cost the loser."""

    round: int
    target: Hex
    destroyed: int
    """The strength that did not get away."""
    cut_off: int
    """In hexes."""

    @property
    def weight(self) -> int:
        return self.destroyed + 2 * self.cut_off


class Takeback(Struct, frozen=True):
    """What an undo restores."""

    position: Position
    tally: Tally
    logs: tuple[tuple[Report, ...], ...]


class State(Struct):
    position: Position
    dice: list[Dice]
    """A stream for each empire, so that a battle under the fog changes no one else's luck."""
    first: int
    """In turns, who opens each round. In real time, whose order goes first when two share a tick."""
    turn: int | None
    """Whose turn it is; None in real time."""
    people: list[bool]
    """For each seat, whether a person is in it."""
    queued: list[list[Action]]
    """In real time, each empire's orders for the coming tick."""
    tallies: list[Tally]
    territory: list[tuple[int, ...]]
    """The hexes of each empire: at the start, after each round, and at the end."""
    logs: tuple[tuple[Report, ...], ...]
    """For each empire, the latest actions and knockouts as it saw them, oldest first."""
    round: int = 1
    clock: int = 0
    """Ticks since the round began; in turns, since the last order."""
    takebacks: list[Takeback] = []
    outcome: Outcome | None = None
    first_big_loser: int | None = None
    """Under rules with supply, who lost the first battle in which both fleets were big."""
    goal: Goal | None = None
    """Of a mission."""
    blows: dict[int, Blow] = {}
    """Under rules with supply, each empire's heaviest, for the result screen."""

    @property
    def round_ticks(self) -> int:
        return self.position.options.round_seconds * TICKS_PER_SECOND

    def recharge_ticks(self, seat: int) -> int:
        """In real time an order arrives whenever `clock` is a multiple of this."""
        return self.round_ticks // self.position.empires[seat].handicap.orders

    def can_undo(self, seat: int) -> bool:
        return self.turn == seat and bool(self.takebacks)
