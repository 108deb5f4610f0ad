"""The X-ray's marks that follow the state: why enemies move as they do, and who comes next."""

from functools import cache
from itertools import islice
from operator import itemgetter

import pygame
from pygame import FRect

from castle_siege.field import CENTRE_Y, PIT_RADIUS, PIT_SLOW, ROWS, TERRAIN, WALL_X, WIDTH, centre
from castle_siege.levels.battlefield import Battlefield
from castle_siege.marching import DRIFT_SPRING, TOP_DRIFT
from castle_siege.raiding import takes_orders
from castle_siege.state import Enemy, State
from castle_siege.ui.popups import still_to_come
from castle_siege.ui.previews import draw_zone
from castle_siege.ui.sprites.creatures import costume_of, portrait
from castle_siege.waves import spawning
from common.ai.steering import spring
from common.sim.point import Point
from common.ui.draw.canvas import Canvas
from common.ui.draw.theme import ACCENT, DANGER, GOOD, MUTED, NAVY, PLAYER, RIVAL, TEAL, TEXT
from common.ui.scene import Layers

MOST_SPRINGS, MOST_RAIDERS, MOST_SIGHTS, QUEUE_SHOWN = 24, 12, 4, 8
LONGEST_PULL = 44
"""The length of the arrow on an enemy that drifts as fast as it can."""
STATE_COLOURS = {"patrol": TEAL, "chase": ACCENT, "attack": DANGER, "storm": RIVAL}


def draw_xray(world: Canvas, state: State, shows: Layers) -> None:
    raiders = [e for e in state.enemies.values() if e.order and takes_orders(e, state.tick)]
    if shows("Spring", TEXT):
        _draw_springs(world, state, {raider.id for raider in raiders})
    if shows("Slow zones", PLAYER):
        _draw_slow_zones(world, state)
    if raiders:
        _draw_raiders(world, raiders[:MOST_RAIDERS], state.sight, shows)
    if shows("Queue", MUTED):
        _draw_queue(world, state)


def _draw_springs(world: Canvas, state: State, exempt: set[int]) -> None:
    world.fill(FRect(WALL_X, CENTRE_Y - 3, WIDTH - WALL_X, 6), NAVY)
    world.fill(FRect(WALL_X, CENTRE_Y - 1.5, WIDTH - WALL_X, 3), TEXT)
    world.tag("centre line", WIDTH - 230, CENTRE_Y, size=12)
    marchers = (enemy for enemy in state.enemies.values() if enemy.id not in exempt and not enemy.halted)
    for enemy in islice(marchers, MOST_SPRINGS):
        pull = LONGEST_PULL * spring(enemy.y, CENTRE_Y, DRIFT_SPRING, TOP_DRIFT) / TOP_DRIFT
        if abs(pull) > 6:
            world.marker([(enemy.x, enemy.y), (enemy.x, enemy.y + pull)], TEXT, arrow=True)


def _draw_slow_zones(world: Canvas, state: State) -> None:
    for pit in state.castle.layout.pits:
        x, y = centre(pit)
        draw_zone(world, x, y, PIT_RADIUS, PLAYER)
        world.tag(f"×{PIT_SLOW:g}", x, y + PIT_RADIUS, size=12)
    for words, (x, y) in _ground_labels(state.castle.battlefield):
        world.tag(words, x, y, size=12)


@cache
def _ground_labels(battlefield: Battlefield) -> list[tuple[str, Point]]:
    """One for each kind of ground that changes an enemy's speed, on its lowest cell clear of the legend."""
    terrain = battlefield.terrain
    cells = sorted((cell for cell in terrain if cell[1] < ROWS - 1), key=itemgetter(1))
    lowest = {terrain[cell]: cell for cell in cells if TERRAIN[terrain[cell]].speed != 1}
    return [(f"{name} ×{TERRAIN[name].speed:g}", centre(cell)) for name, cell in lowest.items()]


def _draw_raiders(world: Canvas, raiders: list[Enemy], sight: float, shows: Layers) -> None:
    unit = world.ink / world.scale
    if shows("Sight", TEAL):
        for raider in raiders[:MOST_SIGHTS]:
            draw_zone(world, raider.x, raider.y, sight, TEAL, filled=False)
    paths, states = shows("Path", GOOD), shows("States", RIVAL)
    for raider in raiders:
        assert raider.order
        if paths and (ahead := raider.order.path[raider.waypoint :]):
            pixels = [world.at(*point) for point in ((raider.x, raider.y), *ahead)]
            for colour, width in ((NAVY, 5), (GOOD, 3)):  # not smoothed: a dozen long paths cost too much
                pygame.draw.lines(world.surface, colour, False, pixels, round(width * world.ink))
        if states:
            colour = STATE_COLOURS[raider.order.state]
            world.tag(raider.order.state, raider.x, raider.y + raider.radius + 10 * unit, colour, NAVY, 12)


def _draw_queue(world: Canvas, state: State) -> None:
    unit, seen = world.ink / world.scale, world.visible
    panel = FRect(seen.right - 336 * unit, seen.top + 6 * unit, 250 * unit, 56 * unit)
    costumes = tuple(costume_of(kind, state.options.enemies) for kind in spawning.queue(state, QUEUE_SHOWN))
    waiting = still_to_come(state)

    def paint(canvas: Canvas) -> None:
        x, y = panel.x + 10 * unit, panel.y + 13 * unit
        canvas.panel(panel, NAVY, 10 * unit)
        canvas.text("Spawn queue", x, y, 12, TEXT, "bold")
        canvas.text(f"{waiting} waiting", panel.right - 10 * unit, y, 12, MUTED, align="right")
        if not costumes:
            canvas.text("Empty until the next wave", x, y + 24 * unit, 12, MUTED)
        else:
            canvas.disc(x + 13 * unit, y + 24 * unit, 15 * unit, None, ACCENT, 2 * unit)
        for number, costume in enumerate(costumes):
            portrait(canvas, costume, x + (13 + 29 * number) * unit, y + 24 * unit, 26 * unit)

    world.cached(("spawn queue", costumes, waiting), panel, paint, opaque=False)
