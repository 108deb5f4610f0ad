"""The screen of a match: it routes time and input, and lays out the field, the bars and the glass box."""

from collections.abc import Callable
from math import ceil
from typing import TYPE_CHECKING

from pygame import FRect

from common.errors import BrainError
from common.sim.difficulty import DIFFICULTIES, Difficulty
from common.sim.why import Point
from common.ui import bars
from common.ui.canvas import Canvas
from common.ui.glass.marks import FieldMarks
from common.ui.glass.timeline import TIMELINE, Timeline
from common.ui.glass.tune import TunePanel
from common.ui.glass.why_dock import WhyDock
from common.ui.inputs import Press
from common.ui.keymap import DIRECTIONS
from common.ui.lineup import names_of
from common.ui.match_flow import MatchFlow
from common.ui.notices import draw_banner
from common.ui.projector import Projector
from common.ui.scene import Stage, look_of
from common.ui.screen import Screen
from common.ui.screens.help import HelpDialog
from common.ui.screens.pause import PauseDialog
from common.ui.session import Session
from common.ui.theme import ACCENT, CONTROL, DANGER, NAVY, PANEL, WIDTH

if TYPE_CHECKING:
    from common.ui.app import App

DOCK_WIDTH = 350
WHY_HEIGHT = 262
"""Of the dock, while the Tune panel shares it."""
LIVE_SPEEDS = (1.0, 2.0, 4.0)
REPLAY_SPEEDS = (1.0, 2.0, 4.0, 8.0, 0.25, 0.5)
COUNT_SECONDS = 0.5


