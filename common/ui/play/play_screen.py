"""The screen of a match: it routes time and input to the game and the glass box."""

from collections.abc import Callable
from functools import partial
from math import ceil
from typing import TYPE_CHECKING

from common.errors import BrainError
from common.sim.player import DIFFICULTIES, Difficulty
from common.sim.point import Point
from common.sim.replays.rerun import Rerun
from common.ui.draw.canvas import Canvas
from common.ui.input.inputs import Press
from common.ui.input.keymap import DIRECTIONS
from common.ui.inspect.marks import FieldMarks
from common.ui.inspect.timeline import Timeline
from common.ui.inspect.tune import TunePanel
from common.ui.inspect.why_dock import WhyDock
from common.ui.play.flow import MatchFlow
from common.ui.play.layout import COUNT_SECONDS, PlayLayout
from common.ui.play.lineup import names_of
from common.ui.play.match_view import MatchView
from common.ui.play.pause import PauseDialog
from common.ui.play.session import Session
from common.ui.scene import Stage, look_of
from common.ui.screen import Screen
from common.ui.screens.help import HelpDialog

if TYPE_CHECKING:
    from common.ui.app import App

LIVE_SPEEDS = (1.0, 2.0, 4.0)
REPLAY_SPEEDS = (1.0, 2.0, 4.0, 8.0, 0.25, 0.5)


