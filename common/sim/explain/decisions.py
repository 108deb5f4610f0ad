"""The decisions of a recorded match, each with what the seat saw, why it chose, and what it sent."""

from bisect import bisect_left
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from typing import Any, Generic, TypeVar

from msgspec import DecodeError, Struct

from common.errors import BrainError
from common.sim.brain import AnyBrain
from common.sim.codec import decode, encode
from common.sim.player import Player
from common.sim.replay import Order, Replay, by_tick
from common.sim.replays.playback import Playback
from common.sim.stand_ins import SKILLS
from common.sim.why import Why

V = TypeVar("V")


class Decision(Struct, Generic[V], frozen=True):
    tick: int
    seat: int
    view: V
    commands: list[Any]
    """As recorded."""
    lands: int
    """The tick on which the commands took effect: later than `tick` for a long thought or a stand-in."""
    why: Why | None
    """None for a person, for a user's brain that is not loaded, and if the brain decides otherwise today."""


def decision_ticks(replay: Replay, seat: int) -> list[int]:
    """When the seat's brain decided, or the person in it gave a command."""
    thought = {moment.tick for moment in replay.decisions if moment.seat == seat}
    sent = {e.tick for e in replay.log if isinstance(e, Order) and e.seat == seat and not e.decided}
    return sorted(tick for tick in thought | sent if tick < replay.ticks)


def lateness_of(player: Player) -> int:
    skill = SKILLS.get(player.stand_in)
    return skill.lateness if skill else 0


def decisions_of(
    replay: Replay,
    seat: int,
    own_brains: Mapping[str, AnyBrain] | None = None,
    start: int = 0,
    end: int | None = None,
) -> Iterator[Decision[Any]]:
    """Those from tick `start` up to, but not including, `end`. The brain thinks each through again."""
    ticks = decision_ticks(replay, seat)
    witness = _Witness(replay, own_brains, explained=[seat])
    first, last = bisect_left(ticks, start), len(ticks) if end is None else bisect_left(ticks, end)
    for place in range(first, last):
        if place == first:
            witness.seek(ticks[place])
        while witness.tick < ticks[place]:
            witness.step()
        following = ticks[place + 1] if place + 1 < len(ticks) else replay.ticks
        yield witness.decision(seat, following)


class _Witness(Playback):
    """A playback that stops to look at the instant at which a seat decides."""

    _looking_at: int | None = None
    _batches: Sequence[tuple[int, Sequence[Any]]] = ()
    """The commands that the brain gives today, with the tick on which they land."""

    def decision(self, index: int, following: int) -> Decision[Any]:
        """Plays this tick. `following` is the tick of the seat's next decision."""
        tick, seat = self.tick, self.seats[index]
        self._view = self.rules.view(self.state, index)
        self._looking_at, self._batches = index, []
        self.step()
        self._looking_at = None

        lateness = lateness_of(seat.player)
        orders = self._orders(index, tick + lateness, following + lateness)
        lands = orders[0].tick if orders else tick + lateness
        commands = []
        for order in orders:
            with suppress(DecodeError):  # a command that today's rules lack
                commands.append(decode(order.command, self.rules.command_type))

        why = seat.why if seat.why and seat.why.tick == tick else None
        return Decision(tick, index, self._view, commands, lands, why if self._agrees(orders) else None)

    def _think_along(self, recorded: Sequence[Order]) -> None:
        if self._looking_at is None:
            return super()._think_along(recorded)
        seat = self.seats[self._looking_at]
        if not seat.player.is_human:  # a brain looks after the people's commands of this tick
            self._view = self.rules.view(self.state, seat.index)
        if seat.brain and seat.next_decision <= self.tick:
            waiting = len(seat.pending)
            try:
                self._give_turn(seat)
                seat.finish_thought()
            except BrainError:
                seat.skip(self.tick)
            self._batches = seat.pending[waiting:]
        return super()._think_along(recorded)

    def _agrees(self, orders: Sequence[Order]) -> bool:
        """Commands that were still on their way when the recording ended cannot be compared."""
        landed = [batch for lands, batch in self._batches if lands < self.recording.ticks]
        return [encode(command) for batch in landed for command in batch] == [o.command for o in orders]

    def _orders(self, seat: int, start: int, end: int) -> list[Order]:
        log = self.recording.log
        entries = log[bisect_left(log, start, key=by_tick) : bisect_left(log, end, key=by_tick)]
        return [entry for entry in entries if isinstance(entry, Order) and entry.seat == seat]