class PlayScreen(Screen):
    def __init__(self, app: "App", session: Session) -> None:
        super().__init__(app)
        self.session, self.look = session, look_of(session.game)
        first_time = not app.progress.value.of(session.game.name).finished
        self.stage = Stage(
            setup=session.setup, names=[], first_time=first_time, send=self._send, play=app.audio.play
        )
        self.speed = 1.0
        self.frozen = False
        self.tuning = False
        self.countdown = 0.0
        self.guide: Callable[[], object] | None = None
        """Shows the steps of the lesson that this match belongs to."""
        self._refresh_stage()
        self.projector = Projector(self.stage, session.shown)
        self.flow = MatchFlow(self)
        self.marks, self.why, self.tune, self.timeline = (
            FieldMarks(),
            WhyDock(self),
            TunePanel(self),
            Timeline(self),
        )
        self._world: Canvas | None = None

    def open(self) -> None:
        self.app.audio.enter(self.session.game.name)
        self.count_down()
        self.flow.begin()

    def close(self) -> None:
        self.tune.close()
        self.flow.leave()

    # Time

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self.tend(seconds)
        projector, session = self.projector, self.session
        projector.scene.effects.calm = self.app.settings.value.calm
        projector.scene.effects.update(seconds)
        held = self.stage.live and projector.scene.holds_time(session.shown.state)
        if session.finished or self.frozen or held:
            projector.blend = 1.0
            self.flow.rest(seconds)
        elif self.countdown > 0:
            self._count(seconds)
        else:
            self._run(projector.clock.ticks_for(seconds, self.speed))
            projector.blend = projector.clock.blend

    def tend(self, seconds: float) -> None:
        """What goes on even under a dialog: autosave, and picking up saved files."""
        try:
            if self.session.update(seconds):
                self.flow.files_reloaded()
        except BrainError as error:
            self.flow.brain_failed(error)
        self._refresh_stage()

    def _run(self, ticks: int) -> None:
        session, inputs = self.session, self.app.inputs
        for _ in range(ticks):
            if session.finished or self.countdown > 0:
                return
            if self.stage.live:
                people = self.stage.people
                for hand, seat in enumerate(people):
                    direction = inputs.direction(hand if len(people) > 1 else None)
                    self.projector.scene.steer(seat, direction, session.shown.state)
            inputs.forget_taps()
            try:
                self.projector.tick(session.step)
            except BrainError as error:
                self.flow.brain_failed(error)
                return
            if session.repeating and session.branch and session.branch.tick >= session.branch.original.ticks:
                self.app.notices.say("Your recorded input has run out. Over to you!")
                self.take_over()
                self.count_down()

    def count_down(self) -> None:
        self._refresh_stage()
        self.countdown = 3 * COUNT_SECONDS if self.stage.live and self.look.countdown else 0.0

    def _count(self, seconds: float) -> None:
        shown = ceil(self.countdown / COUNT_SECONDS) if self.countdown < 3 * COUNT_SECONDS else 0
        self.countdown -= seconds
        self.app.inputs.forget_taps()
        if ceil(self.countdown / COUNT_SECONDS) != shown:
            self.app.audio.play("count" if self.countdown > 0 else "go")

    def cut(self) -> None:
        """After a jump in time."""
        self._refresh_stage()
        self.projector.cut_to(self.session.shown)

    def _refresh_stage(self) -> None:
        session, stage = self.session, self.stage
        players = [seat.player for seat in session.shown.seats]
        stage.names = names_of(session.game, session.setup.options, players)
        stage.people = [seat for seat, player in enumerate(players) if player.is_human]
        stage.live = bool(stage.people) and not (session.playback or session.repeating or session.finished)
        stage.xray_seat = session.watched if session.xray and session.thinkers else None
        stage.xray_why = session.shown.seats[session.watched].why if session.xray else None

    # Actions

    @property
    def opponents(self) -> list[int]:
        """The seats that 1, 2 and 3 act on."""
        specs = self.session.lineup.specs
        seats = [seat for seat, spec in enumerate(specs) if spec.has_difficulty]
        return seats if len(seats) < len(specs) else [self.session.watched]

    def set_difficulty(self, difficulty: Difficulty) -> None:
        for seat in self.opponents:
            self.session.lineup.seat(seat, difficulty=difficulty)
        self.session.apply_lineup()
        self.app.audio.play(difficulty)
        self.flow.remember_difficulty(difficulty)

    def toggle_xray(self) -> None:
        session = self.session
        session.look_inside(session.watched, not session.xray)
        if session.xray and self.projector.scene.xray_reveals_secrets(session.shown.state):
            session.mark_practice("the X-ray saw through the fog")
        self.app.audio.play("select" if session.xray else "back")

    def toggle_tune(self) -> None:
        self.tuning = not self.tuning
        self.widgets.focus = self.tune.first_key if self.tuning else ""
        # Nobody can steer and tune at once, so the game waits. K lets it run with the panel open.
        if self.stage.live:
            self.frozen = self.tuning
        self.app.audio.play("select" if self.tuning else "back")

    def toggle_freeze(self) -> None:
        self.frozen = not self.frozen

    def faster(self) -> None:
        speeds = REPLAY_SPEEDS if self.session.playback else LIVE_SPEEDS
        self.speed = speeds[(speeds.index(self.speed) + 1) % len(speeds)]
        self.app.audio.play("move")

    def rerun(self) -> None:
        """From the timeline's playhead, or else from the start."""
        self.session.rerun(self.session.playback.tick if self.session.playback else 0)
        self.speed, self.frozen, self.countdown = 1.0, False, 0.0
        self.cut()
        self.flow.rearm()

    def take_over(self) -> None:
        self.session.take_over()
        self._refresh_stage()

    def hand_over(self) -> None:
        """Lets a stand-in play on in each person's seat."""
        for seat in self.stage.people:
            self.session.lineup.seat(seat, "casual")
        self.session.apply_lineup()

    def pause(self) -> None:
        self.app.push(PauseDialog(self))

    def interrupt(self) -> None:
        if self.stage.live and not self.frozen:
            self.pause()

    def _send(self, seat: int, command: object) -> None:
        if self.stage.live and seat in self.stage.people:
            self.projector.show(self.session.shown.send(seat, command))

    # Input

    @property
    def _panel_has_keys(self) -> bool:
        """The arrows steer the game while it runs, and an open panel while it does not."""
        session = self.session
        steering = (self.stage.live or session.repeating) and not self.frozen
        return not steering and bool(self.tuning or session.xray or session.playback)

    def press(self, press: Press) -> None:
        hotkeys: dict[str, Callable[[], object]] = {
            "xray": self.toggle_xray,
            "tune": self.toggle_tune,
            "rewind": self.timeline.toggle,
            "again": self.flow.ask_again,
            "faster": self.faster,
            "freeze": self.toggle_freeze,
            "pause": self.pause,
            "lesson": lambda: self.guide and self.guide(),
            "help": lambda: self.app.push(HelpDialog(self.app, self.session.game)),
        }
        if press.action in hotkeys:
            hotkeys[press.action]()
        elif level := next((level for level in DIFFICULTIES if level == press.action), None):
            self.set_difficulty(level)
        elif not self._route(press) and press.action == "back":
            self.back()

    def _route(self, press: Press) -> bool:
        session, people = self.session, self.stage.people
        if session.playback and self.timeline.press(press.action):
            return True
        if self._panel_has_keys:
            return self.widgets.press(press.action)
        if session.repeating and press.action == "next":
            self.hand_over()
        elif session.repeating and press.action in ("confirm", *DIRECTIONS):
            self.take_over()
        if self.stage.live:
            return self.projector.scene.press(
                people[min(press.hand, len(people) - 1)], press, session.shown.state
            )
        return False

    def back(self) -> None:
        if self.session.playback:
            self.timeline.toggle()
        elif self.tuning and self._panel_has_keys:
            self.toggle_tune()
        else:
            self.pause()

    def click(self, point: Point, button: int) -> None:
        if (button == 1 and self.widgets.click(point)) or (at := self._in_world(point)) is None:
            return
        if self.session.repeating:
            self.take_over()
        elif self.stage.live:
            self.projector.scene.click(at, button, self.session.shown.state)

    def move(self, point: Point) -> None:
        super().move(point)
        if self.stage.live and not self.widgets.dragging and (at := self._in_world(point)):
            self.projector.scene.point(at, self.session.shown.state)

    def scroll(self, steps: int) -> None:
        self.tune.turn_page(steps)

    def _in_world(self, point: Point) -> Point | None:
        if self._world is None or not self._stage_area.collidepoint(point) or self.widgets.under(point):
            return None
        return self._world.point_under(self.app.window.canvas.at(*point))

    # Drawing

    @property
    def field(self) -> FRect:
        bottom = TIMELINE.top if self.session.playback else bars.BOTTOM_BAR.top
        width = WIDTH - DOCK_WIDTH * (self.tuning or self.session.xray)
        return FRect(0, bars.TOP_BAR.bottom, width, bottom - bars.TOP_BAR.bottom)

    @property
    def _stage_area(self) -> FRect:
        field = self.field
        field.h -= self.projector.scene.controls_height
        return field

    def draw(self, canvas: Canvas) -> None:
        self._refresh_stage()
        self.widgets.show_focus = self._panel_has_keys
        self._draw_field(canvas)
        self._draw_dock(canvas)
        bars.draw_top_bar(canvas, self)
        if self.session.playback:
            self.timeline.draw(canvas)
        else:
            bars.draw_bottom_bar(canvas, self)
        self._draw_status(canvas)

    def _draw_field(self, canvas: Canvas) -> None:
        session, scene, area = self.session, self.projector.scene, self._stage_area
        state = session.shown.state
        with canvas.clipped(area):
            world = self._world = self.projector.draw(canvas, area)
            if session.ghost and session.ghost.tick == session.shown.tick:
                scene.draw_ghost(world, session.ghost.state, state)
            if self.stage.xray_seat is not None:
                self.marks.draw(world, scene, state, session.shown.seats[session.watched])
                self.marks.draw_legend(self.widgets, area)
        with canvas.clipped(self.field):
            first = len(self.widgets.controls)
            scene.draw_controls(self.widgets, self.field, state)
            for control in self.widgets.controls[first:]:
                control.focusable = False

    def _draw_dock(self, canvas: Canvas) -> None:
        field = self.field
        dock = FRect(field.right, field.y, WIDTH - field.right, field.h)
        canvas.fill(dock, PANEL)
        rest = dock.inflate(-38, -20)
        if self.session.xray:
            self.why.draw(canvas, rest.move_to(h=WHY_HEIGHT - 16) if self.tuning else rest)
            rest = FRect(rest.x, rest.y + WHY_HEIGHT - 8, rest.w, rest.h - WHY_HEIGHT + 8)
        if self.tuning:
            if self.session.xray:
                canvas.fill(FRect(rest.x, rest.y - 6, rest.w, 1), CONTROL)
            self.tune.draw(canvas, rest)

    def _draw_status(self, canvas: Canvas) -> None:
        session, area = self.session, self._stage_area
        if self.countdown > 0 and not self.frozen and self.app.top is self:
            number, left = divmod(self.countdown - 1e-9, COUNT_SECONDS)
            canvas.disc(*area.center, 66 + round(10 * left / COUNT_SECONDS), f"{NAVY}dd", ACCENT, 4)
            canvas.text(str(int(number) + 1), *area.center, 84, ACCENT, "title", "centre")
        if session.lineup.problem:
            draw_banner(canvas, session.lineup.problem, area.centerx, area.bottom - 170, DANGER, "code")
        if session.repeating:
            strip = FRect(area.centerx - 260, area.y + 8, 520, 34)
            canvas.panel(strip, NAVY, 17, ACCENT, 1.5)
            canvas.text("Repeating your moves", strip.x + 18, strip.centery, 14, ACCENT, "bold")
            x = self.widgets.hotkey(strip.right - 6, strip.centery, "E", "Hand to a stand-in", self.hand_over)
            self.widgets.hotkey(x, strip.centery, "Arrows", "Take over", self.take_over)
        elif self.frozen and not session.playback and not session.finished:
            canvas.tag("Frozen: K goes on", area.centerx, area.y + 24, ACCENT, NAVY, 14)
