"""Lays out a track from a seed.

Each stretch of the plan has its own ground, at most one hazard, and then a wave of pickups. A hazard always
has a way round or a way over.
"""

from itertools import groupby

from msgspec import Struct, structs

from common.ai.steering import clamp, distance
from common.sim.dice import Dice
from turtle_race.state import (
    MIDDLE,
    WIDTH,
    Fork,
    Gull,
    Kind,
    Lane,
    Patch,
    RaceOptions,
    Route,
    Surface,
    Thing,
)
from turtle_race.tracks import TRACKS
from turtle_race.tracks.plan import Use, plan
from turtle_race.tracks.rhythms import TUMBLE_TICKS, VENT_ERUPTS, VENT_RESTS
from turtle_race.tracks.shape import ISLAND, STRETCH, WIDE, Y, lane_at

HAZARD_AT, WAVE_AT = 70.0, 150.0
"""How far into its stretch each comes."""
DIVIDES = (140.0, 180.0, 220.0, 260.0)
"""Only a few, so that patches come in a few sizes, and each size is painted once."""
ROAD_CHANCE, MUD_CHANCE = 0.45, 0.35
EDGE = 26.0
"""Nothing lies nearer than this to an edge."""
ELBOW_ROOM = 30.0
"""No pickup lies nearer than this to another thing."""
SPACING = 40.0
"""Between the rocks of a row, and the eggs of a trail."""
WAY_ROUND = 110.0
"""A row of rocks leaves at least this much of the track open, except in a fork."""
GOLD_BEHIND_ROCKS = 0.6
"""The share of rows that hide a golden egg, so that a good jump pays better than going round."""
BERRY_CHANCE = 0.6
CRATE_STRETCHES = 3
"""A row of crates comes once in this many stretches."""
CRATE_SPACING = 62.0
GAP_LENGTH = 44.0
VENT_SPACING = 62.0

SIDES: tuple[Lane, Lane] = ((0.0, ISLAND[0]), (ISLAND[1], WIDTH))
FORKS: dict[Use, list[tuple[tuple[Surface, ...], tuple[Surface, ...]]]] = {
    "fork": [(("road", "road"), ("sand", "sand"))],
    "marsh fork": [
        (("road", "mud", "mud", "mud"), ("mud", "road", "road", "road")),
        (("road", "mud", "mud", "mud"), ("sand", "sand", "road", "road")),
        (("sand", "mud", "mud", "sand"), ("sand", "road", "road", "sand")),
    ],
    "causeway": [(("causeway", "causeway"), ("sand", "sand"))],
}
"""The ground of a fork's two routes, stretch by stretch. The first route is the tempting one."""


class Layout(Struct):
    length: float
    lanes: dict[int, Lane]
    ground: list[tuple[Patch, ...]]
    things: list[Thing] = []
    gulls: list[Gull] = []
    forks: list[Fork] = []


def lay_out(seed: int, level: int, options: RaceOptions) -> Layout:
    return _Builder(seed, level, options).build()


