"""Our typefaces, and installed ones for the letters that ours lack, such as Chinese or Arabic in a name."""

import re
import warnings
from contextlib import suppress
from functools import cache, lru_cache
from importlib.resources import files
from threading import Thread
from unicodedata import bidirectional, category, name

import pygame
from pygame import Surface

from common.ui.draw.theme import FONT_FILES, Colour, Face

INSTALLED_FAMILIES = (
    *("segoeui", "microsoftyahei", "yugothic", "malgungothic", "nirmalaui", "leelawadeeui"),  # Windows
    *("arialunicodems", "arialunicode", "pingfang", "hiraginosansgb", "geezapro"),  # macOS
    *("dejavusans", "notosanscjksc", "notosansarabic", "droidsansfallback", "wenquanyimicrohei"),
)
NOT_ASCII = re.compile(r"[^\x00-\x7f]")
NOT_A_CHARACTER = "\ufdd0"
JOINED_SCRIPTS = {"ARABIC": "Arab", "HEBREW": "Hebr", "DEVANAGARI": "Deva", "THAI": "Thai"}


class InstalledFonts:
    """Listing them can take seconds, so it is done in the background, once a letter is found missing."""

    def __init__(self) -> None:
        self.paths: tuple[str, ...] = ()
        self._found: tuple[str, ...] = ()
        self.search: Thread | None = None

    def want(self) -> None:
        if self.search is None:
            self.search = Thread(target=self._find, daemon=True)
            self.search.start()

    def take_up(self) -> bool:
        """Starts using what has been found. True if text must therefore be drawn afresh."""
        before, self.paths = self.paths, self._found
        return before != self.paths

    def _find(self) -> None:
        with warnings.catch_warnings(action="ignore"):  # pygame warns of a system that lists no fonts
            self._found = tuple(filter(None, map(pygame.font.match_font, INSTALLED_FAMILIES)))


INSTALLED = InstalledFonts()


@lru_cache(maxsize=96)
def _open(path: str, pixels: int, script: str = "") -> pygame.Font:
    opened = pygame.Font(path, pixels)
    if script:
        with suppress(pygame.error):  # a pygame that was built without text shaping
            opened.set_script(script)
            opened.set_direction(pygame.DIRECTION_RTL if script in ("Arab", "Hebr") else pygame.DIRECTION_LTR)
    return opened


@cache
def _has(path: str, letter: str) -> bool:
    """A font draws a letter that it lacks just as it draws something that is no character at all."""
    try:
        drawn, missing = (_open(path, 16).render(one, True, "white") for one in (letter, NOT_A_CHARACTER))
    except (pygame.error, OSError):  # a damaged font, or a letter with no width
        return False
    return pygame.image.tobytes(drawn, "RGBA") != pygame.image.tobytes(missing, "RGBA")


@cache
def _our_path(face: Face) -> str:
    return str(files("assets") / "fonts" / FONT_FILES[face])


class Typeface:
    """One of ours at one size. It borrows the letters that it lacks."""

    def __init__(self, face: Face, pixels: int) -> None:
        self._path, self._pixels = _our_path(face), max(pixels, 1)
        self._own = _open(self._path, self._pixels)

    def size(self, words: str) -> tuple[int, int]:
        if self._has_all(words):
            return self._own.size(words)
        return sum(font.size(run)[0] for font, run in self._runs(words)), self._own.get_height()

    def render(self, words: str, colour: Colour) -> Surface:
        if words and words.isascii() and words.isprintable():
            return self._own.render(words, True, colour)
        # A string of zero width, such as a lone accent, makes pygame's `render` raise.
        runs = [(font, run) for font, run in self._runs(words) if font.size(run)[0]] or [(self._own, " ")]
        parts = [font.render(run, True, colour) for font, run in runs]
        if len(runs) == 1 and runs[0][0] is self._own:
            return parts[0]
        line = Surface((sum(part.width for part in parts), self._own.get_height()), pygame.SRCALPHA)
        x = 0
        for (font, _), part in zip(runs, parts, strict=True):
            x += line.blit(part, (x, self._own.get_ascent() - font.get_ascent())).w
        return line

    def _has_all(self, words: str) -> bool:
        return words.isascii() or all(_has(self._path, letter) for letter in NOT_ASCII.findall(words))

    def _runs(self, words: str) -> list[tuple[pygame.Font, str]]:
        """The words in stretches that one font can draw."""
        if self._has_all(words):
            return [(self._own, words)]
        runs: list[tuple[pygame.Font, str]] = []
        for place, letter in enumerate(words):
            # The space between two Arabic words stays with them, or they would come in the wrong order.
            between = letter == " " and all(
                _reads_leftwards(words[near : near + 1]) for near in (place - 1, place + 1)
            )
            font = runs[-1][0] if runs and (between or category(letter) == "Mn") else self._font_for(letter)
            runs.append((font, runs.pop()[1] + letter) if runs and runs[-1][0] is font else (font, letter))
        return runs

    def _font_for(self, letter: str) -> pygame.Font:
        if letter.isascii() or letter.isspace() or _has(self._path, letter):
            return self._own
        if _has(_our_path("bold"), letter):
            return _open(_our_path("bold"), self._pixels)
        INSTALLED.want()
        path = next((path for path in INSTALLED.paths if _has(path, letter)), None)
        script = JOINED_SCRIPTS.get(name(letter, "").partition(" ")[0], "")
        return _open(path, self._pixels, script) if path else self._own


def _reads_leftwards(letter: str) -> bool:
    return bool(letter) and bidirectional(letter) in ("R", "AL")
