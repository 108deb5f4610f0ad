"""Traces a user's brain through a recording, in a process of its own that plays in no match."""

from msgspec import structs

from common.errors import BrainError, InputError
from common.sim.params import Value
from common.sim.replay import Replay
from common.tracing.trace import Trace
from common.user_code.minds import Recaller
from common.user_code.proxies import RemoteRunner
from common.user_code.source import Source
from common.user_code.watchdog import WATCHDOG

TRACING_SLOWDOWN = 8
"""Traced code may take this many times as long."""

NewDefaults = dict[str, tuple[Value, Value]]
"""For each parameter whose default was edited: the old default, and the new."""


class TracingRecaller(Recaller):
    def trace(self, recording: Replay, tick: int, new_defaults: NewDefaults) -> Trace:
        self.past.go_to(recording, tick)
        seat = self.past.seats[self.past.index]
        recorded = seat.player
        edited = {name: new for name, (old, new) in new_defaults.items() if recorded.params.get(name) == old}
        seat.player = structs.replace(recorded, params=recorded.params | edited)
        WATCHDOG.slowdown = TRACING_SLOWDOWN
        trace = self.past.trace(recording, tick)
        WATCHDOG.slowdown = 1
        if seat.player.params == recorded.params | edited:  # unless the recording has just changed them
            seat.player = recorded
        if isinstance(reply := self.replies.get(tick), BrainError):
            trace.error = str(reply)
        return trace

    def find(self, recording: Replay, ticks: range, file: str, lines: range) -> int | None:
        self.past.go_to(recording, ticks.start)
        WATCHDOG.slowdown = TRACING_SLOWDOWN
        found = self.past.find(recording, ticks, file, lines)
        WATCHDOG.slowdown = 1
        return found


class OwnRetracing:
    """What `Retracing` is for a built-in brain. It only goes forward, since a brain cannot forget."""

    def __init__(self, source: Source, recording: Replay, seat: int, new_defaults: NewDefaults) -> None:
        self._runner = RemoteRunner(source, recording.game, recording.setup.seed, seat, TracingRecaller)
        self._seat, self._new_defaults = seat, new_defaults
        self.tick = 0
        self._opened = False

    def trace(self, recording: Replay, tick: int) -> Trace:
        try:
            self._open(recording, until=tick + 1)
            trace: Trace = self._runner.call("trace", recording, tick, self._new_defaults)
        except (BrainError, InputError) as error:
            return Trace(tick, error=str(error))
        return trace

    def find(self, recording: Replay, ticks: range, file: str, lines: range) -> int | None:
        """Raises `BrainError` or `InputError`."""
        self._open(recording, until=ticks.stop)
        found: int | None = self._runner.call("find", recording, ticks, file, lines)
        return found

    def close(self) -> None:
        self._runner.close()

    def _open(self, recording: Replay, until: int) -> None:
        self.tick = until
        if not self._opened:
            self._runner.call("open", recording, self._seat)
            self._opened = True
