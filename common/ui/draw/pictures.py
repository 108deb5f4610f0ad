"""Everything slow to draw is drawn once, at its real pixel size, and kept here."""

from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from functools import cache, lru_cache
from importlib.resources import files
from io import BytesIO
from threading import local
from time import perf_counter
from typing import ParamSpec, TypeVar, cast

import pygame
from pygame import Rect, Surface

from common.errors import printable
from common.turns import TURNS
from common.ui.draw.fonts import Typeface
from common.ui.draw.painter import PAINTER
from common.ui.draw.theme import HEIGHT, NAVY, WIDTH, Colour, Face

P = ParamSpec("P")
T = TypeVar("T")
Recolouring = tuple[tuple[Colour, Colour], ...]
BAND_PIXELS = 60_000
LONGEST_LINE = 300
"""In characters."""
LARGEST_KEPT_PART = 400 * 400
"""A larger picture that only goes into making another, such as a glow in the scenery, is not kept."""


class Stopwatch(local):
    """Adds up the time that this thread spends on work that need not be done again, such as new pictures."""

    seconds = 0.0
    is_running = False

    @contextmanager
    def running(self) -> Iterator[None]:
        was_running, self.is_running = self.is_running, True
        before, began = self.seconds, perf_counter()
        try:
            yield
        finally:
            self.is_running, self.seconds = was_running, before + perf_counter() - began


STOPWATCH = Stopwatch()


class PictureCache:
    """Holds two generations. A picture that goes unused for a whole generation is dropped."""

    def __init__(self) -> None:
        self.paints_ahead = False
        self.times_forgotten = 0
        self._others: list[Callable[[], None]] = []
        self.resize(0)

    def resize(self, window_pixels: int) -> None:
        self._generation_pixels = 3 * max(window_pixels, WIDTH * HEIGHT)
        self.forget()

    def forget(self) -> None:
        self.times_forgotten += 1
        self._young: dict[Hashable, Surface] = {}
        self._old: dict[Hashable, Surface] = {}
        self._pixels = 0
        self._last_poses: dict[Hashable, Surface] = {}
        for clear in self._others:
            clear()

    def keeps(self, most: int) -> Callable[[Callable[P, T]], Callable[P, T]]:
        """`lru_cache` for what holds pictures, so that they too are freed by `forget`."""

        def decorate(function: Callable[P, T]) -> Callable[P, T]:
            cached = lru_cache(maxsize=most)(function)
            self._others.append(cached.cache_clear)
            return cast("Callable[P, T]", cached)

        return decorate

    def holds(self, key: Hashable) -> bool:
        return key in self._young or key in self._old

    def get(self, key: Hashable, make: Callable[[], Surface]) -> Surface:
        if (picture := self._young.get(key)) is None:
            TURNS.give_way()
            is_part = STOPWATCH.is_running
            with STOPWATCH.running():
                picture = self._old.pop(key, None) or make()
            if is_part and picture.width * picture.height > LARGEST_KEPT_PART:
                return picture
            self._pixels += picture.width * picture.height + 200
            if self._pixels > self._generation_pixels:
                self._young, self._old, self._pixels, self._last_poses = {}, self._young, 0, {}
            self._young[key] = picture
        return picture

    def prepare(self, key: Hashable, make: Callable[[], Surface]) -> None:
        """Starts on a picture that will soon be wanted. It does one at a time, so keep asking."""
        if self.paints_ahead and not self.holds(key) and not PAINTER.is_working:
            PAINTER.start(lambda: self.get(key, make))

    def ahead(self, paint: Callable[P, None]) -> Callable[P, bool]:
        """Makes a function that fills the cache run in the background, once for any arguments.

        It then returns whether those pictures can be asked for without holding up a frame.
        """

        @self.keeps(128)
        def start(*args: P.args, **kwargs: P.kwargs) -> Callable[[], bool]:
            if PAINTER.is_this_thread:
                paint(*args, **kwargs)
                return lambda: True
            return PAINTER.start(lambda: paint(*args, **kwargs)).done

        return lambda *args, **kwargs: not self.paints_ahead or start(*args, **kwargs)()

    def pose(self, actor: Hashable, key: Hashable, make: Callable[[], Surface]) -> Surface:
        """Like `get`, but an actor holds its last pose while a new one is painted in the background."""
        if self.paints_ahead and not self.holds(key) and (last := self._last_poses.get(actor)):
            self.prepare(key, make)
            return last
        picture = self._last_poses[actor] = self.get(key, make)
        return picture


CACHE = PictureCache()


@lru_cache(maxsize=64)
def font(face: Face, pixels: int) -> Typeface:
    return Typeface(face, pixels)


def text(words: str, face: Face, pixels: int, colour: Colour, widest: int = 0) -> Surface:
    def make() -> Surface:
        typeface = font(face, pixels)
        whole = typeface.render(printable(words, LONGEST_LINE), colour)
        if not widest or whole.width <= widest:
            return whole
        return typeface.render(_cut_short(words, typeface, widest), colour)

    return CACHE.get((words, face, pixels, colour, widest), make)


@lru_cache(maxsize=2048)
def text_width(words: str, face: Face, pixels: int) -> int:
    return font(face, pixels).size(printable(words, LONGEST_LINE))[0]


