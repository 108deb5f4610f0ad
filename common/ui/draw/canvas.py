"""Drawing in layout or world units, at the window's real pixel size."""

from collections.abc import Callable, Hashable, Iterator, Sequence
from contextlib import contextmanager
from itertools import pairwise
from math import atan2, ceil, cos, dist, sin
from typing import Any, Literal

import pygame
from pygame import FRect, Rect, Surface

from common.sim.point import Point
from common.ui.draw import pictures, shapes
from common.ui.draw.pictures import Recolouring
from common.ui.draw.ration import Ration
from common.ui.draw.text_size import TEXT_SIZE
from common.ui.draw.theme import NAVY, TEXT, Colour, Face

Align = Literal["left", "centre", "right"]
ALIGNMENT = {"left": 0.0, "centre": 0.5, "right": 1.0}
ANGLE_STEP = 5
LINE_HEIGHT = 1.35
LARGEST_WHOLE_PANEL = 300 * 300
TAG_GROWTH = 1.1
"""How much wider enlarged text may make a tag, which has been placed clear of its neighbours."""


class Canvas:
    """A surface, and the one transform from units to its pixels. Clicks go through the same transform."""

    def __init__(
        self, surface: Surface, scale: float, x: float = 0, y: float = 0, ink: float | None = None
    ) -> None:
        self.surface, self.scale, self.x, self.y = surface, scale, x, y
        self.ink = scale if ink is None else ink
        """Pixels for each unit of text size. It ignores any camera's zoom; at 0 no text is drawn."""
        self.ration: Ration | None = None
        self.roomy = False
        """Whether enlarged text is measured and wrapped at its full width, in place of being narrowed."""

    def camera(self, area: FRect, world: FRect) -> "Canvas":
        """A canvas in world units, on which `world` just fits inside `area`, centred."""
        scale = self.scale * min(area.w / world.w, area.h / world.h)
        x, y = self.at(*area.center)
        return Canvas(
            self.surface, scale, round(x - world.centerx * scale), round(y - world.centery * scale), self.ink
        )

    def at(self, x: float, y: float) -> Point:
        """The pixel of a point."""
        return self.x + x * self.scale, self.y + y * self.scale

    def point_under(self, pixel: Point) -> Point:
        return (pixel[0] - self.x) / self.scale, (pixel[1] - self.y) / self.scale

    def pixels(self, rect: FRect) -> Rect:
        scale = self.scale
        left, top = round(self.x + rect.x * scale), round(self.y + rect.y * scale)
        right, bottom = round(self.x + rect.right * scale), round(self.y + rect.bottom * scale)
        # A thin rule must not round away in a small window.
        return Rect(left, top, right - left or rect.w >= 1, bottom - top or rect.h >= 1)

    @property
    def visible(self) -> FRect:
        """The part that drawing can reach, in this canvas's units."""
        clip = self.surface.get_clip()
        return FRect(self.point_under(clip.topleft), (clip.w / self.scale, clip.h / self.scale))

    @contextmanager
    def clipped(self, rect: FRect) -> Iterator[None]:
        outer = self.surface.get_clip()
        self.surface.set_clip(self.pixels(rect).clip(outer))
        try:
            yield
        finally:
            self.surface.set_clip(outer)

    @contextmanager
    def with_room(self, roomy: bool = True) -> Iterator[None]:
        before, self.roomy = self.roomy, roomy
        try:
            yield
        finally:
            self.roomy = before

    def cached(
        self, key: Hashable, rect: FRect, paint: Callable[["Canvas"], None], opaque: bool = True
    ) -> None:
        """Draws scenery that `paint` makes once for each key and scale, in this canvas's own units.

        Scenery that is still out of sight is painted in the background.
        """
        # One pixel over, so that tiles laid side by side never show a seam.
        size = ceil(rect.w * self.scale) + 1, ceil(rect.h * self.scale) + 1

        def make() -> Surface:
            picture = pictures.backing(size, self.surface) if opaque else Surface(size, pygame.SRCALPHA)
            origin = -rect.x * self.scale, -rect.y * self.scale
            paint(Canvas(pictures.claimed(picture), self.scale, *origin, self.ink))
            return picture

        x, y = self.at(rect.x, rect.y)
        place = Rect((round(x), round(y)), size)
        key = key, size, self.ink
        if not place.colliderect(self.surface.get_clip()):
            pictures.CACHE.prepare(key, make)
        elif opaque or not (self.ration and self.ration.puts_off(key)):
            self.surface.blit(pictures.CACHE.get(key, make), place)

    def fill(self, rect: FRect, colour: Colour) -> None:
        area = self.pixels(rect).clip(self.surface.get_clip())
        # Over a tall area, copying a tile is up to six times as fast as SDL's own fill.
        if shapes.is_opaque(colour) and area.h < 100:
            self.surface.fill(colour, area)
            return
        tile = shapes.tile(colour)
        for top in range(area.top, area.bottom, tile.height):
            for left in range(area.left, area.right, tile.width):
                self.surface.blit(tile, (left, top), (0, 0, area.right - left, area.bottom - top))

    def fill_around(self, rect: FRect, hole: FRect, colour: Colour) -> None:
        """Leaves out a part that will be covered anyway, since filling a large screen is slow."""
        hole = hole.inflate(-2, -2).clip(rect)  # so that no rounding leaves a seam
        self.fill(rect.move_to(h=hole.top - rect.top), colour)
        self.fill(FRect(rect.left, hole.top, hole.left - rect.left, hole.h), colour)
        self.fill(FRect(hole.right, hole.top, rect.right - hole.right, hole.h), colour)
        self.fill(FRect(rect.left, hole.bottom, rect.w, rect.bottom - hole.bottom), colour)

    def panel(
        self,
        rect: FRect,
        fill: Colour | None,
        radius: float = 10,
        edge: Colour | None = None,
        thickness: float = 2,
    ) -> None:
        """A smooth rounded rectangle. Each size is cached, so use `bar` for one that keeps changing."""
        scale = self.scale
        left, top = round(self.x + rect.x * scale), round(self.y + rect.y * scale)
        width, height = round(rect.w * scale), round(rect.h * scale)
        look = radius * scale, fill, edge, thickness * scale
        if width * height > LARGEST_WHOLE_PANEL:
            self.surface.blits(shapes.rounded_in_pieces(Rect(left, top, width, height), *look))
        elif not (self.ration and self.ration.puts_off((width, height, *look))):
            self.surface.blit(shapes.rounded(width, height, *look), (left, top))

    def bar(self, rect: FRect, colour: Colour, radius: float = 3) -> None:
        pygame.draw.rect(self.surface, colour, self.pixels(rect), border_radius=round(radius * self.scale))

    def disc(
        self,
        x: float,
        y: float,
        radius: float,
        fill: Colour | None,
        edge: Colour | None = None,
        thickness: float = 2,
    ) -> None:
        size = round(2 * radius * self.scale)
        look = size, size, size, fill, edge, thickness * self.scale
        if not (self.ration and self.ration.puts_off(look)):
            self.put(shapes.rounded(*look), x, y)

    def glow(self, x: float, y: float, radius: float, colour: Colour) -> None:
        self.put(shapes.glow(round(2 * radius * self.scale), colour), x, y)

    def line(self, points: Sequence[Point], colour: Colour, thickness: float = 2, dash: float = 0) -> None:
        width = max(round(thickness * self.scale), 1)
        for start, end in pairwise(self.at(*point) for point in points):
            if not dash:
                pygame.draw.aaline(self.surface, colour, start, end, width)
                continue
            count = min(ceil(dist(start, end) / (2 * dash * self.scale)), 200)
            dx, dy = (end[0] - start[0]) / max(count, 1), (end[1] - start[1]) / max(count, 1)
            for step in range(count):
                x, y = start[0] + dx * step, start[1] + dy * step
                pygame.draw.line(self.surface, colour, (x, y), (x + dx * 0.6, y + dy * 0.6), width)

    def marker(
        self, points: Sequence[Point], colour: Colour, thickness: float = 2.5, arrow: bool = False
    ) -> None:
        """A line in a dark casing, which shows on any ground. Its thickness ignores the camera's zoom."""
        unit = (self.ink or self.scale) / self.scale
        (from_x, from_y), (x, y) = points[-2:]
        heading, corners = atan2(y - from_y, x - from_x), _corners(points)
        for paint, extra in ((NAVY, 2), (colour, 0)):
            self.line(corners, paint, (thickness + extra) * unit)
            if arrow and dist(*points[-2:]) > 6 * unit:
                size = (3 + 1.2 * thickness + extra) * unit
                turns = (heading, heading + 2.45, heading - 2.45)
                self.polygon([(x + size * cos(turn), y + size * sin(turn)) for turn in turns], paint)

    def polygon(self, points: Sequence[Point], colour: Colour) -> None:
        corners = [self.at(*point) for point in points]
        pygame.draw.polygon(self.surface, colour, corners)
        pygame.draw.aalines(self.surface, colour, True, corners)

    def put(self, picture: Surface, x: float, y: float) -> None:
        """Draws a ready picture, centred on a point."""
        left, top = self.x + x * self.scale - picture.width / 2, self.y + y * self.scale - picture.height / 2
        self.surface.blit(picture, (round(left), round(top)))

    def sprite(
        self,
        name: str,
        x: float,
        y: float,
        width: float,
        *,
        angle: float = 0,
        flip: bool = False,
        colours: Recolouring = (),
        opacity: float = 1,
        flash: bool = False,
        actor: Hashable = None,
    ) -> None:
        """`assets/art/NAME.svg`, centred on a point. The angle is in degrees, clockwise.

        Name an `actor` that has many poses, and no frame waits for one of them.
        """
        turn = round(angle / ANGLE_STEP) * ANGLE_STEP % 360
        look = name, round(width * self.scale), colours, turn, flip
        if self.ration and self.ration.puts_off(look):
            return
        picture = pictures.art(*look, actor and (actor, self.scale))
        if opacity < 1 or flash:
            picture = pictures.tinted(picture, round(max(min(opacity, 1), 0) * 15) * 17, flash)
        self.put(picture, x, y)

    def text(
        self,
        words: str,
        x: float,
        y: float,
        size: float = 15,
        colour: Colour = TEXT,
        face: Face = "text",
        align: Align = "left",
        width: float = 0,
    ) -> float:
        """One line, with `y` at its middle, cut short with … beyond `width`. Returns its width.

        Enlarged text may take up all of `width`. With none, it stays as wide as `measure` says.
        """
        if not self.ink or not words:
            return 0
        laid_out, drawn, widest = round(size * self.ink), self.text_pixels(size), round(width * self.scale)
        if self.roomy and not widest:
            laid_out = drawn
        line: tuple[Any, ...] = words, face, laid_out, colour, widest
        if drawn != laid_out:
            line += drawn, widest > 0
        if self.ration and self.ration.puts_off(line):
            return 0
        picture = pictures.text(*line) if drawn == laid_out else pictures.enlarged(*line)
        left = self.x + x * self.scale - picture.width * ALIGNMENT[align]
        self.surface.blit(picture, (round(left), round(self.y + y * self.scale - picture.height / 2)))
        return picture.width / self.scale

    def text_pixels(self, size: float) -> int:
        return TEXT_SIZE.pixels(size, self.ink)

    def measured_pixels(self, size: float) -> int:
        return self.text_pixels(size) if self.roomy else round(size * self.ink)

    def measure(self, words: str, size: float = 15, face: Face = "text", enlarged: bool = False) -> float:
        """Its width in the layout or, for a box that can grow, the width that it would like once enlarged."""
        pixels = self.text_pixels(size) if enlarged else self.measured_pixels(size)
        return pictures.text_width(words, face, pixels) / self.scale

    def wrapped(self, words: str, width: float, size: float = 15, face: Face = "text") -> tuple[str, ...]:
        return pictures.wrap(words, face, self.measured_pixels(size), round(width * self.scale))

    def paragraph(
        self,
        words: str,
        rect: FRect,
        size: float = 15,
        colour: Colour = TEXT,
        face: Face = "text",
        align: Align = "left",
    ) -> float:
        """Wrapped text from the top of `rect`, cut short with … if it overflows. Returns its height."""
        pitch = size * LINE_HEIGHT
        lines = pictures.wrap(words, face, round(size * self.ink), round(rect.w * self.scale))
        room = max(int(rect.h / pitch + 0.01), 1)
        if len(lines) > room:
            lines = (*lines[: room - 1], " ".join(lines[room - 1 : room + 1]))
        elif self.ink:
            # Enlarged text takes more lines, if `rect` has any to spare.
            for pixels in range(self.text_pixels(size), round(size * self.ink), -1):
                if len(roomier := pictures.wrap(words, face, pixels, round(rect.w * self.scale))) <= room:
                    lines = roomier
                    break
        x = rect.x + rect.w * ALIGNMENT[align]
        for number, line in enumerate(lines):
            self.text(line, x, rect.y + pitch * (number + 0.5), size, colour, face, align, rect.w)
        return pitch * len(lines)

    def tag(
        self, words: str, x: float, y: float, fill: Colour = NAVY, colour: Colour = TEXT, size: float = 13
    ) -> None:
        """A label on a pill, readable on any ground, centred on a point and kept in view."""
        if not self.ink or not words:
            return
        label = pictures.text(words, "bold", laid_out := round(size * self.ink), colour)
        if (drawn := self.text_pixels(size)) != laid_out:
            room = round(label.width * TAG_GROWTH)
            label = pictures.enlarged(words, "bold", laid_out, colour, room, drawn, widen=True)
        pill = shapes.rounded(label.width + round(16 * self.ink), round((size + 9) * self.ink), 99, fill)
        centre = self.at(x, y)
        if self.surface.get_clip().inflate(60 * self.ink, 60 * self.ink).collidepoint(centre):
            place = pill.get_rect(center=centre).clamp(self.surface.get_clip())
            self.surface.blit(pill, place)
            self.surface.blit(label, label.get_rect(center=place.center))


def _corners(points: Sequence[Point]) -> list[Point]:
    """Without the points at which a line goes straight on: a path on a grid is mostly those."""
    corners = [points[0]]
    for (x0, y0), (x1, y1), (x2, y2) in zip(points, points[1:], points[2:], strict=False):
        if (x1 - x0, y1 - y0) != (x2 - x1, y2 - y1):
            corners.append((x1, y1))
    return [*corners, points[-1]]
