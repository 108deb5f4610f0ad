"""The inside of a `Worker`: jobs come in on stdin, results go out on stdout, and stderr is the black box."""

import faulthandler
import mmap
import os
import pickle
import signal
import sys
import threading
import time
import traceback
from functools import partial
from typing import IO

from common.lab.workers.worker import NOBODY
from common.sim.games import find_game
from common.user_code.guard import watchdog

HUNG_SECONDS = 5
MAX_MEMORY_BYTES = 2 << 30


def main() -> None:
    jobs, results = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    black_box = os.fdopen(os.dup(2), "w", encoding="utf-8", errors="backslashreplace")
    for stream in (0, 1, 2):  # nothing that a brain reads or prints can reach the real ones
        os.dup2(os.open(os.devnull, os.O_RDWR), stream)
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    faulthandler.enable(black_box)
    try:
        _limit_memory()
        game = find_game(sys.argv[1])
        for name in game.brains:
            game.brain(name)
        threading.Thread(target=_keep_alive, args=[black_box], daemon=True).start()
        _serve(jobs, results, mmap.mmap(black_box.fileno(), 1))
    except BaseException:
        traceback.print_exc(file=black_box)
        black_box.flush()
    finally:
        os._exit(1)  # without waiting for any thread that a brain has started


def _serve(jobs: IO[bytes], results: IO[bytes], suspect: mmap.mmap) -> None:
    """Sends each result with whether this process is fit for another job."""
    result, threads = None, threading.active_count()
    while True:
        pickle.dump((result, threading.active_count() <= threads), results)
        results.flush()
        suspect[0] = NOBODY
        result = pickle.load(jobs).run(partial(suspect.__setitem__, 0))


def _keep_alive(black_box: IO[str]) -> None:
    """A dead man's switch, for code that the watchdog cannot interrupt: a long sleep, or a loop in C."""
    while True:
        if not watchdog().overdue:
            faulthandler.dump_traceback_later(HUNG_SECONDS, exit=True, file=black_box)
        time.sleep(0.5)


def _limit_memory() -> None:
    if sys.platform == "linux":
        import resource

        limits = resource.getrlimit(resource.RLIMIT_DATA)
        if not 0 <= limits[0] <= MAX_MEMORY_BYTES:
            resource.setrlimit(resource.RLIMIT_DATA, (MAX_MEMORY_BYTES, limits[1]))


if __name__ == "__main__":
    watchdog()
    main()
