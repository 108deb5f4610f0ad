"""A clean process that holds one object. Whatever a user's code does there, it harms nothing else.

Calls go down one pipe and replies come up another. Whatever else comes up is the process's last words.
"""

import faulthandler
import gc
import os
import pickle
import signal
import subprocess
import sys
import threading
import traceback
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import IO, Any, ClassVar, NoReturn

import common
from common.errors import BrainError, InputError
from common.user_code.watchdog import WATCHDOG

REPLY = b"\0"
MAX_MEMORY_BYTES = 2 << 30
START = "from common.user_code.process import serve_parent; serve_parent()"
ENVIRONMENT = {
    "PYTHONHASHSEED": "0",  # sets of words come out in the same order in every process
    "OPENBLAS_NUM_THREADS": "1",  # each process has one core
    "PYTHONPATH": os.pathsep.join(
        filter(None, [str(Path(common.__file__).parent.parent), os.environ.get("PYTHONPATH")])
    ),
}


class ProcessEndedError(Exception):
    """The message is the process's last words: a traceback, or nothing."""


class Process:
    may_fork: ClassVar[bool] = False
    """True in a worker, which has no window, no threads and no user's code, so a copy of it is clean."""
    debugging: ClassVar[bool] = False
    """True when an editor runs the user's file. Their code then stays here, where its debugger is."""

    def __init__(self, make: Callable[[], object]) -> None:
        """`make` gives the object. It runs in the new process, and nothing waits for it until a call."""
        self._lock = threading.Lock()
        self._closed = False
        self._spawned: subprocess.Popen[bytes] | None = None
        if Process.debugging:
            self._here, self._closed = make(), True
        elif Process.may_fork and sys.platform != "win32":
            self._fork(make)
        else:
            self._spawn(make)

    def call(self, method: str, *arguments: object) -> Any:
        """Calls a method of the object, and waits for what it returns or raises."""
        if Process.debugging:
            return getattr(self._here, method)(*arguments)
        self._send((method, arguments))
        result, error = self._receive()
        if error:
            raise error
        return result

    def close(self) -> None:
        """Ends the process at once. Any thread may call it, even during a call."""
        with self._lock:
            if self._closed:
                return
            self._closed = True
            if sys.platform != "win32":
                with suppress(OSError):  # a spawned one leads a group, with all that it has started
                    (os.killpg if self._spawned else os.kill)(self._id, signal.SIGKILL)
            if self._spawned:
                self._spawned.kill()
                self._spawned.wait()
            else:
                os.waitpid(self._id, 0)
            with suppress(OSError), self._calls, self._replies:
                pass  # leaving the block closes the pipes

    def _spawn(self, make: Callable[[], object]) -> None:
        # multiprocessing would run the user's main script again, and its fork server needs a temp folder.
        self._spawned = subprocess.Popen(
            # -P keeps the current folder, and a file named random.py in it, off the import path.
            [sys.executable, "-P", "-c", START],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            env=os.environ | ENVIRONMENT,
            start_new_session=True,
        )
        assert self._spawned.stdin and self._spawned.stdout
        self._id, self._calls, self._replies = self._spawned.pid, self._spawned.stdin, self._spawned.stdout
        self._send(make)

    def _fork(self, make: Callable[[], object]) -> None:
        assert sys.platform != "win32"
        (their_calls, my_calls), (my_replies, their_replies) = os.pipe(), os.pipe()
        self._id = os.fork()
        if self._id == 0:
            Process.may_fork = False
            gc.freeze()  # collecting would touch, and so copy, all the memory that it shares
            os.close(my_calls)
            os.close(my_replies)
            _serve(os.fdopen(their_calls, "rb"), os.fdopen(their_replies, "wb"), make)
        os.close(their_calls)
        os.close(their_replies)
        self._calls, self._replies = os.fdopen(my_calls, "wb"), os.fdopen(my_replies, "rb")

    def _send(self, message: object) -> None:
        content = pickle.dumps(message)
        with suppress(OSError, ValueError):  # it has ended, and the reply will say how
            self._calls.write(content)
            self._calls.flush()

    def _receive(self) -> Any:
        words = bytearray()
        with suppress(EOFError, OSError, ValueError, pickle.UnpicklingError):
            while byte := self._replies.read(1):
                if byte == REPLY:
                    return pickle.load(self._replies)
                words += byte
        self.close()
        raise ProcessEndedError(words.decode(errors="replace"))


def serve_parent() -> NoReturn:
    calls, replies = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    for stream in (0, 1, 2):  # nothing that a brain reads or prints can reach the pipes
        os.dup2(os.open(os.devnull, os.O_RDWR), stream)
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    _limit_memory()
    _serve(calls, replies, lambda: pickle.load(calls)())


def _serve(calls: IO[bytes], replies: IO[bytes], make: Callable[[], object]) -> NoReturn:
    try:
        WATCHDOG.last_words = replies.fileno()
        faulthandler.enable(replies.fileno())
        held = make()
        while True:
            method, arguments = pickle.load(calls)
            try:
                reply = pickle.dumps((getattr(held, method)(*arguments), None))
            except (InputError, BrainError) as error:
                reply = pickle.dumps((None, error))
            replies.write(REPLY + reply)
            replies.flush()
    except BaseException:
        os.write(replies.fileno(), traceback.format_exc().encode(errors="backslashreplace"))
    finally:
        os._exit(1)  # without waiting for any thread that a brain has started


def _limit_memory() -> None:
    if sys.platform == "linux":
        import resource

        limits = resource.getrlimit(resource.RLIMIT_DATA)
        if not 0 <= limits[0] <= MAX_MEMORY_BYTES:
            resource.setrlimit(resource.RLIMIT_DATA, (MAX_MEMORY_BYTES, limits[1]))
