"""Gets traces on a thread, so that the window never waits for one."""

from concurrent.futures import Future, ThreadPoolExecutor, wait

from msgspec import Struct

from common.errors import BrainError, InputError
from common.sim.replay import Replay
from common.tracing.retracing import Retracing
from common.tracing.trace import Trace
from common.turns import TURNS
from common.ui.code.subject import Subject
from common.user_code.declarations import MAX_THINK_TICKS
from common.user_code.tracer import OwnRetracing

TRACES_KEPT = 30
TICKS_PER_LOOK = 600


class Hunt(Struct):
    """The looking for the next decision at which a statement runs."""

    file: str
    lines: range
    tick: int
    """How far it has looked."""
    found: int | None = None
    error: str = ""
    plays_on: bool = False
    """It has come to the end of the recording, and set the match going."""


class Traces:
    """Of one subject."""

    def __init__(self, subject: Subject) -> None:
        self.subject = subject
        self.ready: dict[int, Trace] = {}
        self._thread = ThreadPoolExecutor(1)
        self._job: Future[None] | None = None
        self._retracing: Retracing | OwnRetracing | None = None
        self._spoilt = False

    @property
    def busy(self) -> bool:
        if self._job and self._job.done():
            job, self._job = self._job, None
            job.result()
        return self._job is not None

    def wait(self) -> None:
        TURNS.hand_over()
        wait([self._job] if self._job else [])

    def ask(self, tick: int) -> None:
        """Does nothing while it is busy, so ask until the trace is in `ready`."""
        if not self.busy and tick not in self.ready:
            recording = self._recording_until(tick + 1, tick + 1 + MAX_THINK_TICKS)
            retracing = self._retracing_from(recording, tick)
            # A brain that failed stopped its match in the middle of a tick, whose end is not recorded yet.
            self._spoilt = tick >= self.subject.recording.ticks
            self._job = self._thread.submit(self._trace, retracing, recording, tick)

    def hunt(self, hunt: Hunt) -> None:
        """Looks through another stretch of the recording."""
        if not self.busy and hunt.found is None and hunt.tick < self.subject.recording.ticks:
            recording = self._recording_until(0, hunt.tick + TICKS_PER_LOOK)
            self._job = self._thread.submit(
                _look, self._retracing_from(recording, hunt.tick), recording, hunt
            )

    def close(self) -> None:
        self._drop_retracing()
        self._thread.shutdown(wait=False)

    def _recording_until(self, least: int, most: int) -> Replay:
        """A copy, since the match may go on."""
        recording = self.subject.recording
        return recording.until(max(least, min(most, recording.ticks)))

    def _retracing_from(self, recording: Replay, tick: int) -> Retracing | OwnRetracing:
        subject = self.subject
        if self._spoilt or (isinstance(self._retracing, OwnRetracing) and self._retracing.tick > tick):
            self._drop_retracing()
        if self._retracing is None and subject.own:
            self._retracing = OwnRetracing(subject.own.source, recording, subject.seat, subject.new_defaults)
        self._retracing = self._retracing or Retracing(recording, subject.seat)
        return self._retracing

    def _drop_retracing(self) -> None:
        if isinstance(self._retracing, OwnRetracing):
            self._retracing.close()
        self._retracing, self._spoilt = None, False

    def _trace(self, retracing: Retracing | OwnRetracing, recording: Replay, tick: int) -> None:
        trace = retracing.trace(recording, tick)
        trace.otherwise &= not self._spoilt
        self.ready = dict([*self.ready.items(), (tick, trace)][-TRACES_KEPT:])


def _look(retracing: Retracing | OwnRetracing, recording: Replay, hunt: Hunt) -> None:
    try:
        hunt.found = retracing.find(recording, range(hunt.tick, recording.ticks), hunt.file, hunt.lines)
    except (BrainError, InputError) as error:
        hunt.error = str(error)
    hunt.tick = recording.ticks
