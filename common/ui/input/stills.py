"""What parts of a screen last looked like, so that a part that has not changed need not be drawn again."""

from typing import NamedTuple

from pygame import Rect, Surface

from common.ui.draw import pictures
from common.ui.input.focus import Control


class Still(NamedTuple):
    content: object
    pixels: Rect
    controls: list[Control]


class Stills:
    """They share one sheet as large as the screen, since new memory for each can cost a frame."""

    def __init__(self) -> None:
        self._sheet = Surface((0, 0))
        self._by_name: dict[str, Still] = {}

    def repeat(self, name: str, content: object, pixels: Rect, screen: Surface, lag: bool) -> Still | None:
        """Draws it again, if it is still true. With `lag`, also if it has only just stopped being so."""
        if self._sheet.size != screen.size:
            self._sheet, self._by_name = pictures.backing(screen.size, screen), {}
        still = self._by_name.get(name)
        if still is None or still.pixels != pixels:
            return None
        if still.content != content:
            del self._by_name[name]
            if not lag:
                return None
        screen.blit(self._sheet, pixels, pixels)
        return still

    def keep(self, name: str, still: Still, screen: Surface) -> None:
        self._sheet.blit(screen, still.pixels, still.pixels)
        covered = [key for key, old in self._by_name.items() if old.pixels.colliderect(still.pixels)]
        for key in covered:
            del self._by_name[key]
        self._by_name[name] = still
