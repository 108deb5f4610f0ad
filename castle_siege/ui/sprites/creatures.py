"""Enemies and the hero: jointed drawings that walk, strike, flash and freeze."""

import zlib
from collections.abc import Iterator, Mapping
from typing import TypeAlias

from pygame import Color

from castle_siege.damage import STRIKE_TICKS
from castle_siege.enemy_types import ENEMY_TYPES, EnemyType
from castle_siege.state import Enemy, Hero, State
from castle_siege.ui.sprites.cutouts import BAR_STEPS, Cutout, Placed, bent, cutout, health_bar, place, put
from common.sim.point import Point
from common.ui.draw import pictures
from common.ui.draw.canvas import Canvas
from common.ui.draw.pictures import Recolouring

Costume: TypeAlias = tuple[str, str]
"""The name of a drawing, and for a type that a rules file adds, the name that picks its colour."""

SIZE = 5.0
"""The width of a drawing, margins included, in radii."""
FOOT = 0.76
HERO: Costume = ("hero", "")
BOSS: Costume = ("boss", "")
HERO_RADIUS = 17.0
FLASH_TICKS = 3
GHOSTLY = 95
"""The opacity of the earlier run."""

STRIDES = 6
STAND, WIND_UP, STRIKE = range(STRIDES, STRIDES + 3)
POSES = (
    *(
        bent(near_leg=swing, far_leg=-swing, body=lean, arm=-swing // 3, cape=swing // 4)
        for swing, lean in ((34, -4), (16, -1), (-16, 2), (-34, -4), (-16, -1), (16, 2))
    ),
    (),
    bent(body=8, arm=48, near_leg=14),
    bent(body=-12, arm=-52, near_leg=24, far_leg=-24),
)
# The lit and the shaded colour of each drawing's skin or cloak.
SKINS = {
    "goblin": ("#c6f05a", "#5aa82e"),
    "orc": ("#f0a066", "#b4532e"),
    "troll": ("#b4cfe0", "#5f7fa8"),
    "boss": ("#d0a8e8", "#7a4fae"),
    "assassin": ("#7a68c0", "#30265c"),
    "raider": ("#ff6f5e", "#a8243c"),
    "bat": ("#a890d8", "#54408c"),
    "slime": ("#8cf5d0", "#20a888"),
    "shaman": ("#58d8d8", "#1c7890"),
    "shield_bearer": ("#ff9a5a", "#b8401c"),
    "sapper": ("#ffe070", "#c88a18"),
    "catapult": ("#e8b070", "#9c5c28"),
    "burrower": ("#a88c98", "#54404c"),
    "drummer": ("#7c9cff", "#3048b0"),
    "ogre": ("#d0dc70", "#7c8c34"),
    "queen": ("#8c70c8", "#38246c"),
    "ooze": ("#f5a8e0", "#b0408c"),
    "giant": ("#a8d8f8", "#4888c8"),
    "warlord": ("#e8485c", "#7c1430"),
}
FROZEN = ("#e4f8ff", "#58b0ec")


def costume_of(kind: str, types: Mapping[str, EnemyType]) -> Costume:
    return types[kind].looks_like, "" if kind in ENEMY_TYPES else kind


def boss_costume(boss: str) -> Costume:
    return (boss, "") if boss in SKINS else BOSS


@pictures.CACHE.keeps(640)
def creature(
    costume: Costume,
    pixels: int,
    pose: int = STAND,
    flip: bool = False,
    flash: bool = False,
    chilled: bool = False,
    opacity: int = 255,
    angle: int = 0,
) -> Cutout:
    if pose != STAND:  # whoever takes one step will soon take the others
        _paint_poses(costume, pixels, chilled=chilled)
    swaps = POSES[pose] + _skin(costume, chilled)
    return cutout(costume[0], pixels, FOOT, swaps, angle, flip, opacity, flash)


@pictures.CACHE.ahead
def _paint_poses(costume: Costume, pixels: int, chilled: bool) -> None:
    for pose in POSES:
        pictures.art(f"castle_siege/{costume[0]}", pixels, pose + _skin(costume, chilled))


def _skin(costume: Costume, chilled: bool) -> Recolouring:
    drawing, own_name = costume
    if chilled:
        return tuple(zip(SKINS[drawing], FROZEN, strict=True))
    if not own_name:
        return ()
    # At least a sixth of the way round the colour wheel, so that it never passes for the original.
    hue = (Color(SKINS[drawing][1]).hsva[0] + 60 + zlib.crc32(own_name.encode(errors="replace")) % 240) % 360
    shades = Color.from_hsva(hue, 50, 100, 100), Color.from_hsva(hue, 80, 70, 100)
    return tuple((old, new.hex[:7]) for old, new in zip(SKINS[drawing], shades, strict=True))


def portrait(canvas: Canvas, costume: Costume, x: float, y: float, height: float, opacity: int = 255) -> None:
    """Standing, centred on a point."""
    put(canvas, creature(costume, round(1.6 * height * canvas.scale), opacity=opacity), x, y + 0.32 * height)


def enemies(
    world: Canvas, state: State, before: Mapping[int, Point], blend: float, calm: bool
) -> Iterator[Placed]:
    """Each enemy, part of the way from where it was `before` this tick. This is the frame's hottest loop."""
    tick, scale, left, top = state.tick, world.scale, world.x, world.y
    costumes = {kind: costume_of(kind, state.options.enemies) for kind in state.options.enemies}
    flashes_since = tick + 1 if calm else tick - FLASH_TICKS
    for enemy in state.enemies.values():
        x, y, radius = enemy.x, enemy.y, enemy.radius
        old_x, old_y = before.get(enemy.id) or (x, y)
        across, down = (
            left + (old_x + (x - old_x) * blend) * scale,
            top + (old_y + (y - old_y) * blend) * scale,
        )
        if enemy.underground:
            mound = cutout("mound", round(2.6 * radius * scale), 0.8, flip=tick // 6 % 2 == 0)
            yield y, mound[0], (across + mound[1], down + mound[2])
            continue
        standing = (x, y) == (old_x, old_y) and enemy.id in before and enemy.task is not None
        busy = (enemy.halted or standing or tick < enemy.stunned_until) and not enemy.flies
        costume = boss_costume(enemy.talent) if enemy.boss else costumes[enemy.kind]
        pixels = int(radius * SIZE * scale)
        picture, dx, dy = creature(
            costume,
            pixels,
            _standing_pose(enemy, tick) if busy else (int(tick * 3 / radius) + enemy.id) % STRIDES,
            x > old_x + 0.1,
            enemy.hit_at >= flashes_since,
            tick < enemy.chilled_until and _paint_poses(costume, pixels, chilled=True),
            150 if enemy.hidden else 255,
        )
        yield y + (800 if enemy.flies else radius / 2), picture, (across + dx, down + dy)
        if enemy.hp < enemy.max_hp:
            bar, dx, dy = health_bar(2 * radius, scale, int(BAR_STEPS * enemy.hp / enemy.max_hp))
            yield y + 1000, bar, (across + dx, down + dy - 2.5 * radius * scale)
        if tick < enemy.stunned_until:
            stars = cutout("dizzy", round(30 * scale), flip=tick // 8 % 2 == 0)
            yield place(world, stars, x, y - 2.1 * radius, y + 1001)
        elif tick < enemy.sheltered_until:
            yield place(
                world, cutout("shield", round(1.1 * radius * scale)), x - radius, y - radius, y + 1001
            )


def _standing_pose(enemy: Enemy, tick: int) -> int:
    since = tick - enemy.struck_at
    if tick < enemy.stunned_until:
        return STAND
    if enemy.boss and enemy.task:
        return WIND_UP
    return STRIKE if since < 14 else WIND_UP if since > STRIKE_TICKS - 24 else STAND


def hero(world: Canvas, who: Hero, at: Point, faces_right: bool, tick: int, calm: bool) -> Iterator[Placed]:
    since, running = tick - who.struck_at, who.goal != (who.x, who.y)
    pose = STRIKE if since < 9 else tick // 4 % STRIDES if running else STAND
    if who.stats.reload - 8 < since <= who.stats.reload:
        pose = WIND_UP
    flash = not calm and tick - who.hurt_at <= FLASH_TICKS
    picture = creature(HERO, int(HERO_RADIUS * SIZE * world.scale), pose, faces_right, flash)
    yield place(world, picture, *at, at[1] + HERO_RADIUS / 2)
    if who.hp < who.stats.hp:
        bar = health_bar(36, world.scale, int(BAR_STEPS * who.hp / who.stats.hp))
        yield place(world, bar, at[0], at[1] - 2.7 * HERO_RADIUS, 2000)


def ghosts(world: Canvas, earlier: State) -> Iterator[Placed]:
    def ghost(costume: Costume, radius: float, x: float, y: float) -> Placed:
        return place(world, creature(costume, int(radius * SIZE * world.scale), opacity=GHOSTLY), x, y)

    if earlier.hero and earlier.hero.alive:
        yield ghost(HERO, HERO_RADIUS, earlier.hero.x, earlier.hero.y)
    for enemy in earlier.enemies.values():
        costume = (
            boss_costume(enemy.talent) if enemy.boss else costume_of(enemy.kind, earlier.options.enemies)
        )
        yield ghost(costume, enemy.radius, enemy.x, enemy.y)
