"""The X-ray's marks that follow the state: why enemies move as they do, and who comes next."""

from functools import cache, lru_cache
from itertools import islice
from operator import itemgetter

import pygame
from pygame import FRect

from castle_siege.army import flying
from castle_siege.field import CELL, CENTRE_Y, PIT_RADIUS, PIT_SLOW, ROWS, TERRAIN, WIDTH, centre
from castle_siege.ground import flow_of
from castle_siege.levels.battlefield import Battlefield
from castle_siege.marching import DRIFT_SPRING, TOP_DRIFT
from castle_siege.raiding import takes_orders
from castle_siege.state import OFF_ROAD, Enemy, State
from castle_siege.ui.popups import still_to_come
from castle_siege.ui.previews import draw_zone
from castle_siege.ui.scenery.roads import centre_lines
from castle_siege.ui.sprites.creatures import costume_of, portrait
from castle_siege.ui.sprites.cutouts import cutout, place, put_all
from castle_siege.waves import spawning
from common.ai.flocking import pulls
from common.ai.steering import capped, spring
from common.sim.point import Point
from common.ui.draw.canvas import Canvas
from common.ui.draw.theme import ACCENT, DANGER, GOOD, MUTED, NAVY, PINK, PLAYER, RIVAL, TEAL, TEXT, Colour
from common.ui.scene import Label, Layers

MOST_SPRINGS, MOST_RAIDERS, MOST_SIGHTS, QUEUE_SHOWN = 24, 12, 4, 8
QUEUE = "Queue"
LONGEST_PULL = 44
"""The length of the arrow on an enemy that drifts as fast as it can."""
STATE_COLOURS = {"patrol": TEAL, "chase": ACCENT, "attack": DANGER, "storm": RIVAL}
URGE_COLOURS = {"Separation": DANGER, "Alignment": PLAYER, "Cohesion": GOOD}
MOST_TASKS, MOST_BATS, URGE_LENGTH = 16, 8, 44


def draw_xray(world: Canvas, state: State, shows: Layers) -> list[Label]:
    """The ground's labels come first, so that they hold still as enemies pass."""
    raiders = [e for e in state.enemies.values() if e.order and takes_orders(e, state.tick)]
    level, labels = state.castle.battlefield, []
    if level.open_ground:
        if shows("Flow field", TEXT):
            _draw_flow(world, state)
    elif shows("Spring", TEXT):
        _draw_springs(world, state, {raider.id for raider in raiders})
        if level.straight:
            labels.append(Label("centre line", (WIDTH - 230, CENTRE_Y)))
    if shows("Slow zones", PLAYER):
        labels += _draw_slow_zones(world, state)
    if raiders:
        labels += _draw_raiders(world, raiders[:MOST_RAIDERS], state.sight, shows)
    labels += _draw_tasks(world, state, shows)
    if shows(QUEUE, MUTED):
        _draw_queue(world, state)
    return labels


def _under(world: Canvas, enemy: Enemy, words: str, fill: Colour) -> Label:
    return Label(words, (enemy.x, enemy.y + enemy.radius + 10 * world.ink / world.scale), fill, NAVY)


def _draw_springs(world: Canvas, state: State, exempt: set[int]) -> None:
    level = state.castle.battlefield
    for pixels in _centre_line_pixels(level, world.scale, world.x, world.y):
        for colour, width in ((NAVY, 4), (TEXT, 2)):
            pygame.draw.lines(world.surface, colour, False, pixels, round(width * world.ink))
    marchers = (e for e in state.enemies.values() if e.id not in exempt and not e.halted and not e.flies)
    for enemy in islice(marchers, MOST_SPRINGS):
        on_road = enemy.road != OFF_ROAD
        off_centre = enemy.offset if on_road else (enemy.y - CENTRE_Y) * level.straight
        pull = LONGEST_PULL * spring(off_centre, 0, DRIFT_SPRING, TOP_DRIFT) / TOP_DRIFT
        if abs(pull) > 6:
            end = (
                level.lines[enemy.road].place(enemy.along, enemy.offset + pull)
                if on_road
                else (enemy.x, enemy.y + pull)
            )
            world.marker([(enemy.x, enemy.y), end], TEXT, arrow=True)


@lru_cache(maxsize=4)
def _centre_line_pixels(level: Battlefield, scale: float, left: float, top: float) -> list[list[Point]]:
    return [[(left + x * scale, top + y * scale) for x, y in line] for line in centre_lines(level)]


