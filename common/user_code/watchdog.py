"""Interrupts Python code that has run for too long, on any platform, at no cost to code that has not."""

import ctypes
import threading
import time
from collections.abc import Callable
from typing import TypeVar

T = TypeVar("T")

POLL_SECONDS = 0.05
PATIENCE = 5
"""The limit is in processor time, so that a busy machine blames no one. Waiting may last this much longer."""


class TooSlow(BaseException):
    """Raised inside the code that overran. It is no `Exception`, so `except Exception` lets it pass."""


class Watchdog:
    def __init__(self) -> None:
        self.overdue = False
        """True from the first interruption of a call until that call ends."""
        self._call: tuple[int, float] | None = None
        self._lock = threading.Lock()
        threading.Thread(target=self._watch, name="watchdog", daemon=True).start()

    def run(self, work: Callable[[], T], seconds: float) -> T:
        try:
            self._call = threading.get_ident(), seconds
            return work()
        finally:
            self._call = None
            with self._lock:
                _take_delivery()

    def _watch(self) -> None:
        watched, started, waited = None, 0.0, 0.0
        while True:
            time.sleep(POLL_SECONDS)
            with self._lock:
                call = self._call
                if call is None or call is not watched:
                    watched, started, waited, self.overdue = call, time.process_time(), 0.0, False
                    continue
                thread, seconds = call
                waited += POLL_SECONDS  # counted, not read from a clock, which jumps when a laptop wakes
                if min(waited, time.process_time() - started) > seconds or waited > seconds * PATIENCE:
                    self.overdue = True
                    ctypes.pythonapi.PyThreadState_SetAsyncExc(
                        ctypes.c_ulong(thread), ctypes.py_object(TooSlow)
                    )


def _take_delivery() -> None:
    """Entering any function raises an interruption that is on its way, so none can hit the caller later."""
