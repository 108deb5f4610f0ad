"""Notices when a file has been saved."""

from collections.abc import Iterable
from pathlib import Path

from common.files.text import MAX_BYTES

POLL_SECONDS = 0.1
SETTLE_SECONDS = 0.35
"""Editors save by emptying a file first, or by renaming another over it. This outwaits both."""


class FileWatch:
    """Follows paths, not open files, and compares content: time stamps miss a quick edit of equal size."""

    def __init__(self, paths: Iterable[Path]) -> None:
        self._paths = list(paths)
        self._reported = self._latest = self._read()
        self._since_poll = self._since_change = 0.0

    def saved(self, seconds: float) -> bool:
        """Call with the time that has passed. True once after each change, when the content has settled."""
        self._since_poll += seconds
        self._since_change += seconds
        if self._since_poll < POLL_SECONDS:
            return False
        self._since_poll = 0.0
        if (content := self._read()) != self._latest:
            self._latest, self._since_change = content, 0.0
        if self._latest == self._reported or self._since_change < SETTLE_SECONDS:
            return False
        self._reported = self._latest
        return True

    def _read(self) -> list[bytes | None]:
        return [_content(path) for path in self._paths]


def _content(path: Path) -> bytes | None:
    try:
        with path.open("rb") as file:
            return file.read(min(path.stat().st_size, MAX_BYTES + 1))
    except OSError:
        return None
