"""Going on from any tick of a recording, and finding where the new run parts from the old."""

from collections.abc import Mapping, Sequence
from typing import Any

from common.sim.brain import AnyBrain
from common.sim.codec import decode
from common.sim.game import Event
from common.sim.match import Match
from common.sim.replay import Order, Replay
from common.sim.replays.playback import Playback


class Rerun(Match[Any]):
    """A live match that shares its past with a recording. With nothing changed, it shares its future too."""

    def __init__(
        self,
        recording: Replay,
        tick: int,
        own_brains: Mapping[str, AnyBrain] | None = None,
        original: Replay | None = None,
    ) -> None:
        """`original` is the run to repeat and compare with, if `recording` is itself a rerun of it."""
        past = Playback(recording, own_brains, explained=range(len(recording.players)))
        past.seek(tick)
        super().__init__(past.game, past.setup, recording.players, own_brains, start=past.keyframe())
        for seat, earlier in zip(self.seats, past.seats, strict=True):
            seat.why = earlier.why
        self.outcome = past.outcome
        self.replay = recording.until(self.tick)
        self.original, self.start = original or recording, self.tick
        self._repeated = -1
        self.repeating = {seat.index for seat in self.seats if seat.brain is None}
        """The seats that repeat their recorded input, until someone takes over."""
        self.first_difference: tuple[int, int] | None = None
        """The tick and seat of the first decision whose commands differ from the original's."""

    def step(self) -> Sequence[Event]:
        tick = self.tick
        recorded = [entry for entry in self.original.entries_at(tick) if isinstance(entry, Order)]
        events: list[Event] = []
        for order in recorded if tick > self._repeated else ():
            if order.seat in self.repeating and self.seats[order.seat].brain is None:
                events += self.send(order.seat, decode(order.command, self.rules.command_type))
        self._repeated = tick  # a tick is tried again after a user's brain has failed in it
        events += super().step()
        if self.first_difference is None and tick < self.original.ticks:
            self._compare(tick, recorded)
        return events

    def _compare(self, tick: int, recorded: Sequence[Order]) -> None:
        assert self.replay
        given = [entry for entry in self.replay.entries_at(tick) if isinstance(entry, Order)]
        for seat in self.seats:
            old, new = ([o.command for o in orders if o.seat == seat.index] for orders in (recorded, given))
            if seat.brain and old != new:
                self.first_difference = tick, seat.index
                return
