"""What the player has built: towers that aim and recoil, and their shots in the air."""

from collections.abc import Iterator
from math import atan2, cos, degrees, dist, radians, sin

from castle_siege.blueprints import Kind
from castle_siege.field import centre
from castle_siege.rules.towers import destination
from castle_siege.state import State, Ward
from castle_siege.ui.sprites.cutouts import BAR_STEPS, Cutout, Placed, bent, cutout, health_bar, place, put
from common.sim.point import Point
from common.ui.draw import pictures
from common.ui.draw.canvas import Canvas
from common.ui.draw.clock import between

SIZE = 47.0
FOOT = 0.75
AIM_STEP = 15
AT_REST = 360 - AIM_STEP
RECOIL = (5, 6, 5, 4, 3, 3, 2, 1)
"""How far a weapon has jumped back, on each tick after a shot."""
# How far above the middle of its cell each tier holds its weapon.
MOUNTS: dict[Kind, tuple[int, ...]] = {
    "archer": (27, 33, 37),
    "ballista": (11, 18, 24),
    "cannon": (11, 19, 25),
    "frost": (16, 24, 34),
    "storm": (19, 26, 34),
}
TURNING = ("ballista", "cannon")
# The drawing of each shot, its width, and how high it arcs for each px that it flies.
SHOTS: dict[Kind, tuple[str, int, float]] = {
    "archer": ("arrow", 24, 0.12),
    "ballista": ("bolt", 38, 0.0),
    "cannon": ("ball", 30, 0.25),
    "frost": ("shard", 26, 0.06),
}


def muzzle(kind: Kind, tier: int, at: Point) -> Point:
    """A rules file can arm even a pit, which shoots from the ground."""
    return at[0], at[1] - (MOUNTS[kind][tier - 1] if kind in MOUNTS else 0)


def _heading(start: Point, end: Point) -> int:
    return round(degrees(atan2(end[1] - start[1], end[0] - start[0])) / AIM_STEP) * AIM_STEP % 360


@pictures.CACHE.keeps(512)
def _parts(kind: Kind, tier: int, scale: float, heading: int, kick: int, opacity: int) -> tuple[Cutout, ...]:
    """The base, then the weapon if it has one."""
    pixels = round(SIZE * scale)
    base = cutout(f"{kind}_{tier}", pixels, FOOT, opacity=opacity)
    if kind not in MOUNTS:
        return (base,)
    leftward, name = 90 < heading < 270, f"{kind}_top_{tier}"
    if kind == "archer":  # stays upright, and tilts the bow
        tilt = 180 - heading if leftward else (heading + 180) % 360 - 180
        top = cutout(name, pixels, 0.5, bent(arm=round(tilt / 45) * 30), flip=leftward, opacity=opacity)
    elif kind in TURNING:
        top = cutout(name, pixels, angle=(heading + 180 * leftward) % 360, flip=leftward, opacity=opacity)
    else:
        top = cutout(name, pixels, opacity=opacity, flash=kick > 3)
    back_x, back_y = kick * cos(radians(heading)), kick * sin(radians(heading)) + MOUNTS[kind][tier - 1]
    return base, (top[0], top[1] - round(back_x * scale), top[2] - round(back_y * scale))


def draw_model(
    canvas: Canvas, kind: Kind, x: float, y: float, tier: int = 1, zoom: float = 1, opacity: int = 255
) -> None:
    """A building at rest, for cards and previews."""
    for part in _parts(kind, tier, canvas.scale * zoom, AT_REST, 0, opacity):
        put(canvas, part, x, y)


def buildings(world: Canvas, state: State, calm: bool) -> Iterator[Placed]:
    tick, scale = state.tick, world.scale
    for building in state.castle.buildings.values():
        x, y = at = centre(building.cell)
        since = tick - building.fired_at
        kick = RECOIL[since] if since < len(RECOIL) else 0
        heading = _heading(at, building.aim) if building.aim else AT_REST
        depth = -1000 if building.kind == "pit" else y
        for part in _parts(building.kind, building.tier, scale, heading, min(kick, 3) if calm else kick, 255):
            yield place(world, part, x, y, depth)
        if building.speciality:
            yield place(
                world, cutout(f"badge_{building.speciality}", round(19 * scale)), x - 13, y + 9, y + 1
            )
        if tick < building.jammed_until:
            yield place(world, cutout("smoke", round(44 * scale), flip=tick // 12 % 2 == 0), x, y - 22, y + 2)
            yield place(world, cutout("dizzy", round(30 * scale), flip=tick // 8 % 2 == 0), x, y - 40, y + 3)
        if building.hp < building.stats.hp:
            bar = health_bar(32, scale, int(BAR_STEPS * building.hp / building.stats.hp))
            yield place(world, bar, x, y + 20, 1000)


def ward(world: Canvas, guarded: Ward) -> Iterator[Placed]:
    """The village or the caravan, with its health."""
    x, y, scale = guarded.x, guarded.y, world.scale
    if guarded.name == "village":
        for dx, dy, width in ((-20, -14, 46), (22, -10, 42), (0, 20, 52)):
            yield place(world, cutout("house", round(width * scale), 0.9), x + dx, y + dy)
    else:
        yield place(world, cutout("caravan", round(62 * scale), 0.8), x, y + 6 + y // 3 % 2)
    yield place(world, health_bar(60, scale, int(BAR_STEPS * guarded.hp / guarded.max_hp)), x, y + 34, 2000)


def shots(world: Canvas, state: State, blend: float) -> Iterator[Placed]:
    for shot in state.shots:
        if shot.kind == "storm":  # lightning is seen only as it lands
            continue
        name, width, arc = SHOTS.get(shot.kind, SHOTS["archer"])
        start, end = muzzle(shot.kind, 2, shot.origin), destination(state, shot)
        flown = (state.tick - 1 + blend - shot.fired_at) / (shot.lands_at - shot.fired_at)
        rise = 4 * arc * dist(start, end)
        x, y = between(start[0], end[0], flown), between(start[1], end[1] - 8, flown)
        heading = _heading(start, (end[0], end[1] - rise * (1 - 2 * flown))) if name != "ball" else 0
        picture = cutout(name, round(width * world.scale), angle=heading)
        yield place(world, picture, x, y - rise * flown * (1 - flown), 900)