def enlarged(
    words: str, face: Face, pixels: int, colour: Colour, widest: int, to: int, widen: bool
) -> Surface:
    """What `text` shows, at the size `to`. It is no wider than that, or with `widen` than `widest`."""

    def make() -> Surface:
        shown = _cut_short(words, font(face, pixels), widest)
        picture = font(face, to).render(shown, colour)
        room = max(widest if widen else font(face, pixels).size(shown)[0], 1)
        return (
            picture
            if picture.width <= room
            else pygame.transform.smoothscale(picture, (room, picture.height))
        )

    return CACHE.get((words, face, pixels, colour, widest, to, widen), make)


def _cut_short(words: str, typeface: Typeface, widest: int) -> str:
    shown = printable(words, LONGEST_LINE)
    if not widest or typeface.size(shown)[0] <= widest:
        return shown
    kept = shown[: _fitting(typeface, shown, widest - typeface.size("…")[0])]
    return kept.rstrip() + "…"


def outlined(words: str, pixels: int, colour: Colour) -> Surface:
    """Title lettering with a dark edge, which shows on any ground."""

    def make() -> Surface:
        dark, edge = text(words, "title", pixels, NAVY), max(pixels // 12, 1)
        picture = Surface((dark.width + 2 * edge, dark.height + 2 * edge), pygame.SRCALPHA)
        picture.fblits([(dark, (x * edge, y * edge)) for x in range(3) for y in range(3)])
        picture.blit(text(words, "title", pixels, colour), (edge, edge))
        return picture

    return CACHE.get((words, pixels, colour, "outlined"), make)


@lru_cache(maxsize=512)
def wrap(words: str, face: Face, pixels: int, widest: int) -> tuple[str, ...]:
    typeface, lines = font(face, pixels), []
    for paragraph in words.split("\n"):
        rest = printable(paragraph)
        while (fits := _fitting(typeface, rest, widest)) < len(rest):
            space = rest.rfind(" ", 0, fits + 1)
            lines.append(rest[: space if space > 0 else fits])
            rest = rest[space + 1 if space > 0 else fits :]
        lines.append(rest)
    return tuple(lines)


def _fitting(typeface: Typeface, words: str, widest: int) -> int:
    """How many characters fit on a line; at least one."""
    line = words[:LONGEST_LINE]
    if (width := typeface.size(line)[0]) <= widest:
        return len(line)
    # Measuring is slow, so it starts from where letters of the average width would end.
    count = max(len(line) * widest // max(width, 1), 1)
    while count > 1 and typeface.size(line[:count])[0] > widest:
        count -= 1
    while count < len(line) and typeface.size(line[: count + 1])[0] <= widest:
        count += 1
    return count


def bands(picture: Surface) -> Iterator[Rect]:
    """For working on a large picture in the background, with a chance for a frame between each two."""
    height = max(BAND_PIXELS // max(picture.width, 1), 1)
    for top in range(0, picture.height, height):
        TURNS.give_way()
        yield Rect(0, top, picture.width, min(height, picture.height - top))


def backing(size: tuple[int, int], like: Surface) -> Surface:
    """A new opaque picture, for copying to the screen and then drawing over.

    It is part of one with an odd width. SDL copies rows of an even width straight to memory, past the
    processor's cache, and then a frame takes up to a third longer.
    """
    width, height = size
    return Surface((width // 2 * 2 + 1, height), 0, like).subsurface(0, 0, width, height)


def claimed(picture: Surface) -> Surface:
    """A new picture, cleared in bands, since the first use of its memory can take longer than a frame."""
    for band in bands(picture):
        picture.fill(0, band)
    return picture


def svg(source: str, width: int, height: int) -> Surface:
    loaded = pygame.image.load_sized_svg(BytesIO(source.encode()), (max(width, 1), max(height, 1)))
    picture = Surface(loaded.size, pygame.SRCALPHA)
    for band in bands(picture):
        picture.blit(loaded.subsurface(band).convert_alpha(), band, special_flags=pygame.BLEND_RGBA_MAX)
    return picture


@cache
def _art_source(name: str) -> str:
    return files("assets").joinpath("art", *f"{name}.svg".split("/")).read_text(encoding="utf-8")


def art(
    name: str,
    width: int,
    colours: Recolouring = (),
    angle: int = 0,
    flip: bool = False,
    actor: Hashable = None,
) -> Surface:
    """`assets/art/NAME.svg`, with each (old, new) colour swapped, mirrored, then turned clockwise."""

    def make() -> Surface:
        # A transform locks its picture, which another thread may be drawing, so it gets a copy.
        if angle:
            return pygame.transform.rotozoom(art(name, width, colours, 0, flip).copy(), -angle, 1)
        if flip:
            return pygame.transform.flip(art(name, width, colours).copy(), True, False)
        source = _art_source(name)
        for old, new in colours:
            source = source.replace(old, new)
        return svg(source, width, width * 16)

    key = name, width, colours, angle, flip
    return CACHE.pose(actor, key, make) if actor else CACHE.get(key, make)


def tinted(picture: Surface, opacity: int, flash: bool) -> Surface:
    def make() -> Surface:
        copy = picture.copy()
        if flash:
            copy.fill((150, 150, 150), special_flags=pygame.BLEND_RGB_ADD)
        copy.fill((255, 255, 255, opacity), special_flags=pygame.BLEND_RGBA_MULT)
        return copy

    return CACHE.get((picture, opacity, flash), make)
