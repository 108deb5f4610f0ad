"""Plays a recording up to one seat's decision, and makes that decision again under the tracer."""

import sys
from collections.abc import Callable, Mapping, Sequence
from typing import Any

from msgspec import ValidationError, convert

from common.sim.brain import AnyBrain, params_of
from common.sim.codec import encode
from common.sim.player import Player
from common.sim.replay import Order, Replay
from common.sim.replays.playback import Playback
from common.sim.seat import Seat
from common.tracing.recorder import Code, Recorder, TraceFunction, Tripwire
from common.tracing.trace import Trace
from common.tracing.values import brief
from common.turns import TURNS


class Retracing(Playback):
    def __init__(
        self,
        recording: Replay,
        seat: int,
        own: AnyBrain | None = None,
        own_files: Callable[[], Mapping[str, str]] = dict,
    ) -> None:
        """With `own`, a user's brain thinks in the seat, whichever brain had it in the recording."""
        self.index, self._own = seat, own
        self._code = Code(recording.game, own_files)
        self._tracer: TraceFunction | None = None
        self._given: list[Any] | None = None
        self._decision_ticks: set[int] | None = None
        super().__init__(recording, explained=[seat])

    def trace(self, recording: Replay, tick: int) -> Trace:
        """`recording` may have grown since the last call. For a user's brain, `tick` must not go back."""
        self.go_to(recording, tick)
        recorder = Recorder(tick, self._code)
        self._step_with(recorder)
        trace = recorder.finish()
        if self._given is not None:
            trace.commands = list(map(brief, self._given))
            trace.otherwise = self._differs(tick, self._given)
        return trace

    def find(self, recording: Replay, ticks: range, file: str, lines: range) -> int | None:
        """The first of these ticks with a decision in which any of these lines runs."""
        self.go_to(recording, ticks.start)
        while self.tick < min(ticks.stop, recording.ticks):
            tripwire = Tripwire(file, lines, self._code)
            self._step_with(tripwire)
            if tripwire.tripped:
                return self.tick - 1
        return None

    def go_to(self, recording: Replay, tick: int) -> None:
        self.recording, self.outcome = recording, None
        self._decision_ticks = {moment.tick for moment in recording.decisions if moment.seat == self.index}
        keyframe = recording.keyframe_before(tick)
        # A built-in brain's memory is in the keyframes. A user's has to be shown every view.
        if self._own is None and not keyframe.tick <= self.tick <= tick:
            self._restore(keyframe)
        while self.tick < min(tick, recording.ticks):
            TURNS.give_way()
            self.step()

    def _step_with(self, tracer: TraceFunction) -> None:
        TURNS.give_way()
        self._tracer, self._given = tracer, None
        try:
            self.step()
        finally:
            self._tracer = None

    def _differs(self, tick: int, given: list[Any]) -> bool:
        seat = self.seats[self.index]
        lands = tick + (seat.brain.think_ticks if seat.brain else 0)
        if lands >= self.recording.ticks or seat.player.stand_in:
            return False
        orders = [entry for entry in self.recording.entries_at(lands) if isinstance(entry, Order)]
        return [order.command for order in orders if order.seat == seat.index] != list(map(encode, given))

    def _seat(self, index: int, player: Player) -> Seat:
        brain = self.brain_for(player) if index == self.index else None
        return Seat(index, self.game.roles[index], self.setup.seed, player, brain)

    def brain_for(self, player: Player) -> AnyBrain | None:
        if self._own is None or player.is_human:
            return super().brain_for(player)
        try:
            convert(player.params, params_of(self._own))
        except ValidationError:  # those were another brain's values
            return None
        return self._own

    def _think_along(self, recorded: Sequence[Order]) -> None:
        """Edited code may ask to hurry at other times, but it is traced at the recorded decisions."""
        seat, ticks = self.seats[self.index], self._decision_ticks
        if ticks is not None and self.tick in ticks:
            seat.finish_thought()
            seat.next_decision = self.tick
        elif (
            ticks is not None
            and seat.next_decision <= self.tick
            and self.rules.may_act(self.state, seat.index)
        ):
            seat.next_decision = self.tick + 1
        super()._think_along(recorded)

    def _give_turn(self, seat: Seat) -> None:
        if self._tracer is None:
            super()._give_turn(seat)
            return
        waiting, earlier = len(seat.pending), sys.gettrace()
        sys.settrace(self._tracer)
        try:
            super()._give_turn(seat)
            seat.finish_thought()
        finally:
            sys.settrace(earlier)
        self._given = [command for _, batch in seat.pending[waiting:] for command in batch]
