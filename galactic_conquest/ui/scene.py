"""Puts a match of Galactic Conquest on screen, and hands input to each person's controls."""

from functools import partial

from pygame import FRect

from common.sim.game import Event
from common.sim.point import Point
from common.sim.why import Heat, Why
from common.ui.draw.canvas import Canvas
from common.ui.draw.theme import ACCENT, SEATS, TEXT
from common.ui.input.inputs import Press
from common.ui.input.keymap import BINDINGS, DIRECTIONS
from common.ui.input.widgets import Widgets
from common.ui.scene import Creature, Label, Layers, Scene, Stage
from galactic_conquest.campaign import mission_of
from galactic_conquest.combat import is_capital
from galactic_conquest.galaxy import HEX_WIDTH
from galactic_conquest.position import NAMES
from galactic_conquest.reports import Report
from galactic_conquest.state import State
from galactic_conquest.ui import hud, order_bar, order_marks, summary, xray
from galactic_conquest.ui.campaign.goal import draw_flag
from galactic_conquest.ui.campaign.tutorial import mission_step
from galactic_conquest.ui.controls import Controls, hex_at
from galactic_conquest.ui.event_effects import EventEffects
from galactic_conquest.ui.scenery.board import board_for, draw_names, tiles_of
from galactic_conquest.ui.scenery.shapes import ART
from galactic_conquest.ui.sidebar import SIDEBAR_WIDTH, Sidebar, sidebar_of
from galactic_conquest.ui.tutorial import Step, is_waiting, step_for
from galactic_conquest.ui.viewpoint import Viewpoint, own_view, seen_through

ORDERS = ("expand", "reinforce", "fortify", "move", "capture", "repelled", "retreat", "cut", "knockout")
NAMED_LINES = 3
MARGIN = 10
LONGEST_EFFECT = 2.0
"""In seconds: letting this long pass ends every spark and floating word."""
"""The X-ray's legend lies along the bottom of the map."""
UNSEEN_TURN_SPEED = 3


