"""Everything slow to draw is drawn once, at its real pixel size, and kept here."""

from collections.abc import Callable, Hashable
from functools import cache, lru_cache
from importlib.resources import files
from io import BytesIO
from math import ceil
from threading import local
from typing import ParamSpec, TypeVar, cast

import pygame
from pygame import Rect, Surface

from common.errors import printable
from common.ui.draw.fonts import Typeface
from common.ui.draw.painter import PAINTER
from common.ui.draw.theme import HEIGHT, NAVY, WIDTH, Colour, Face

P = ParamSpec("P")
T = TypeVar("T")
Recolouring = tuple[tuple[Colour, Colour], ...]
TILE = (256, 128)
LONGEST_LINE = 300
"""In characters."""
LARGEST_KEPT_PART = 400 * 400
"""A larger picture that only goes into making another, such as a glow in the scenery, is not kept."""


class _ThisThread(local):
    is_making = False


class PictureCache:
    """Holds two generations. A picture that goes unused for a whole generation is dropped."""

    def __init__(self) -> None:
        self._thread = _ThisThread()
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
            is_part, self._thread.is_making = self._thread.is_making, True
            try:
                picture = self._old.pop(key, None) or make()
            finally:
                self._thread.is_making = is_part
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


def svg(source: str, width: int, height: int) -> Surface:
    return pygame.image.load_sized_svg(
        BytesIO(source.encode()), (max(width, 1), max(height, 1))
    ).convert_alpha()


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

    key = name, width, colours, angle, flip, "art"
    return CACHE.pose(actor, key, make) if actor else CACHE.get(key, make)


def tinted(picture: Surface, opacity: int, flash: bool) -> Surface:
    def make() -> Surface:
        copy = picture.copy()
        if flash:
            copy.fill((150, 150, 150), special_flags=pygame.BLEND_RGB_ADD)
        copy.fill((255, 255, 255, opacity), special_flags=pygame.BLEND_RGBA_MULT)
        return copy

    return CACHE.get((picture, opacity, flash), make)


def _paint(part: str, colour: Colour | None) -> str:
    if colour is None:
        return f'{part}="none"'
    return f'{part}="{colour[:7]}" {part}-opacity="{int(colour[7:] or "ff", 16) / 255}"'


def rounded(
    width: int,
    height: int,
    radius: float,
    fill: Colour | None,
    edge: Colour | None = None,
    thickness: float = 0,
) -> Surface:
    """A smooth rounded rectangle; with a large radius, a pill or a disc."""

    def make() -> Surface:
        # Rasterising is slow, so only the corners are; the straight parts are stretched.
        most = 2 * ceil(radius + thickness) + 3
        w, h, inset = min(width, most), min(height, most), thickness / 2 if edge else 0
        shape = (
            f'<rect x="{inset}" y="{inset}" width="{w - 2 * inset}" height="{h - 2 * inset}" '
            f'rx="{max(min(radius, w / 2, h / 2) - inset, 0)}" stroke-width="{thickness}" '
            f"{_paint('fill', fill)} {_paint('stroke', edge)}/>"
        )
        return _stretched(svg(f'<svg width="{w}" height="{h}">{shape}</svg>', w, h), width, height)

    width, height = max(width, 1), max(height, 1)
    return CACHE.get((width, height, radius, fill, edge, thickness), make)


def rounded_in_pieces(
    place: Rect, radius: float, fill: Colour | None, edge: Colour | None, thickness: float
) -> list[tuple[Surface, tuple[int, int], Rect]]:
    """A large one, for `Surface.blits`. Its parts repeat, since the memory for all of it can cost a frame."""
    corner = ceil(radius + thickness) + 1
    small = rounded(
        min(place.w, 2 * corner + TILE[0]), min(place.h, 2 * corner + TILE[1]), radius, fill, edge, thickness
    )

    def spans(size: int, wanted: int) -> list[tuple[int, int, int]]:
        """For each: where it starts in the small picture, where it goes, and its length."""
        if size == wanted:
            return [(0, 0, size)]
        step, end = size - 2 * corner, wanted - corner
        middle = [(corner, start, min(step, end - start)) for start in range(corner, end, step)]
        return [(0, 0, corner), *middle, (size - corner, end, corner)]

    return [
        (small, (place.x + to_x, place.y + to_y), Rect(x, y, width, height))
        for x, to_x, width in spans(small.width, place.w)
        for y, to_y, height in spans(small.height, place.h)
        if fill or not x == y == corner
    ]


def _stretched(picture: Surface, width: int, height: int) -> Surface:
    """Enlarged by repeating its middle column and row."""

    def slices(size: int, wanted: int) -> list[tuple[int, int, int, int]]:
        """For each: where it starts and its length, before and after."""
        middle, rest = size // 2, size - size // 2 - 1
        return [
            (0, middle, 0, middle),
            (middle, 1, middle, wanted - size + 1),
            (middle + 1, rest, wanted - rest, rest),
        ]

    if picture.size == (width, height):
        return picture
    result = Surface((width, height), pygame.SRCALPHA)
    for x, w, new_x, new_w in slices(picture.width, width):
        for y, h, new_y, new_h in slices(picture.height, height):
            if w and h:
                pygame.transform.scale(
                    picture.subsurface(x, y, w, h),
                    (new_w, new_h),
                    result.subsurface(new_x, new_y, new_w, new_h),
                )
    return result


def solid(colour: Colour) -> Surface:
    def make() -> Surface:
        tile = Surface(TILE).convert()
        tile.fill(colour)
        return tile

    return CACHE.get((colour, "solid"), make)


def glow(diameter: int, colour: Colour) -> Surface:
    def make() -> Surface:
        strength = int(colour[7:] or "ff", 16) / 255
        stops = "".join(
            f'<stop offset="{at}" stop-color="{colour[:7]}" stop-opacity="{strength * (1 - at) ** 2}"/>'
            for at in (0, 0.25, 0.5, 0.75, 1)
        )
        gradient = f'<radialGradient id="g" cx="50%" cy="50%" r="50%">{stops}</radialGradient>'
        disc = '<circle cx="50" cy="50" r="50" fill="url(#g)"/>'
        return svg(f'<svg width="100" height="100"><defs>{gradient}</defs>{disc}</svg>', diameter, diameter)

    return CACHE.get((diameter, colour, "glow"), make)