class _Builder:
    """Works from the start to the finish. A stretch is known by its place in `Layout.ground`."""

    def __init__(self, seed: int, level: int, options: RaceOptions) -> None:
        self.track, self.options = TRACKS[level - 1], options
        # A stream for each, so that asking for more rocks moves no mud.
        shape, self.land, self.danger, self.food = (
            Dice.stream(seed, "track", level, part) for part in ("shape", "land", "danger", "food")
        )
        stretches = plan(self.track, options.length, shape)
        self.stretches = list(zip(reversed(range(len(stretches))), stretches, strict=True))
        lanes = {number: stretch.lane for number, stretch in self.stretches if stretch.lane != WIDE}
        # One more stretch of ground lies behind the start line.
        self.layout = Layout(len(stretches) * STRETCH, lanes, [() for _ in range(len(stretches) + 1)])

    def build(self) -> Layout:
        for use, run in groupby(self.stretches, key=lambda numbered: numbered[1].use):
            numbers = [number for number, _ in run]
            if use in FORKS:
                self._fork(use, numbers)
            elif use != "bare":
                for number in numbers:
                    self._stretch(use, number)
        layout = self.layout
        in_order = sorted(layout.things, key=Y)
        layout.things = [structs.replace(thing, id=number) for number, thing in enumerate(in_order)]
        layout.gulls.reverse()
        return layout

    def _stretch(self, use: Use, number: int) -> None:
        bottom = (number + 1) * STRETCH
        if use == "gap":
            self._gap(number, bottom - HAZARD_AT)
        elif use != "calm":
            self.layout.ground[number] = self._patches(use, number)
        if use == "open":
            self._hazard(bottom - HAZARD_AT)
        if self.options.items and number % CRATE_STRETCHES == 0 and number > 0:
            self._crates(bottom - STRETCH + 10)
        grounds = [patch.surface for patch in self.layout.ground[number]]
        if "left current" in grounds or "right current" in grounds:
            self._upstream_wave(bottom - WAVE_AT, flows_left="left current" in grounds)
        else:
            self._wave(bottom - WAVE_AT)

    # Ground

    def _patches(self, use: Use, number: int) -> tuple[Patch, ...]:
        dice, track = self.land, self.track
        top, bottom = number * STRETCH, (number + 1) * STRETCH
        if track.feature == "ice":
            return (Patch("ice", *WIDE, top, bottom),)
        if track.currents and dice.chance(track.currents):
            currents: list[Surface] = ["left current", "right current"]
            return (Patch(dice.choice(currents), *WIDE, top, bottom),)
        if use == "turn":
            return ()
        # Road on one side of a dividing line and mud on the other, or one of them, or neither.
        left, right = lane_at(self.layout.lanes, top)
        divide = dice.choice(DIVIDES) if (left, right) == WIDE else (left + right) / 2
        sides = [(max(left, divide - 220), divide - 4), (divide + 4, min(right, divide + 220))]
        chances: list[tuple[Surface, float]] = [("road", ROAD_CHANCE), ("mud", MUD_CHANCE)]
        return tuple(
            Patch(surface, *side, top + 8, bottom - 8)
            for (surface, chance), side in zip(chances, dice.shuffled(sides), strict=True)
            if dice.chance(chance)
        )

    def _gap(self, number: int, y: float) -> None:
        """Open water right across a boardwalk, with a ramp before it."""
        top, bottom = number * STRETCH, (number + 1) * STRETCH
        gap = Patch("gap", *WIDE, y - GAP_LENGTH, y)
        self.layout.ground[number] = gap, Patch("road", *WIDE, top, bottom)
        self._place("ramp", self._off_centre(WIDE, self.land), y + 30)

    def _fork(self, use: Use, numbers: list[int]) -> None:
        grounds, lanes = self.land.choice(FORKS[use]), self.land.shuffled(SIDES)
        rows = len(numbers) if use == "fork" and self.options.rocks else 0
        for step, number in enumerate(numbers):
            top, bottom = number * STRETCH, (number + 1) * STRETCH
            patches = [Patch("island", *ISLAND, top, bottom)]
            for ground, lane in zip(grounds, lanes, strict=True):
                if ground[step] != "sand":
                    patches.append(Patch(ground[step], *lane, top, bottom))
            self.layout.ground[number] = tuple(patches)
            if step < rows:
                for count in range(4):
                    self._place("rock", lanes[0][0] + 25 + SPACING * count, bottom - HAZARD_AT - SPACING)
            for lane in lanes:
                self._trail(self._off_centre(lane, self.food), bottom - WAVE_AT - SPACING, 2, lane)
                if self.food.chance(BERRY_CHANCE / 2):
                    self._pickup("berry", self._off_centre(lane, self.food), top + 10)
        tempting, other = (
            Route(lane, tuple((surface, STRETCH) for surface in ground), rocks)
            for lane, ground, rocks in zip(lanes, grounds, (rows, 0), strict=True)
        )
        routes = (tempting, other) if tempting.lane < other.lane else (other, tempting)
        self.layout.forks.append(Fork(numbers[-1] * STRETCH, (numbers[0] + 1) * STRETCH, routes))

    # Hazards

    def _hazard(self, y: float) -> None:
        """A gull with its bait, a row of rocks, the track's own hazard, or nothing."""
        dice, track = self.danger, self.track
        lane = left, right = lane_at(self.layout.lanes, y)
        gulls, rocks = track.gulls * self.options.gulls, track.rocks * self.options.rocks
        draw = dice.random() * max(1.0, gulls + rocks)
        x = dice.between(left + EDGE, right - EDGE)
        if draw < gulls:
            self.layout.gulls.append(Gull(x, y))
            self._pickup("egg", x, y + 16)
            self._pickup("golden egg", _inside(lane, x + 50 if x < (left + right) / 2 else x - 50), y - 6)
        elif draw < gulls + rocks:
            self._rocks(lane, x, y)
        elif track.feature == "tumbleweeds":
            beat = dice.below(TUMBLE_TICKS)
            for count in range(3):
                self._place("tumbleweed", MIDDLE, y, beat + count * TUMBLE_TICKS // 3)
        elif track.feature == "vents":
            self._vents(lane, y)

    def _rocks(self, lane: Lane, x: float, y: float) -> None:
        left, right = lane
        most = clamp((right - left - WAY_ROUND) // SPACING, 1, self.track.widest_row)
        toward_the_edge = SPACING if x > (left + right) / 2 else -SPACING
        for count in range(self.danger.roll(int(most))):
            across = x + toward_the_edge * count
            if across == _inside(lane, across):
                self._place("rock", across, y)
        if self.danger.chance(GOLD_BEHIND_ROCKS):
            self._pickup("golden egg", x, y - SPACING)

    def _vents(self, lane: Lane, y: float) -> None:
        """A row right across. Neighbours take turns, so there is always a cold one close by."""
        left, right = lane
        count, rhythm = round((right - left) / VENT_SPACING), VENT_RESTS + VENT_ERUPTS
        beat = self.danger.below(rhythm)
        for number in range(count):
            x = left + (right - left) * (number + 0.5) / count
            self._place("vent", x, y, beat + number % 2 * rhythm // 2)

    # Pickups

    def _wave(self, y: float) -> None:
        """Things to choose between, side by side: trails of eggs and, often, berries."""
        dice = self.food
        lane = left, right = lane_at(self.layout.lanes, y - SPACING)
        first = self._off_centre(lane, dice)
        self._trail(first, y, 3, lane)
        across_the_track = left + right - first + dice.between(-20, 20)
        if dice.chance(BERRY_CHANCE):
            self._pickup("berry", _inside(lane, across_the_track), y - dice.between(0, 2 * SPACING))
        else:
            self._trail(across_the_track, y, 2, lane)

    def _upstream_wave(self, y: float, flows_left: bool) -> None:
        """In a current all lies on the side that it flows from, so a turtle that drifts gets nothing."""
        dice = self.food
        lane = left, right = lane_at(self.layout.lanes, y - SPACING)
        middle = (left + right) / 2
        off_centre = abs(self._off_centre(lane, dice) - middle)
        x = middle + off_centre if flows_left else middle - off_centre
        self._trail(x, y + SPACING, 3, lane)
        self._pickup("berry" if dice.chance(BERRY_CHANCE) else "egg", x, y - 2 * SPACING)

    def _trail(self, x: float, y: float, eggs: int, lane: Lane) -> None:
        slant = self.food.between(-12, 12)
        for count in range(eggs):
            self._pickup("egg", _inside(lane, x + slant * count), y - SPACING * count)

    def _crates(self, y: float) -> None:
        left, right = lane_at(self.layout.lanes, y)
        count = max(2, round((right - left) / CRATE_SPACING))
        for number in range(count):
            self._place("crate", left + (right - left) * (number + 0.5) / count, y)

    def _off_centre(self, lane: Lane, dice: Dice) -> float:
        """An x that a turtle has to steer for: out of reach of the middle of the lane."""
        left, right = lane
        farthest = min((right - left) / 2 - EDGE, 130.0)
        return (left + right) / 2 + dice.choice((-1, 1)) * dice.between(min(55.0, farthest), farthest)

    def _pickup(self, kind: Kind, x: float, y: float) -> None:
        x = _inside(lane_at(self.layout.lanes, y), x)
        nearby = self.layout.things[-12:]
        if all(distance((x, y), (other.x, other.y)) >= ELBOW_ROOM for other in nearby):
            self._place(kind, x, y)

    def _place(self, kind: Kind, x: float, y: float, beat: int = 0) -> None:
        self.layout.things.append(Thing(0, kind, x, y, beat))


def _inside(lane: Lane, x: float) -> float:
    return clamp(x, lane[0] + EDGE, lane[1] - EDGE)
