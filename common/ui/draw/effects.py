"""Sparks, floating words and shake. They have their own randomness and never touch the match."""

import random
from math import cos, sin, tau

from msgspec import Struct

from common.sim.point import Point
from common.ui.draw import pictures, shapes
from common.ui.draw.canvas import Canvas
from common.ui.draw.theme import Colour

MAX_SPARKS = 500
MAX_WORDS = 24
WORD_SECONDS = 0.9


class Burst(Struct):
    born: float
    seconds: float
    x: float
    y: float
    radius: float
    colour: Colour
    fall: float
    travels: list[Point]
    """For each spark, how far it gets in its whole life."""


class Word(Struct):
    born: float
    text: str
    x: float
    y: float
    colour: Colour
    size: float


class Effects:
    def __init__(self) -> None:
        self.time = 0.0
        """Seconds of animation, for anything that bobs, flaps or pulses."""
        self.calm = False
        """The user has turned shake and flashes off."""
        self.random = random.Random(0)
        self._bursts: list[Burst] = []
        self._words: list[Word] = []
        self._shake = 0.0

    def burst(
        self,
        x: float,
        y: float,
        colour: Colour,
        count: int = 12,
        *,
        reach: float = 60,
        radius: float = 4,
        seconds: float = 0.5,
        heading: float = 0,
        spread: float = tau,
        fall: float = 0,
    ) -> None:
        """Sparks that fly up to `reach` and shrink. Angles are in radians; `fall` is how far they drop."""
        travels = []
        for _ in range(min(count, MAX_SPARKS - sum(len(burst.travels) for burst in self._bursts))):
            angle, length = (
                heading + self.random.uniform(-0.5, 0.5) * spread,
                self.random.uniform(0.25, 1) * reach,
            )
            travels.append((cos(angle) * length, sin(angle) * length))
        if travels:
            self._bursts.append(Burst(self.time, seconds, x, y, radius, colour, fall, travels))

    def float_up(self, text: str, x: float, y: float, colour: Colour, size: float = 20) -> None:
        self._words = [*self._words[1 - MAX_WORDS :], Word(self.time, text, x, y, colour, size)]

    def shake(self, strength: float) -> None:
        self._shake = 0.0 if self.calm else max(self._shake, strength)

    def update(self, seconds: float) -> None:
        self.time += seconds
        self._shake = max(self._shake - 30 * seconds, 0.0)
        if self._bursts:
            self._bursts = [burst for burst in self._bursts if self.time - burst.born < burst.seconds]
        if self._words:
            self._words = [word for word in self._words if self.time - word.born < WORD_SECONDS]

    @property
    def tremor(self) -> Point:
        """How far to shift the camera in this frame."""
        return self._shake * sin(self.time * 91), self._shake * cos(self.time * 77)

    def draw(self, world: Canvas) -> None:
        for burst in self._bursts:
            age = (self.time - burst.born) / burst.seconds
            size = max(round(2 * burst.radius * (1 - age * age) * world.scale), 1)
            spark = shapes.rounded(size, size, size, burst.colour)
            x, y = world.at(burst.x, burst.y + burst.fall * age * age)
            x, y, flown = x - size / 2, y - size / 2, age * (2 - age) * world.scale
            world.surface.fblits([(spark, (x + dx * flown, y + dy * flown)) for dx, dy in burst.travels])
        for word in self._words if world.ink else ():
            age = (self.time - word.born) / WORD_SECONDS
            unit = world.ink / world.scale
            y = word.y - 44 * age * (2 - age) * unit
            world.put(pictures.outlined(word.text, world.text_pixels(word.size), word.colour), word.x, y)
