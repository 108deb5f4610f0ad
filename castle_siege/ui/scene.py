"""Draws a level of Castle Siege, and passes input to the controls."""

from collections.abc import Iterator, Sequence
from itertools import chain, islice
from math import sin

from pygame import FRect

from castle_siege.ai.maps import lane
from castle_siege.army.boss_attacks import STOMP_REACH
from castle_siege.commands import ATTACKER, DEFENDER, Raid
from castle_siege.field import CENTRE_Y, HEIGHT, ROWS, WIDTH, cell_at, centre
from castle_siege.rules import STAR_WALLS
from castle_siege.state import LONG_AGO, Enemy, State
from castle_siege.ui import hud, popups, summary, xray
from castle_siege.ui.bar import BAR_HEIGHT, Bar
from castle_siege.ui.controls import Controls
from castle_siege.ui.event_effects import EventEffects
from castle_siege.ui.previews import Previews, draw_zone
from castle_siege.ui.scenery.backdrop import draw_backdrop
from castle_siege.ui.scenery.castle import FLUTTER, castle_life
from castle_siege.ui.scenery.seasons import PALETTES, draw_weather
from castle_siege.ui.sprites import creatures
from castle_siege.ui.sprites.buildings import buildings, draw_model, shots, ward
from castle_siege.ui.sprites.cutouts import Placed, cutout, icon, place, put_all
from castle_siege.ui.tutorial import Tip, breach, next_tip, only_stragglers, unguarded
from castle_siege.ui.ways import draw_roads
from castle_siege.ui.words import enemy_name, how_it_moves
from castle_siege.waves import checkpoints
from common.sim.game import TICKS_PER_SECOND, Event
from common.sim.point import Point
from common.ui.draw.canvas import Canvas
from common.ui.draw.clock import between
from common.ui.draw.theme import ACCENT, DANGER, MUTED, NAVY
from common.ui.input.inputs import Press
from common.ui.input.widgets import Widgets
from common.ui.scene import Creature, Label, Layers, Scene, Stage

FRAMED = FRect(0, -20, WIDTH, HEIGHT + 26)
"""With headroom for towers on the top row."""
CLOSE_UP = FRect(0, -20, 900, HEIGHT + 21)
"""For the menu's small card."""
SHAKE_ROOM = 8
QUEUE_ROOM = 26
"""A notice moves down by this, to clear the X-ray's spawn queue."""
INTRO_TICKS = 7 * TICKS_PER_SECOND
REFUSAL_SECONDS = 1.8
MOST_GHOSTS = 200
GOAL_WORTH = 20
"""In cells of road."""


