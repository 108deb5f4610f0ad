"""A process that runs jobs, and that a user's code can hang or crash without harming anything else.

It shares a small file with its parent, like an aircraft's black box: the first byte is the seat whose code
ran last, and the rest is the traceback at the moment of death.
"""

import os
import pickle
import re
import signal
import subprocess
import sys
import tempfile
import threading
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any, TypeVar

import common
from common.errors import printable
from common.lab.workers.job import Job

R = TypeVar("R")

NOBODY = 255
ENVIRONMENT = {
    "PYTHONHASHSEED": "0",  # sets of words come out in the same order in every worker
    "OPENBLAS_NUM_THREADS": "1",  # each worker has one core
    "PYTHONPATH": os.pathsep.join(
        filter(None, [str(Path(common.__file__).parent.parent), os.environ.get("PYTHONPATH")])
    ),
}


class Worker:
    def __init__(self, game: str) -> None:
        self._game = game
        self._lock = threading.Lock()
        self._closed = self._ready = False
        self._start()

    def wait_until_ready(self) -> None:
        if not self._ready:
            try:
                _, self._ready = self._receive()
            except EOFError:
                raise RuntimeError(f"A worker could not start:\n{self._read_black_box()[1]}") from None

    def run(self, job: Job[R]) -> R:
        while True:
            self.wait_until_ready()
            try:
                assert self._process.stdin
                pickle.dump(job, self._process.stdin)
                self._process.stdin.flush()
                result: R
                result, fit = self._receive()
                if not fit:  # a brain has left a thread running
                    self._restart()
                return result
            except (EOFError, OSError, pickle.UnpicklingError):
                seat, trace = self._read_black_box()
                if seat == NOBODY or not job.runs_code:
                    raise RuntimeError(f"A worker ended unexpectedly:\n{trace}") from None
                job = job.after_crash(seat, partial(_explain, trace))
                self._restart()

    def close(self) -> None:
        """Ends the process at once. Any thread may call it, even during `run`."""
        with self._lock:
            if not self._closed:
                self._closed = True
                self._stop()

    def _start(self) -> None:
        self._ready = False
        self._black_box = tempfile.TemporaryFile(buffering=0)  # noqa: SIM115 (closed by _stop)
        self._black_box.write(bytes([NOBODY]))
        self._process = subprocess.Popen(
            # -P keeps the current folder, and an entry named random.py in it, off the import path.
            [sys.executable, "-P", "-m", "common.lab.workers.worker_main", self._game],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=self._black_box,
            env=os.environ | ENVIRONMENT,
            start_new_session=True,
        )

    def _restart(self) -> None:
        with self._lock:
            if not self._closed:
                self._stop()
                self._start()

    def _stop(self) -> None:
        if sys.platform != "win32":
            with suppress(OSError):  # the whole group, with any process that a brain has started
                os.killpg(self._process.pid, signal.SIGKILL)
        self._process.kill()
        with suppress(OSError), self._black_box, self._process:
            pass  # leaving the block closes the pipes and waits for the process

    def _receive(self) -> Any:
        assert self._process.stdout
        return pickle.load(self._process.stdout)

    def _read_black_box(self) -> tuple[int, str]:
        self._black_box.seek(0)
        content = self._black_box.read(100_000)
        return content[0], content[1:].decode(errors="replace")


def _explain(trace: str, path: str) -> str:
    # faulthandler writes each character that is not ASCII as an escape.
    shown = path.encode("ascii", "backslashreplace").decode()
    line = re.search(rf'File "{re.escape(shown)}", line (\d+)', trace)
    place = f"{path}, line {line[1]}" if line else path
    if trace.startswith("Timeout"):
        return f"{place}: it hung, and its process had to be stopped. Is this an endless loop or wait?"
    if trace.startswith("Traceback"):
        return f"{place}: the match could not go on: {printable(trace.strip().splitlines()[-1], 300)}"
    return f"{place}: it ended the process that it ran in. To do nothing, return []."