class PlayScreen(Screen):
    def __init__(self, app: "App", session: Session) -> None:
        super().__init__(app)
        app.make_room_for(session.game.name)
        self.session, self.look = session, look_of(session.game)
        progress = app.progress.value.of(session.game.name)
        first_time = not (progress.cleared if self.look.levels_unlock else progress.finished)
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
        self.match_view = MatchView(self.stage, session.shown)
        self.flow = MatchFlow(self)
        self.marks, self.why, self.tune, self.timeline = (
            FieldMarks(),
            WhyDock(self),
            TunePanel(self),
            Timeline(self),
        )
        self.layout = PlayLayout(self)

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
        match_view, session = self.match_view, self.session
        match_view.scene.effects.calm = self.app.settings.value.calm
        match_view.scene.effects.update(seconds)
        held = self.stage.live and self.countdown <= 0 and match_view.scene.holds_time(session.shown.state)
        if session.finished or self.frozen or held:
            match_view.blend = 1.0
            self.flow.rest(seconds)
        elif self.countdown > 0:
            self._count(seconds)
        else:
            haste = match_view.scene.haste(session.shown.state) if self.stage.live else 0
            self._run(match_view.clock.ticks_for(seconds, max(self.speed, haste)))
            match_view.blend = match_view.clock.blend

    def tend(self, seconds: float) -> None:
        """What goes on even under a dialog: autosave, and picking up saved files."""
        try:
            if self.session.update(seconds):
                self.flow.files_reloaded()
        except BrainError as error:
            self.flow.brain_failed(error)
        self._refresh_stage()
        self.flow.note_resumable()

    def _run(self, ticks: int) -> None:
        session, inputs = self.session, self.app.inputs
        for _ in range(ticks):
            if session.finished or self.countdown > 0:
                return
            if self.stage.live:
                people = self.stage.people
                for hand, seat in enumerate(people):
                    direction = inputs.direction(hand if len(people) > 1 else None)
                    self.match_view.scene.steer(seat, direction, session.shown.state)
            inputs.forget_taps()
            try:
                self.match_view.tick(session.step)
            except BrainError as error:
                self.flow.brain_failed(error)
                return
            branch = session.branch
            if session.repeating and branch and not branch.outcome and branch.tick >= branch.original.ticks:
                self.app.notices.say("Your recorded input has run out. Over to you!")
                self.take_over()
                self.count_down()

    def count_down(self) -> None:
        self._refresh_stage()
        self.countdown = 3 * COUNT_SECONDS if self.stage.live and self.look.countdown else 0.0

    def uncovered(self) -> None:
        """A moment to find the keys again before the action goes on."""
        if self.stage.live and self.look.countdown and not self.frozen:
            self.countdown = max(self.countdown, COUNT_SECONDS)

    def _count(self, seconds: float) -> None:
        shown = ceil(self.countdown / COUNT_SECONDS) if self.countdown % COUNT_SECONDS else 0
        self.countdown -= seconds
        self.app.inputs.forget_taps()
        if ceil(self.countdown / COUNT_SECONDS) != shown:
            self.app.audio.play("count" if self.countdown > 0 else "go")

    def cut(self) -> None:
        """After a jump in time."""
        self._refresh_stage()
        self.match_view.cut_to(self.session.shown)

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
        if session.xray and self.match_view.scene.xray_reveals_secrets(session.shown.state):
            session.mark_practice("the X-ray saw through the fog")
        self.app.audio.play("select" if session.xray else "back")

    def toggle_tune(self) -> None:
        self.tuning = not self.tuning
        self.widgets.focus = self.tune.first_key if self.tuning else "timeline"
        # Nobody can steer and tune at once, so the game waits. K lets it run with the panel open.
        if self.stage.live:
            self.frozen = self.tuning
            self.uncovered()
        if not self.tuning:
            self.flow.show_result_again()
        self.app.audio.play("select" if self.tuning else "back")

    def toggle_freeze(self) -> None:
        self.frozen = not self.frozen

    def faster(self) -> None:
        speeds = REPLAY_SPEEDS if self.session.playback else LIVE_SPEEDS
        self.speed = speeds[(speeds.index(self.speed) + 1) % len(speeds)]
        self.app.audio.play("move")

    def rerun(self) -> None:
        """From the timeline's playhead, or else from where this run began."""
        if start := self.session.playback or self.session.branch:
            self._rerun_from(start.start if isinstance(start, Rerun) else start.tick)
        else:
            self.flow.ask_before_leaving("Rerun from the start?", partial(self._rerun_from, 0))

    def _rerun_from(self, tick: int) -> None:
        self.session.rerun(tick)
        self.speed, self.frozen, self.countdown = 1.0, False, 0.0
        self.cut()
        self.flow.rearm()

    def take_over(self) -> None:
        self.session.take_over()
        self._refresh_stage()

    def pause(self) -> None:
        self.app.push(PauseDialog(self))

    def interrupt(self) -> None:
        if self.stage.live and not self.frozen:
            self.pause()

    def _send(self, seat: int, command: object) -> None:
        if self.stage.live and seat in self.stage.people:
            self.match_view.show(self.session.shown.send(seat, command))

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
        if session.playback and self.timeline.press(press):
            return True
        if press.action == "next" and (session.repeating or session.lineup.handed_over):
            (session.hand_over if session.repeating else session.take_back)()
            return True
        if self._panel_has_keys:
            return self.widgets.press(press.action)
        if session.repeating and press.action in ("confirm", *DIRECTIONS):
            self.take_over()
        if self.stage.live:
            return self.match_view.scene.press(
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
        if (button == 1 and self.widgets.click(point)) or (at := self.layout.in_world(point)) is None:
            return
        if self.session.repeating:
            self.take_over()
        elif self.stage.live:
            self.match_view.scene.click(at, button, self.session.shown.state)

    def move(self, point: Point) -> None:
        super().move(point)
        if self.stage.live and not self.widgets.dragging and (at := self.layout.in_world(point)):
            self.match_view.scene.point(at, self.session.shown.state)

    def scroll(self, steps: int) -> None:
        self.tune.turn_page(steps)

    @property
    def problem(self) -> str:
        return self.session.lineup.problem

    def draw(self, canvas: Canvas) -> None:
        self._refresh_stage()
        self.widgets.show_focus = self._panel_has_keys
        self.layout.draw(canvas)
