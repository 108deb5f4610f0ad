"""All that a Turtle Race brain gets to know."""

from msgspec import Struct

from common.ai.steering import clamp
from common.sim.dice import Dice
from turtle_race.movement import SIDE_SPEED, sand_speed, vigour, with_the_tide
from turtle_race.rules.ghost import is_ghost
from turtle_race.rules.gulls import DIVE_STARTS, STALK_STARTS
from turtle_race.state import PICKUP_REACH, Fork, Item, Lane, Patch, State, Surface, Thing, Turtle
from turtle_race.tracks.rhythms import DARK_SIGHT, erupts_in, is_dark, tumble
from turtle_race.tracks.shape import STRETCH, lane_at, surface_at, things_between

TURNING_TICKS = 5
"""About how long a turtle takes to start moving sideways."""
SLOWEST = 0.5
SIGNPOST = 150.0
"""How far before its fork a signpost stands."""
_ROLLS_PER_SEAT = 1 << 32


class SeenGull(Struct, frozen=True):
    x: float
    y: float
    swooping: bool


class SeenTumbleweed(Struct, frozen=True):
    x: float
    y: float
    speed: float
    """To the right, or to the left if it is under 0. It bounces off the ropes."""


class SeenVent(Struct, frozen=True):
    x: float
    y: float
    erupts_in: float
    """Ticks. While it erupts, this is 0 or less."""


class Rival(Struct, frozen=True):
    x: float
    y: float


class View(Struct, frozen=True, kw_only=True):
    """The lists hold only what is in sight, in the order met: `sight` px ahead, half as far behind."""

    tick: int
    x: float
    y: float
    """The distance still to run, so whatever is ahead has a smaller y."""
    velocity: tuple[float, float]
    side_speed: float
    """The fastest that I can move sideways now."""
    sand_speed: float
    """How fast my eggs let me cruise on sand."""
    surface: Surface
    energy: float
    lives: int
    my_eggs: int
    room_for_eggs: bool
    """False once I have all that I can carry."""
    lead: int
    """My eggs less those of the rival with the most."""
    item: Item | None
    place: int
    """1 while I lead."""
    gap_ahead: float | None
    gap_behind: float | None
    """Both are the px to the next turtle still racing, in sight or not, as the edge of the screen shows."""
    sight: float
    dark: bool
    """True while a cloud hides the moon. `sight` is then short."""
    eggs: list[Thing]
    berries: list[Thing]
    crates: list[Thing]
    ramps: list[Thing]
    rocks: list[Thing]
    seaweed: list[Thing]
    tumbleweeds: list[SeenTumbleweed]
    vents: list[SeenVent]
    gulls: list[SeenGull]
    hunter: SeenGull | None
    """The spot that the great gull aims at. It follows the leader until the gull is `swooping`."""
    rivals: list[Rival]
    coconuts: list[tuple[float, float]]
    patches: list[Patch]
    fork: Fork | None
    """From when its signpost comes in sight, until I leave it."""
    lanes: dict[int, Lane]
    """For `lane`."""
    luck: int
    """For `roll`."""

    def lane(self, y: float) -> Lane:
        """The left and right edges of the track at `y`, or as near to `y` as I can see."""
        return lane_at(self.lanes, clamp(y, self.y - self.sight, self.y + self.sight / 2))

    def surface_at(self, x: float, y: float) -> Surface:
        return surface_at(self.patches, self.lanes, x, y)

    def ticks_to(self, y: float) -> float:
        """How long until I come level with `y`, at this speed."""
        speed = -self.velocity[1]
        return (self.y - y) / (speed if speed > SLOWEST else SLOWEST)

    def leeway(self, y: float) -> float:
        """How far I can move sideways before I come level with `y`."""
        ticks = self.ticks_to(y) - TURNING_TICKS
        return self.side_speed * ticks if ticks > 0 else 0.0

    def can_reach(self, thing: Thing) -> bool:
        return thing.y < self.y and abs(thing.x - self.x) - PICKUP_REACH < self.leeway(thing.y)

    def line(self, aim: float, y: float) -> float:
        """About where I will be when I come level with `y`, if I head for x = `aim`."""
        leeway = self.leeway(y)
        return clamp(aim, self.x - leeway, self.x + leeway)

    def roll(self, thing: Thing) -> float:
        """My own throw of the dice for that thing, from 0 to 1. It is the same each time that I ask."""
        return Dice(self.luck + thing.id).random()