def _draw_flow(world: Canvas, state: State) -> None:
    """An arrow in each cell, toward the next."""
    flow, level = flow_of(state.castle.layout), state.castle.battlefield
    arrows = []
    for (column, row), (next_column, next_row) in flow.next_cell.items():
        if (column, row) not in flow.solid and not level.blocks((column, row)):
            angle = {(0, 1): 0, (-1, 0): 90, (0, -1): 180, (1, 0): 270}[next_column - column, next_row - row]
            arrow = cutout("pointer", round(0.35 * CELL * world.scale), angle=angle, opacity=190)
            arrows.append(place(world, arrow, *centre((column, row))))
    put_all(world, arrows)


def _draw_tasks(world: Canvas, state: State, shows: Layers) -> list[Label]:
    """Each specialist's standing order, with a line to what it is about, and the urges of the first bats."""
    ordered = [enemy for enemy in state.enemies.values() if enemy.task]
    bats = [enemy for enemy in ordered if enemy.flies]
    if bats:
        _draw_urges(world, state, bats, shows)
    walkers = [enemy for enemy in ordered if not enemy.flies][:MOST_TASKS]
    if not walkers or not shows("Orders", PINK):
        return []
    labels = []
    for enemy in walkers:
        assert enemy.task
        ends = [(ally.x, ally.y) for key in enemy.task.allies if (ally := state.enemies.get(key))]
        for end in ends + ([centre(enemy.task.cell)] if enemy.task.cell else []):
            world.marker([(enemy.x, enemy.y), end], PINK, 2, arrow=True)
        labels.append(_under(world, enemy, enemy.task.deed, PINK))
    return labels


def _draw_urges(world: Canvas, state: State, bats: list[Enemy], shows: Layers) -> None:
    shown = {layer.lower(): colour for layer, colour in URGE_COLOURS.items() if shows(layer, colour)}
    for bat in bats[:MOST_BATS]:
        assert bat.task
        others, goal, urges = (
            flying.neighbours_of(bat, bats),
            flying.goal_of(state, bat),
            flying.urges_of(bat.task),
        )
        for urge, pull in pulls(flying.boid(bat), others, goal, urges, bat.speed, flying.ELBOW_ROOM).items():
            dx, dy = capped(pull, bat.speed)
            end = bat.x + dx * URGE_LENGTH / bat.speed, bat.y + dy * URGE_LENGTH / bat.speed
            if urge in shown and (dx or dy):
                world.marker([(bat.x, bat.y), end], shown[urge], 2, arrow=True)


def _draw_slow_zones(world: Canvas, state: State) -> list[Label]:
    pits = [centre(pit) for pit in state.castle.layout.pits]
    for x, y in pits:
        draw_zone(world, x, y, PIT_RADIUS, PLAYER)
    labels = _ground_labels(state.castle.battlefield)
    if pits:  # one label does for all, on the highest, since the ground's labels lie low
        x, y = min(pits, key=itemgetter(1))
        return [*labels, Label(f"pit: speed ×{PIT_SLOW:g}", (x, y - PIT_RADIUS))]
    return labels


@cache
def _ground_labels(battlefield: Battlefield) -> list[Label]:
    """One for each kind of ground that changes an enemy's speed, on its lowest cell clear of the legend."""
    terrain = battlefield.terrain
    cells = sorted((cell for cell in terrain if cell[1] < ROWS - 1), key=itemgetter(1))
    lowest = {terrain[cell]: cell for cell in cells if TERRAIN[terrain[cell]].speed != 1}
    return [Label(f"{name}: speed ×{TERRAIN[name].speed:g}", centre(cell)) for name, cell in lowest.items()]


def _draw_raiders(world: Canvas, raiders: list[Enemy], sight: float, shows: Layers) -> list[Label]:
    labels = []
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
            labels.append(_under(world, raider, raider.order.state, STATE_COLOURS[raider.order.state]))
    return labels


def queue_panel(world: Canvas) -> FRect:
    unit, seen = world.ink / world.scale, world.visible
    return FRect(seen.right - 336 * unit, seen.top + 6 * unit, 250 * unit, 56 * unit)


def _draw_queue(world: Canvas, state: State) -> None:
    unit, panel = world.ink / world.scale, queue_panel(world)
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