class SiegeScene(Scene[State]):
    controls_height = BAR_HEIGHT

    def __init__(self, stage: Stage, state: State) -> None:
        super().__init__(stage, state)
        self.controls = Controls(stage)
        self.bar, self.previews = Bar(self.controls), Previews(self.controls)
        self.event_effects = EventEffects(self.effects, stage.play)
        self._level = state.castle.battlefield
        self._gates = [centre(gate)[1] for gate in self._level.gate_cells]
        self._newcomer = next(
            (kind for kind, foe in state.options.enemies.items() if foe.from_level == state.castle.level > 1),
            "",
        )
        self.world: Canvas | None = None
        self._refusal, self._refused_until = "", 0.0
        self._has_seen_xray = self._shows_queue = False
        self._hero_faces_right = True
        self.remember(state)

    # Time

    def remember(self, state: State) -> None:
        self._before = {enemy.id: (enemy.x, enemy.y) for enemy in state.enemies.values()}
        if hero := state.hero:
            self._hero_before = hero.x, hero.y
            if abs(hero.goal[0] - hero.x) > 1:
                self._hero_faces_right = hero.goal[0] > hero.x

    def react(self, event: Event, state: State) -> None:
        if event.kind == "refused":
            if not self.stage.live:  # a stand-in's or a recording's slips are no news
                return
            self._refusal, self._refused_until = event.text, self.effects.time + REFUSAL_SECONDS
        elif event.kind == "sword" and state.hero:
            self._hero_faces_right = event.x > state.hero.x
        self.event_effects.react(event, state)

    def holds_time(self, state: State) -> bool:
        return self._is_planning(state) or (state.wave == 0 and self.tip(state) is not None)

    def _is_planning(self, state: State) -> bool:
        """A map takes reading, and a maze takes building, so a person's first wave waits to be called."""
        return self.stage.live and state.wave_started_at == LONG_AGO and not self._level.straight

    def tip(self, state: State) -> Tip | None:
        if not self.stage.live:
            return None
        teaching = self.stage.first_time and state.castle.level == 1
        return next_tip(state, self.controls, self._has_seen_xray) if teaching else breach(state)

    # The field

    def draw(self, canvas: Canvas, area: FRect, state: State, blend: float) -> Canvas:
        framed, level, effects = FRAMED if canvas.ink else CLOSE_UP, self._level, self.effects
        self.world = steady = canvas.camera(area, framed)
        world = canvas.camera(area.move(effects.tremor), framed)
        scenery = steady.visible.inflate(2 * SHAKE_ROOM, 2 * SHAKE_ROOM)
        draw_backdrop(world, scenery, level)
        self.previews.draw_ways(world, state, self.stage.live)
        if not state.spawned and level.queues > 1:
            draw_roads(world, level, effects.time)
        self._draw_warning(world, state)
        if self.stage.live:
            self.previews.draw_under(world, state)
        put_all(
            world,
            chain(
                castle_life(world, state.castle.wall / state.castle.max_wall, effects.time, self._gates),
                ward(world, state.castle.ward) if state.castle.ward else (),
                self._war_flags(world, state),
                buildings(world, state, effects.calm),
                self._hero(world, state, blend),
                creatures.enemies(world, state, self._before, blend, effects.calm),
                shots(world, state, blend),
                self.event_effects.sprites(world),
            ),
        )
        self.event_effects.draw_lightning(world)
        draw_weather(world, PALETTES[self._level.season], effects.time)
        if self.stage.live:
            self.previews.draw_over(world, state)
        return steady

    def _war_flags(self, world: Canvas, state: State) -> Iterator[Placed]:
        """One at each open entry. The one where enemies are coming in stands tall, and flutters."""
        for entry in self._level.entries:
            busy = entry == state.entry and bool(state.columns)
            flutter = FLUTTER[int(self.effects.time * 10) % len(FLUTTER)] if busy else ()
            flag = cutout("war_flag", round((48 if busy else 30) * world.scale), 0.92, flutter)
            x, y = self._level.mouth(entry)
            if not self._level.straight:  # beside the way in, not on it
                x, y = (x, y - 22) if x > WIDTH - 2 else (x + 34, max(y, 24.0))
            yield place(world, flag, min(x, WIDTH - (24 if busy else 16)), y)

    def _draw_warning(self, world: Canvas, state: State) -> None:
        """Where the attack that a boss has announced will fall."""
        boss = _named_boss(state)
        if boss and boss.task and boss.task.deed == "stomp":
            draw_zone(world, boss.x, boss.y, STOMP_REACH, DANGER)
        elif boss and boss.task and boss.task.cell:
            draw_zone(world, *centre(boss.task.cell), 30, DANGER)

    def _hero(self, world: Canvas, state: State, blend: float) -> Iterator[Placed]:
        hero = state.hero
        if hero is None or not hero.alive:
            return
        (old_x, old_y), ring = self._hero_before, cutout("ring", round(46 * world.scale))
        at = between(old_x, hero.x, blend), between(old_y, hero.y, blend)
        yield place(world, ring, at[0], at[1] + 9, -900)
        if self._level.terrain.get(cell_at(*at)) == "water":  # the hero goes anywhere
            yield place(world, cutout("raft", round(54 * world.scale)), at[0], at[1] + 9, -950)
        if hero.goal != (hero.x, hero.y):
            yield place(world, cutout("flag", round(26 * world.scale), 0.95), hero.goal[0] + 9, hero.goal[1])
        yield from creatures.hero(world, hero, at, self._hero_faces_right, state.tick, self.effects.calm)

    def draw_ghost(self, world: Canvas, earlier: State, state: State) -> None:
        for cell, building in earlier.castle.buildings.items():
            if cell not in state.castle.buildings:
                draw_model(world, building.kind, *centre(cell), building.tier, opacity=creatures.GHOSTLY)
        put_all(world, islice(creatures.ghosts(world, earlier), MOST_GHOSTS))

    def draw_xray(self, world: Canvas, state: State, seat: int, shows: Layers) -> list[Label]:
        self._has_seen_xray = True
        labels = xray.draw_xray(world, state, shows)
        self._shows_queue = shows(xray.QUEUE, MUTED)
        return labels

    def busy_spots(self, world: Canvas) -> list[FRect]:
        return [xray.queue_panel(world)] if self._shows_queue else []

    def creatures(self, state: State) -> Sequence[Creature]:
        found = [
            Creature(
                seat=ATTACKER if enemy.raids or enemy.talent else None,
                key=enemy.id,
                name=enemy_name(enemy),
                at=(enemy.x, enemy.y - enemy.radius / 2),
                radius=1.4 * enemy.radius,
                line=_line_for(enemy, state),
            )
            for enemy in islice(state.enemies.values(), MOST_GHOSTS)
        ]
        if (hero := state.hero) and hero.alive:
            line = "It runs to where it was last sent, and strikes the weakest enemy in reach."
            found.append(
                Creature(
                    seat=DEFENDER, key="hero", name="The hero", at=(hero.x, hero.y - 9), radius=24, line=line
                )
            )
        return found

    def draw_summary(self, canvas: Canvas, area: FRect, state: State) -> None:
        summary.draw_summary(canvas, area, state)

    def next_star(self, state: State, stars: int) -> str:
        guarded = f"wall and {state.castle.ward.name}" if state.castle.ward else "the wall"
        too_late = state.taken_up and stars >= checkpoints.MOST_STARS
        return f"Keep {guarded} at {STAR_WALLS[stars]:.0%} or more" + ", from wave 1" * too_late

    # Over the field

    def draw_hud(self, canvas: Canvas, area: FRect, state: State) -> None:
        hud.draw_hud(canvas, area, state)

    def draw_controls(self, widgets: Widgets, area: FRect, state: State) -> None:
        canvas, controls, field = widgets.canvas, self.controls, area.move_to(h=area.h - BAR_HEIGHT)
        self.bar.draw(widgets, FRect(area.x, field.bottom, area.w, BAR_HEIGHT), state)
        explained, opened = self.bar.explained(widgets), controls.opened(state)
        self.previews.shockwave = explained == "shockwave"
        tip = self.tip(state)
        newcomer, popup = self._draw_news(canvas, field, state, tip), None
        if self.stage.live and not explained:  # at the edge, since the mouse rests where the fight is
            y = field.bottom - 20
            if controls.kind and controls.cell[1] >= ROWS - 3:  # it would cover the cells being built on
                y = field.y + 48
            canvas.tag(self.previews.about(state) or self._advice(state), field.centerx, y, size=14)
        if self.stage.live and controls.device != "mouse":
            canvas.tag(controls.hint(state), field.x + 180, field.y + 20)
        if opened and self.stage.live:
            beside = self._on_screen(canvas, centre(opened.cell))
            popup = popups.draw_menu(widgets, beside, field, state, opened, controls)
        elif explained:
            popup = popups.draw_tip(canvas, explained, self.bar.places[explained], field, state)
        self._draw_notice(canvas, field, state, tip, [panel for panel in (newcomer, popup) if panel])
        if self.effects.time < self._refused_until and self._refusal != self.previews.refusal:
            canvas.tag(self._refusal, field.centerx, field.bottom - 104, DANGER, NAVY, 15)
        pointing = widgets.hovered(field) and not widgets.under(widgets.pointer)
        self.previews.on_field = pointing or controls.device != "mouse"

    def _advice(self, state: State) -> str:
        keys = self.controls.key_names
        if self._is_planning(state):
            if self.controls.lays_a_fence(state) and not state.castle.layout.barricades:
                return "Drag the mouse to lay a fence" if self.controls.device == "mouse" else ""
            if state.castle.layout.towers and (place := unguarded(state)):
                return f"No tower reaches the {place}: whatever gets that far will strike unharmed"
            return f"Take your time. When you are ready, call the wave ({keys['undo']})"
        if state.wave:
            return (
                f"Only stragglers are left. Call the next wave for gold ({keys['undo']})"
                * only_stragglers(state)
            )
        return f"{keys['freeze']} freezes time while you build" if state.tick else ""

    def _is_opening(self, state: State, ticks: int = INTRO_TICKS) -> bool:
        return state.wave == 0 and state.tick < ticks and not (self.controls.kind or state.castle.changes)

    def _under_queue(self, field: FRect) -> FRect:
        queue = 0 if self.stage.xray_seat is None else QUEUE_ROOM
        return FRect(field.x, field.y + queue, field.w, field.h - queue)

    def _draw_news(self, canvas: Canvas, field: FRect, state: State, tip: Tip | None) -> FRect | None:
        """What lies under a pop-up. Returns where a new enemy's card is, if one shows."""
        headline, card = self.event_effects.headline, None
        if boss := _named_boss(state):
            hud.draw_boss_bar(
                canvas, field.move(-130 * (self.stage.xray_seat is not None), 0), boss, state.tick
            )
        if self._newcomer and self._is_opening(state, 2 * INTRO_TICKS):
            card = hud.draw_newcomer(canvas, field, self._newcomer, state)
        if tip:
            self._point_out(canvas, tip.points_at)
        elif not self._is_opening(state) and (left := headline.until - self.effects.time) > 0:
            hud.draw_headline(canvas, self._under_queue(field), headline.words, headline.colour, left)
        return card

    def _draw_notice(
        self, canvas: Canvas, field: FRect, state: State, tip: Tip | None, taken: list[FRect]
    ) -> None:
        """A tip, or the level's introduction. It comes after the pop-ups, to know where they are."""
        if tip:
            title, words = tip.title, tip.words(self.controls)
        elif self._is_opening(state):
            title, words = self._level.name, f"{self._level.about} {self._level.twist.about}".strip()
        else:
            return
        hud.draw_notice(canvas, self._under_queue(field), title, words, self._sights(canvas, state), taken)

    def _sights(self, canvas: Canvas, state: State) -> list[Point]:
        """What a notice should keep off: the enemies' ways, and above all the gates and the ward."""
        layout, ward = state.castle.layout, state.castle.ward
        if self._level.straight:
            return []
        walked = {cell for entry in self._level.entries for cell in lane(layout, entry, speed=1.0)}
        goals = [*map(centre, self._level.gate_cells), *([(ward.x, ward.y)] if ward else [])]
        return [self._on_screen(canvas, at) for at in [*map(centre, walked), *goals * GOAL_WORTH]]

    def _point_out(self, canvas: Canvas, target: str | Point | None) -> None:
        gap = 26 + 6 * sin(6 * self.effects.time)
        if isinstance(target, str):
            x, y = self.bar.places[target].midtop
            icon(canvas, "pointer", x, y - gap, 36)
        elif target:
            # From the side that has no road, or the arrow would stand on a cell that is the wrong one.
            (x, y), side = self._on_screen(canvas, target), 1 if target[1] > CENTRE_Y else -1
            canvas.disc(x, y, 22, None, NAVY, 7)
            canvas.disc(x, y, 20, None, ACCENT, 3)
            canvas.sprite("castle_siege/pointer", x, y + side * (gap + 18), 36, angle=90 + 90 * side)

    def _on_screen(self, canvas: Canvas, at: Point) -> Point:
        assert self.world, "the field is drawn before its controls"
        return canvas.point_under(self.world.at(*at))

    # Input

    def press(self, seat: int, press: Press, state: State) -> bool:
        return self.controls.press(press, state)

    def point(self, at: Point, state: State) -> None:
        self.controls.point(at, state)

    def click(self, at: Point, button: int, state: State) -> None:
        self.controls.click(at, button, state)

    @property
    def drags(self) -> bool:
        return self.controls.kind == "barricade"

    def drag(self, at: Point, state: State) -> None:
        self.controls.drag(at, state)


def _named_boss(state: State) -> Enemy | None:
    if state.wave < len(state.waves) or not state.castle.battlefield.boss:
        return None
    return next((enemy for enemy in state.enemies.values() if enemy.boss), None)


def _line_for(enemy: Enemy, state: State) -> str:
    """For one that the attacker's latest decision does not cover."""
    if order := enemy.order or enemy.task:
        doing = order.state if isinstance(order, Raid) else order.deed
        return f"It keeps to its standing order, which is to {doing}."
    return how_it_moves(enemy, state.castle.battlefield)
