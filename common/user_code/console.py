"""What a user's code finds in place of a terminal: its prints are kept, and nothing waits for a keyboard."""

import io
import sys
from typing import Any, NoReturn

from common.errors import printable
from common.user_code.mistakes import MistakeError

MAX_BYTES = 4000


class Printout(io.RawIOBase):
    """Keeps the end of what has been printed."""

    content = b""
    written = 0
    """The bytes printed in all."""

    def writable(self) -> bool:
        return True

    def write(self, content: Any, /) -> int:
        self.content = (self.content + bytes(content))[-MAX_BYTES:]
        self.written += len(content)
        return len(content)

    def fileno(self) -> int:
        return 1

    def close(self) -> None:
        """It stays open, even if a brain closes or replaces `sys.stdout`."""

    def peek(self, since: int = 0) -> str:
        """What has been printed since `written` had that value, made safe to show."""
        start = max(len(self.content) - (self.written - since), 0)
        lines = self.content[start:].decode(errors="replace").expandtabs(4).splitlines()
        return "\n".join(printable(line, 200) for line in lines)

    def take(self) -> str:
        text, self.content = self.peek(), b""
        return text


class NoKeyboard(io.TextIOWrapper):
    def read(self, size: int | None = -1, /) -> NoReturn:
        raise MistakeError("a brain cannot wait for input(). All that it knows comes from its view.")

    readline = read


PRINTOUT = Printout()


def take_over_console() -> None:
    sys.stdin = NoKeyboard(io.BytesIO(), encoding="utf-8")
    sys.stdout = sys.stderr = io.TextIOWrapper(
        PRINTOUT,
        encoding="utf-8",
        errors="backslashreplace",
        write_through=True,
    )
    sys.breakpointhook = _no_debugger


def _no_debugger(*arguments: object, **options: object) -> NoReturn:
    raise MistakeError(
        "breakpoint() works when you press Run on this file in your editor (see docs/brains.md). "
        "Here, use print() or why.note()."
    )
