"""Runs to the next decision at which a line runs: through the recording, and then on through the match."""

from collections.abc import Callable
from typing import Protocol

from common.ui.code.traces import Hunt, Traces
from common.ui.session.session import Session

LAG_TICKS = 20
"""While the match runs, it looks again once this much more has been recorded."""


class Clock(Protocol):
    frozen: bool

    def seek(self, tick: int) -> None: ...

    def return_to_match(self) -> None: ...

    def slow_down(self) -> None: ...


def go_on(hunt: Hunt, traces: Traces, session: Session, clock: Clock, say: Callable[[str], None]) -> bool:
    """Call it each frame, until it returns False."""
    if traces.busy:
        return True
    if hunt.found is not None:
        clock.seek(hunt.found + 1)  # the first tick at which that decision is on show
        return False
    is_over = session.match is None or bool(session.match.outcome)
    is_growing = not (is_over or clock.frozen or session.waiting)
    if not hunt.error and hunt.tick < session.replay.ticks - LAG_TICKS * is_growing:
        traces.hunt(hunt)
    elif hunt.error or is_over:
        say(hunt.error or f"Line {hunt.lines.start} does not run again in this match.")
        return False
    elif not hunt.plays_on:
        hunt.plays_on = True
        if session.playback:
            clock.return_to_match()
        clock.frozen = False
    return True