def view(state: State, seat: int) -> View:
    me, tick = state.turtles[seat], state.tick
    dark = state.night and is_dark(tick)
    sight = min(me.sight, DARK_SIGHT) if dark else me.sight
    top, bottom = me.y - sight, me.y + sight / 2
    first, last = int(top / STRETCH) if top > 0 else 0, int(bottom / STRETCH)

    seen: dict[str, list[Thing]] = {}
    for thing in reversed(things_between(state.things, top, bottom)):
        seen.setdefault("egg" if thing.kind == "golden egg" else thing.kind, []).append(thing)

    most_eggs, place = 0, 1
    gaps_ahead, gaps_behind, rivals = [], [], []
    for other in state.turtles:
        if other is me or is_ghost(state, other.seat):
            continue
        if other.eggs > most_eggs:
            most_eggs = other.eggs
        if other.y < me.y:
            place += 1
        if other.place:  # it has finished
            continue
        if other.y < me.y:
            gaps_ahead.append(me.y - other.y)
        else:
            gaps_behind.append(other.y - me.y)
        if top <= other.y <= bottom:
            rivals.append(Rival(other.x, other.y))

    return View(
        tick=tick,
        x=me.x,
        y=me.y,
        velocity=me.velocity,
        side_speed=SIDE_SPEED * vigour(me),
        sand_speed=sand_speed(state, me),
        surface=me.surface,
        energy=me.energy,
        lives=me.lives,
        my_eggs=me.eggs,
        room_for_eggs=me.eggs < state.options.most_eggs,
        lead=me.eggs - most_eggs,
        item=me.item,
        place=me.place or place,
        gap_ahead=min(gaps_ahead) if gaps_ahead else None,
        gap_behind=min(gaps_behind) if gaps_behind else None,
        sight=sight,
        dark=dark,
        eggs=seen.get("egg", []),
        berries=seen.get("berry", []),
        crates=seen.get("crate", []),
        ramps=seen.get("ramp", []),
        rocks=seen.get("rock", []),
        seaweed=seen.get("seaweed", []),
        tumbleweeds=[_tumbleweed(weed, tick) for weed in seen.get("tumbleweed", ())],
        vents=[SeenVent(vent.x, vent.y, erupts_in(vent, tick)) for vent in seen.get("vent", ())],
        gulls=[
            SeenGull(gull.x, gull.y, gull.swoop > 0)
            for gull in reversed(state.gulls)
            if top <= gull.y <= bottom
        ],
        hunter=_hunter(state, top, bottom),
        rivals=rivals,
        coconuts=[(nut.x, nut.y) for nut in state.coconuts if top <= nut.y <= bottom and nut.thrower != seat],
        patches=[
            _seen_part(patch, top, bottom, tick)
            for stretch in reversed(state.ground[first : last + 1])
            for patch in stretch
            if patch.top < bottom and patch.bottom > top
        ],
        fork=_fork(state, me, top),
        lanes={number: state.lanes[number] for number in range(first, last + 2) if number in state.lanes},
        luck=state.luck + seat * _ROLLS_PER_SEAT,
    )


def _tumbleweed(weed: Thing, tick: int) -> SeenTumbleweed:
    x, speed = tumble(weed, tick)
    return SeenTumbleweed(x, weed.y, speed)


def _hunter(state: State, top: float, bottom: float) -> SeenGull | None:
    hunter = state.hunter
    if hunter is None or hunter.clock < STALK_STARTS or not top <= hunter.y <= bottom:
        return None
    return SeenGull(hunter.x, hunter.y, swooping=hunter.clock >= DIVE_STARTS)


def _seen_part(patch: Patch, top: float, bottom: float, tick: int) -> Patch:
    surface = with_the_tide(patch.surface, tick)
    return Patch(surface, patch.left, patch.right, max(patch.top, top), min(patch.bottom, bottom))


def _fork(state: State, me: Turtle, top: float) -> Fork | None:
    for fork in state.forks:
        if fork.top < me.y and fork.bottom + SIGNPOST > top:
            return fork
    return None
