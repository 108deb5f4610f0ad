"""Ends this process when a user's code has run for too long, at next to no cost to code that has not.

It counts processor time, so that a busy machine blames no one. Its last words say where the code was.
"""

import faulthandler
import os
import signal
import sys
import threading
import time

POLL_SECONDS = 0.05
ASLEEP_SECONDS = 0.001
"""Code that has used less processor time than this since the last poll is waiting for something."""
PATIENCE = 5
"""A limit allows this many times as much waiting."""
HUNG_SECONDS = 5
TOO_SLOW = "Too slow: "


class Watchdog:
    def __init__(self) -> None:
        self.calls = 0
        """Add one as each call of the user's code begins."""
        self.limit = 0.0
        """The seconds that the running call may use, or 0 between calls."""
        self.slowdown = 1
        """Multiplies the limit, while the code runs under a tracer."""
        self.used = 0.0
        """The seconds that all calls have used. It is sampled, since reading a clock would slow each call."""
        self.last_words: int | None = None
        """Where to write them. None in a process that must not be ended, such as a debugger's."""
        self._started = False

    def start(self) -> None:
        if self.last_words is not None and not self._started:
            self._started = True
            if sys.platform != "win32":
                faulthandler.register(signal.SIGPROF, self.last_words, chain=True)
            threading.Thread(target=self._watch, args=[self.last_words], daemon=True).start()

    def _watch(self, last_words: int) -> None:
        watched, used_before, clock = -1, 0.0, time.process_time()
        while True:
            _put_off_death(last_words)
            time.sleep(POLL_SECONDS)
            earlier, clock = clock, time.process_time()
            limit = self.limit
            if not limit:
                continue
            worked = clock - earlier
            # Polls are counted, not read from a clock, which jumps when a laptop wakes.
            self.used += worked if worked > ASLEEP_SECONDS else POLL_SECONDS / PATIENCE
            if watched != self.calls:
                watched, used_before = self.calls, self.used
            elif self.used - used_before > limit * self.slowdown:
                os.write(last_words, f"{TOO_SLOW}{limit:g}\n".encode())
                faulthandler.dump_traceback(last_words)
                os._exit(1)


def _put_off_death(last_words: int) -> None:
    """A dead man's switch, for a loop in C, which lets no other thread run."""
    if sys.platform == "win32":
        faulthandler.dump_traceback_later(HUNG_SECONDS * PATIENCE, exit=True, file=last_words)
    else:
        signal.setitimer(signal.ITIMER_PROF, HUNG_SECONDS)


WATCHDOG = Watchdog()