class GalaxyScene(Scene[State]):
    controls_height = order_bar.ORDER_BAR_HEIGHT
    any_creature = "a fleet"

    def __init__(self, stage: Stage, state: State) -> None:
        super().__init__(stage, state)
        self.viewpoint = Viewpoint(stage, state)
        self.event_effects = EventEffects(stage, self.effects, state.position.galaxy)
        self.seat_controls = [Controls(stage, self.effects, seat, state) for seat in range(len(state.people))]
        self._extent = FRect((0, 0), state.position.galaxy.extent)
        self._map_ends = self._extent.right
        self._before = state.position
        self._eyes = self.viewpoint.eyes(state)
        self._tutorial: Step | None = None
        self._named: tuple[Why | None, list[Label]] = None, []
        self._sidebar: tuple[object, Sidebar] | None = None

    def active_controls(self, state: State) -> Controls | None:
        """Of the person who has the controls, if anyone has."""
        seat = self.viewpoint.person(state)
        return self.seat_controls[seat] if self.stage.live and seat is not None else None

    # Time

    def remember(self, state: State) -> None:
        self._before = state.position
        self._keep_up(state)

    def _keep_up(self, state: State) -> None:
        if (eyes := self.viewpoint.eyes(state)) != self._eyes:
            self._eyes = eyes
            if eyes is not None:  # what is in flight was for other eyes
                self.event_effects.clear()
                self.effects.update(LONGEST_EFFECT)
        self.event_effects.advance()

    def react(self, event: Event, state: State) -> None:
        assert isinstance(event, Report)
        self._keep_up(state)
        if event.kind == "undo":
            self.viewpoint.recall(state)
            self.event_effects.clear()
        elif event.kind in (*ORDERS, "abandon") or (event.kind == "wither" and event.amount > 1):
            self.viewpoint.note(event)
        if (report := self.viewpoint.witness(event, state)) is None:
            return
        before, self._before = self._before, state.position
        mine = report.seat in self.stage.people
        if report.kind == "refused":
            if mine and report.seat is not None:
                self.seat_controls[report.seat].refuse(report.text)
        elif report.kind == "income":
            self.effects.float_up(f"+{report.amount:.0f}", report.x, report.y - 10, ACCENT)
            self.stage.play("income")
        elif report.kind in ("round", "turn", "undo"):
            self.stage.play(report.kind)
            if report.kind == "turn" and mine and report.seat is not None:
                self._announce(report.seat)
        else:
            self.event_effects.begin(report, seen_through(before, self._eyes), self.viewpoint.position(state))

    def _announce(self, seat: int) -> None:
        words = "Your turn" if len(self.stage.people) == 1 else f"{NAMES[seat]} to play"
        self.effects.float_up(words, *self._extent.center, TEXT, 40)

    def steer(self, seat: int, direction: Point, state: State) -> None:
        if state.position.empires[seat].alive and (
            state.turn is None or seat == self.viewpoint.person(state)
        ):
            self.seat_controls[seat].tick(state)

    def haste(self, state: State) -> float:
        ai_to_play = state.turn is not None and not state.people[state.turn]
        unseen = (
            state.position.options.fog and self.stage.xray_seat is None and not self.event_effects.in_flight
        )
        return UNSEEN_TURN_SPEED if ai_to_play and unseen else 1

    def holds_time(self, state: State) -> bool:
        controls = self.active_controls(state)
        may_wait = self.stage.first_time or state.goal is not None
        return may_wait and controls is not None and is_waiting(controls, state)

    # People's input

    def press(self, seat: int, press: Press, state: State) -> bool:
        if self.viewpoint.awaited(state) is not None:
            if press.action == "confirm":
                self._take_seat(state)
            return press.action != "back"
        if state.turn is None and seat in self.viewpoint.players(state):
            self.viewpoint.seated = seat
        if (controls := self.active_controls(state)) is None:
            return False
        controls.on_pad = press.pad
        if press.action in DIRECTIONS:
            controls.step(press.action, state.position.galaxy)
        elif press.action == "confirm":
            controls.choose(state)
        elif press.action == "back":
            return controls.let_go()
        elif button := next(
            (b for b in order_bar.buttons_of(controls, state) if b.action == press.action), None
        ):
            self.stage.play("select")
            button.run(state)
        return True

    def point(self, at: Point, state: State) -> None:
        galaxy = state.position.galaxy
        if (controls := self.active_controls(state)) and (here := hex_at(galaxy, at)) is not None:
            controls.point(here, galaxy)

    def click(self, at: Point, button: int, state: State) -> None:
        if (controls := self.active_controls(state)) is None:
            return
        if button != 1 or (here := hex_at(state.position.galaxy, at)) is None:
            controls.let_go()
            return
        # People who play at once share the mouse: it goes to the one whose hex is picked with it.
        owner = state.position.owner[here]
        if state.turn is None and controls.picked is None and owner in self.stage.people:
            self.viewpoint.seated, controls = owner, self.seat_controls[owner]
        controls.on_pad = False
        controls.point(here, state.position.galaxy)
        controls.choose(state)

    def _take_seat(self, state: State) -> None:
        self.viewpoint.seated = state.turn
        self.stage.play("turn")

    # Drawing

    def draw(self, canvas: Canvas, area: FRect, state: State, blend: float) -> Canvas:
        self._keep_up(state)
        # The menu's demo has no text, and so no sidebar.
        area = area.move_to(w=area.w - SIDEBAR_WIDTH * bool(canvas.ink))
        world = canvas.camera(area.inflate(-2 * MARGIN, -2 * MARGIN), self._extent)
        self._map_ends = world.point_under(canvas.at(*area.topright))[0]
        controls = self.active_controls(state)
        with canvas.clipped(area):
            self._draw_map(world, state, controls)
            if controls:
                self._draw_latest_names(world, state)
            self.event_effects.draw(world)
            if controls:
                self._draw_cursors(world, state, controls)
            self.event_effects.place_dice(world)
            self.event_effects.draw_dice(world)
        return world

    def _draw_map(self, world: Canvas, state: State, controls: Controls | None) -> None:
        seen, watched = self.viewpoint.position(state), self.viewpoint.watched(state)
        frame = world.surface.get_clip()
        camera = world.scale, world.x - frame.x, world.y - frame.y, world.ink
        board = board_for(seen.galaxy, camera, frame.size)
        fog = None if watched is None else own_view(state.position, watched).owner
        solvent = controls and seen.empires[controls.seat].energy >= seen.options.expand_cost
        claimer = controls.seat if controls and solvent else None
        board.show(tiles_of(self.event_effects.delayed(seen), fog, claimer))
        world.surface.blit(board.picture, frame)
        if any(tremor := self.effects.tremor):
            world.surface.blit(board.picture, frame.move(tremor[0] * world.ink, tremor[1] * world.ink))
        if state.goal and state.goal.target is not None:
            draw_flag(world, seen.galaxy.centre(state.goal.target))
        for centre in board.black_holes:  # five arms, so a fifth of a turn repeats
            world.sprite(ART + "black_hole", *centre, 58, angle=-(self.effects.time * 50 % 72), opacity=0.65)

    def _draw_latest_names(self, world: Canvas, state: State) -> None:
        """The map is too full to name every hex, so it names those of the log's newest lines."""
        latest = self.viewpoint.log(state)[-NAMED_LINES:]
        draw_names(world, state.position.galaxy, {line.target for line in latest if line.target is not None})

    def _draw_cursors(self, world: Canvas, state: State, controls: Controls) -> None:
        together = self.viewpoint.players(state) if state.turn is None else [controls.seat]
        for seat in together:
            self.seat_controls[seat].tidy(state)
        self._tutorial = self._guidance(controls, state)
        if self._tutorial and self._tutorial.at is not None:
            order_marks.draw_pointer(
                world, state.position.galaxy.centre(self._tutorial.at), self.effects.time
            )
        for seat in together:
            order_marks.draw_cursor(
                world, self.seat_controls[seat], state, SEATS[seat] if len(together) > 1 else TEXT
            )

    def _guidance(self, controls: Controls, state: State) -> Step | None:
        if mission := mission_of(self.stage.setup):
            return mission_step(self.stage.setup.level, mission, controls, state)
        return step_for(controls, state) if self.stage.first_time else None

    def draw_hud(self, canvas: Canvas, area: FRect, state: State) -> None:
        hud.draw_clock(canvas, area, state)
        seat = self.viewpoint.person(state) if self.stage.people else self.stage.xray_seat
        if seat is not None:
            hud.draw_purse(canvas, area, state, seat)
        elif self._eyes is None:
            hud.draw_shares(canvas, area, state.position)

    def draw_controls(self, widgets: Widgets, area: FRect, state: State) -> None:
        canvas, controls, awaited = widgets.canvas, self.active_controls(state), self.viewpoint.awaited(state)
        strip = FRect(area.x, area.bottom - self.controls_height, area.w, self.controls_height)
        column = FRect(area.right - SIDEBAR_WIDTH, area.y, SIDEBAR_WIDTH, area.h - strip.h)
        self._draw_sidebar(widgets, column, state, self._tutorial if controls else None)
        if controls:
            order_bar.draw_order_bar(
                widgets, strip, controls, state, self.event_effects.is_contested(controls.cursor)
            )
        elif self.stage.live and not self.viewpoint.players(state):
            advice = BINDINGS.hint(
                "The others play on. [F] speeds them up, [R] rewinds, and [N] starts again."
            )
            order_bar.draw_message(canvas, strip, strip.right, "Your HQ has fallen", advice)
        else:
            options = state.position.options
            widgets.still("key", strip, options.yields, partial(order_bar.draw_key, strip, options, canvas))
        if awaited is not None:
            map_area = FRect(area.topleft, (area.w - column.w, column.h))
            hud.draw_hand_over(
                widgets, map_area, awaited, self.stage.names[awaited], partial(self._take_seat, state)
            )

    def _draw_sidebar(self, widgets: Widgets, column: FRect, state: State, tutorial: Step | None) -> None:
        log = self.viewpoint.log(state)
        log = log[: max(len(log) - self.event_effects.in_flight, 0)]  # or it would give the dice away
        key = (
            state.position,
            log,
            state.turn,
            self._eyes,
            tutorial,
            self.stage.names,
            self.stage.players,
            state.round,
        )
        if self._sidebar is None or self._sidebar[0] != key:
            self._sidebar = key, sidebar_of(state, self.viewpoint, tutorial, log)
        self._sidebar[1].draw(widgets, column)

    def draw_ghost(self, world: Canvas, earlier: State, state: State) -> None:
        xray.draw_ghost(world, seen_through(earlier.position, self._eyes), self.viewpoint.position(state))

    def draw_xray(self, world: Canvas, state: State, seat: int, shows: Layers) -> list[Label]:
        if state.position.options.fog:
            self.viewpoint.borrows_sight = shows("Its sight")
        why = self.stage.xray_why
        if why and any(isinstance(mark, Heat) and shows(mark.layer) for mark in why.marks):
            xray.draw_fleets_again(world, self.event_effects.delayed(self.viewpoint.position(state)))
        self.event_effects.draw_dice(world)  # again, over the marks
        if why is not self._named[0]:
            self._named = why, xray.hex_names(state.position.galaxy, why) if why else []
        return self._named[1]

    def xray_bounds(self, world: Canvas) -> FRect:
        """Not under the sidebar."""
        return world.visible.move_to(w=min(world.visible.w, self._map_ends - world.visible.x))

    def busy_spots(self, world: Canvas) -> list[FRect]:
        return self.event_effects.under_dice(world)

    def creatures(self, state: State) -> list[Creature]:
        """Every fleet and HQ in sight stands for its empire's mind, the largest first."""
        seen = self.viewpoint.position(state)
        galaxy = seen.galaxy
        held = [here for here in galaxy.hexes if seen.strength[here] or is_capital(seen, here)]
        return [
            Creature(
                seat=seen.owner[here],
                name=f"{NAMES[seen.owner[here]]} on {galaxy.name(here)}",
                at=galaxy.centre(here),
                radius=HEX_WIDTH / 2,
            )
            for here in sorted(held, key=lambda here: seen.strength[here], reverse=True)
        ]

    def draw_summary(self, canvas: Canvas, area: FRect, state: State) -> None:
        summary.draw_summary(canvas, area, state, mission_of(self.stage.setup))

    def next_star(self, state: State, stars: int) -> str:
        if state.goal is None:
            return ""
        mark = state.goal.stars[stars - 1]
        return f"end with an income of {mark}" if state.goal.kind == "survive" else f"win by round {mark}"

    def xray_reveals_secrets(self, state: State) -> bool:
        """In a mission it does so too, but reading the opponent must never cost a star."""
        playing = [state.people[seat] for seat, empire in enumerate(state.position.empires) if empire.alive]
        return state.position.options.fog and any(playing) and state.goal is None
