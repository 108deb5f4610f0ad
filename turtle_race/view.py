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
    """The lists hold only what is in sight, in the order met: `sight` px ahead, half as far behind."""

    x: float
    y: float
    """The distance still to run, so whatever is ahead has a smaller y."""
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
        speed = -self.velocity[1]
        ticks = (self.y - y) / (speed if speed > SLOWEST else SLOWEST) - TURNING_TICKS
        return self.side_speed * ticks if ticks > 0 else 0.0

    def can_reach(self, thing: Thing) -> bool:
        return thing.y < self.y and abs(thing.x - self.x) - PICKUP_REACH < self.leeway(thing.y)

    def line(self, aim: float, y: float) -> float:
        """About where I will be when I come level with `y`, if I head for x = `aim`."""
        leeway = self.leeway(y)
        return clamp(aim, self.x - leeway, self.x + leeway)


def view(state: State, seat: int) -> View:
    me = state.turtles[seat]
    top, bottom = me.y - me.sight, me.y + me.sight / 2
    eggs: list[Thing] = []
    berries: list[Thing] = []
    rocks: list[Thing] = []
    for thing in reversed(things_between(state.things, top, bottom)):
        (rocks if thing.kind == "rock" else berries if thing.kind == "berry" else eggs).append(thing)
    gulls = []
    for gull in reversed(state.gulls):
        if gull.y < top:
            break
        if gull.y <= bottom and gull.swoop < STRIKE_ENDS:
            gulls.append(SeenGull(gull.x, gull.y, gull.swoop > 0))
    patches = [
        Patch(patch.surface, patch.left, patch.right, max(patch.top, top), min(patch.bottom, bottom))
        for stretch in state.ground[int(top / STRETCH) if top > 0 else 0 : int(bottom / STRETCH) + 1]
        for patch in stretch
        if patch.top < bottom and patch.bottom > top
    ]
    rivals, most_eggs = [], 0
    for other in state.turtles:
        if other is not me and other.lives:
            most_eggs = max(most_eggs, other.eggs)
            if top <= other.y <= bottom:
                rivals.append(Rival(other.x, other.y))
    body = me.x, me.y, me.velocity, SIDE_SPEED * vigour(me), me.energy, me.lives
    return View(*body, me.eggs - most_eggs, me.sight, eggs, berries, rocks, gulls, patches, rivals)
