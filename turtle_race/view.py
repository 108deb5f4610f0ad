"""All that a Turtle Race brain gets to know."""

from msgspec import Struct

from common.ai.steering import clamp
from turtle_race.contact import STRIKE_ENDS, things_between
from turtle_race.movement import SIDE_SPEED, vigour
from turtle_race.state import PICKUP_REACH, Patch, State, Surface, Thing
from turtle_race.tracks import STRETCH, surface_at

TURNING_TICKS = 5
"""About how long a turtle takes to start moving sideways."""
SLOWEST = 0.5


class SeenGull(Struct, frozen=True):
    x: float
    y: float
    swooping: bool


class Rival(Struct, frozen=True):
    x: float
    y: float


class View(Struct, frozen=True):
    """The lists hold only what is in sight, in order of y: `sight` px ahead, and half as far behind."""

    x: float
    y: float
    velocity: tuple[float, float]
    side_speed: float
    """The fastest that I can move sideways now."""
    energy: float
    lives: int
    lead: int
    """My eggs less those of the best rival who is not out."""
    sight: float
    eggs: list[Thing]
    berries: list[Thing]
    rocks: list[Thing]
    gulls: list[SeenGull]
    patches: list[Patch]
    rivals: list[Rival]

    def surface_at(self, x: float, y: float) -> Surface:
        return surface_at(self.patches, x, y)

    def leeway(self, y: float) -> float:
        """How far I can move sideways before I come level with `y`."""
        speed = self.velocity[1]
        ticks = (y - self.y) / (speed if speed > SLOWEST else SLOWEST) - TURNING_TICKS
        return self.side_speed * ticks if ticks > 0 else 0.0

    def can_reach(self, thing: Thing) -> bool:
        return thing.y > self.y and abs(thing.x - self.x) - PICKUP_REACH < self.leeway(thing.y)

    def line(self, aim: float, y: float) -> float:
        """About where I will be when I come level with `y`, if I head for x = `aim`."""
        leeway = self.leeway(y)
        return clamp(aim, self.x - leeway, self.x + leeway)


def view(state: State, seat: int) -> View:
    me = state.turtles[seat]
    low, high = me.y - me.sight / 2, me.y + me.sight
    eggs: list[Thing] = []
    berries: list[Thing] = []
    rocks: list[Thing] = []
    for thing in things_between(state.things, low, high):
        (rocks if thing.kind == "rock" else berries if thing.kind == "berry" else eggs).append(thing)
    gulls = []
    for gull in state.gulls:
        if gull.y > high:
            break
        if gull.y >= low and gull.swoop < STRIKE_ENDS:
            gulls.append(SeenGull(gull.x, gull.y, gull.swoop > 0))
    patches = [
        Patch(patch.surface, patch.left, patch.right, max(patch.start, low), min(patch.end, high))
        for stretch in state.ground[int(low / STRETCH) if low > 0 else 0 : int(high / STRETCH) + 1]
        for patch in stretch
        if patch.start < high and patch.end > low
    ]
    rivals, most_eggs = [], 0
    for other in state.turtles:
        if other is not me and other.lives:
            most_eggs = max(most_eggs, other.eggs)
            if low <= other.y <= high:
                rivals.append(Rival(other.x, other.y))
    body = me.x, me.y, me.velocity, SIDE_SPEED * vigour(me), me.energy, me.lives
    return View(*body, me.eggs - most_eggs, me.sight, eggs, berries, rocks, gulls, patches, rivals)
