"""The screen of a match. It routes time and input to the game and to the panels."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

import pygame

from common.errors import BrainError
from common.sim.player import DIFFICULTIES, Difficulty
from common.sim.point import Point
from common.sim.replays.damage import refuse_if_damaged
from common.ui.app import App
from common.ui.draw.canvas import Canvas
from common.ui.draw.painter import PAINTER
from common.ui.input.inputs import Press
from common.ui.input.keymap import DIRECTIONS
from common.ui.inspect.timeline import Timeline
from common.ui.inspect.tune import TunePanel
from common.ui.inspect.xray import XRay
from common.ui.play.bookkeeping import Bookkeeping
from common.ui.play.exits import Exits
from common.ui.play.layout import PlayLayout
from common.ui.play.over_match import FaultDialog, MatchBelow
from common.ui.play.pace import Pace
from common.ui.play.panel_switches import PanelSwitches
from common.ui.play.pause import PauseDialog
from common.ui.play.result import ResultDialog
from common.ui.screen import Screen
from common.ui.session.session import Session

if TYPE_CHECKING:
    from common.ui.code.panel import CodePanel

RESULT_DELAY = 1.2
"""Seconds in which to see the last moment before the result covers it."""


class PlayScreen(Screen):
    is_a_match = True
    roomy = False

    def __init__(self, app: App, session: Session) -> None:
        super().__init__(app)
        app.make_room_for(session.game.name)
        self.session = session
        self._file_shown = session.replay if session.playback else None
        self.pace = Pace(app, session)
        self.stage, self.match_view = self.pace.stage, self.pace.match_view
        self.books = Bookkeeping(app.progress, session)
        self.exits = Exits(app, session)
        self.tune = TunePanel(self.widgets, session, self.stage, self.rerun, app.notices.say)
        self.xray = XRay(session, self.pace)
        self.timeline = Timeline(self.widgets, self.xray, self.stage, self.rerun)
        self.layout = PlayLayout(app, self.widgets, self.xray, self.pace, self.tune, self.timeline)
        self._for_dialogs = MatchBelow(self.press, self.keep_up, self.show_mishap)
        self._since_end = 0.0
        self._has_thought = False
        self.switches = PanelSwitches(
            app,
            self.widgets,
            session,
            self.pace,
            first_tune_key=lambda: self.tune.first_key,
            rerun_from=self._rerun_from,
            back_to_match=self._show_result_again,
        )

    @property
    def code(self) -> "CodePanel | None":
        return self.switches.code

    def open(self) -> None:
        session = self.session
        self.app.audio.enter(session.game.name)
        self.pace.count_down()
        self.switches.open()
        if self.stage.live and not self.books.progress.seen_help:
            self.app.go.help(session.game)
        difficulty = session.lineup.specs[session.opponents[0]].difficulty if session.opponents else None
        self.books.note_start(self.stage.live, difficulty)

    def close(self) -> None:
        PAINTER.finish()
        self.tune.close()
        self.switches.close()
        self.books.note_leaving()
        self.session.lineup.close()

    def blame_input(self, error: Exception) -> None:
        if self._file_shown:
            refuse_if_damaged(self._file_shown, error)

    # Time

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self.keep_up(seconds)
        try:
            self.pace.update(seconds)
        except BrainError as error:
            self._brain_failed(error)
        if self.session.finished and not self.session.playback:
            self._after_the_end(seconds)

    def keep_up(self, seconds: float) -> None:
        """What goes on even under a dialog: thinking, autosave, and picking up saved files."""
        if not self._has_thought:
            self._think()
        self._has_thought = False
        try:
            if self.session.update(seconds):
                self._files_reloaded()
        except BrainError as error:
            self._brain_failed(error)
        if self.code:
            self.code.update(seconds)
        self.pace.refresh_stage()
        self.books.note_resumable()

    def after_drawing(self) -> None:
        """Ending a thought and showing its reasons are both slow, and this way they fall in two frames."""
        if not (self.app.in_real_time and self.app.ration.refusals):
            self._think()
        self._has_thought = True

    def _think(self) -> None:
        try:
            self.session.think()
        except BrainError as error:
            self._brain_failed(error)

    def _after_the_end(self, seconds: float) -> None:
        outcome, people = self.session.shown.outcome, self.stage.people
        if outcome is None:
            self.app.notices.say("This match has reached the limit of six hours.")
            return
        self.books.note_result()
        self._since_end += seconds
        if self._since_end - seconds < RESULT_DELAY <= self._since_end:
            self.app.audio.play("lose" if people and outcome.winner not in people else "win")
            self.app.push(
                ResultDialog(
                    self.app, self._for_dialogs, self.session, self.match_view, self.books, self.exits
                )
            )

    def _show_result_again(self) -> None:
        self._since_end = min(self._since_end, RESULT_DELAY - 1e-6)

    def _files_reloaded(self) -> None:
        problem = self.session.lineup.problem
        if self.code:  # which saves as one types, and shows any problem itself
            self.code.desk.reloaded()
        elif problem:
            self.app.audio.play("error")
        else:
            self.app.notices.say("Picked up the file that you saved.")
        if isinstance(self.app.top, FaultDialog) and not problem:
            self.app.pop()
            self.pace.frozen = False

    def _brain_failed(self, error: BrainError) -> None:
        self.pace.frozen = True
        self.app.audio.play("error")
        show_fault = partial(self.switches.show_fault, error)
        self.app.push(FaultDialog(self.app, self._for_dialogs, error, show_fault))

    def uncovered(self) -> None:
        self.pace.count_down(counts=1)

    def interrupt(self) -> None:
        if self.code and (editor := self.code.desk.editor):
            editor.let_go()
        if self.stage.live and not self.pace.frozen:
            self.pause()

    # Actions

    def set_difficulty(self, difficulty: Difficulty) -> None:
        session = self.session
        for seat in session.opponents:
            session.lineup.seat(seat, difficulty=difficulty)
        session.apply_lineup()
        self.app.audio.play(difficulty)
        if self.stage.people and session.opponents and session.match:
            self.books.note_difficulty(difficulty)

    def toggle_timeline(self) -> None:
        session = self.session
        if session.playback is None:
            if session.replay.ticks:
                self.pace.rewind()
                self.switches.reset_focus()
        elif session.match is None:
            self.app.go.leave_match()
        else:
            self.pace.return_to_match()
            self._show_result_again()

    def show_mishap(self, place: int) -> None:
        self.xray.show_mishap(place)
        self.widgets.focus = "mishaps"

    def rerun(self) -> None:
        """From the timeline's playhead, or else from where this run began."""
        session = self.session
        if session.playback:
            self._rerun_from(session.playback.tick)
        elif session.rerun:
            self._rerun_from(session.rerun.start)
        else:
            self.exits.ask_before_ending("Rerun from the start?", partial(self._rerun_from, 0))

    def _rerun_from(self, tick: int) -> None:
        self.books.note_result()
        self.pace.rerun_from(tick)
        self._since_end = 0.0

    def pause(self) -> None:
        self.app.push(PauseDialog(self.app, self._for_dialogs, self.session, self.exits))

    # Input

    def take(self, event: pygame.Event) -> bool:
        return self.code is not None and self.code.desk.take(event)

    def press(self, press: Press) -> None:
        if self.code and self.code.press(press, self.switches.panel_has_keys):
            return
        show_lesson = self.session.panels.show_lesson
        hotkeys: dict[str, Callable[[], object]] = {
            "xray": partial(self._ask_if_it_spoils, self.switches.toggle_xray),
            "tune": self.switches.toggle_tune,
            "code": partial(self._ask_if_it_spoils, self.switches.toggle_code),
            "rewind": self.toggle_timeline,
            "again": self.exits.again,
            "faster": self.pace.faster,
            "freeze": self.pace.toggle_freeze,
            "pause": self.pause,
            "lesson": lambda: show_lesson and show_lesson(),
            "help": partial(self.app.go.help, self.session.game),
        }
        if press.action in hotkeys:
            hotkeys[press.action]()
        elif level := next((level for level in DIFFICULTIES if level == press.action), None):
            self.set_difficulty(level)
        elif not self._route(press) and press.action == "back":
            self.back()

    def _ask_if_it_spoils(self, look_inside: Callable[[], None]) -> None:
        session = self.session
        could_set_a_record = self.stage.live and len(self.stage.people) == 1 and not session.replay.practice
        if could_set_a_record and self.match_view.scene.xray_reveals_secrets(session.shown.state):
            message = "It sees through the fog, so this match becomes practice and sets no record."
            self.app.go.ask("Open the X-ray?", message, {"Play on": None, "Open it": look_inside})
        else:
            look_inside()

    def _route(self, press: Press) -> bool:
        session, people = self.session, self.stage.people
        if self.timeline.press(press) if session.playback else self._choose_who_plays_on(press):
            return True
        if self.switches.panel_has_keys:
            return self.widgets.press(press.action)
        if session.repeating and press.action in ("confirm", *DIRECTIONS):
            self.pace.take_over()
        if self.stage.live:
            seat = people[min(press.hand, len(people) - 1)]
            return self.match_view.scene.press(seat, press, session.shown.state)
        return False

    def _choose_who_plays_on(self, press: Press) -> bool:
        session = self.session
        if press.action == "next" and session.repeating:
            self.pace.hand_over()
        elif press.action == "next" and session.lineup.handed_over:
            self.pace.take_back()
        elif session.waiting and self.stage.people and press.is_space:
            self.pace.take_over()
        else:
            return False
        return True

    def back(self) -> None:
        if self.code and not self.session.panels.tuning and self.switches.panel_has_keys:
            self.switches.toggle_code()
        elif self.session.playback and not self.code:
            self.toggle_timeline()
        elif self.session.panels.tuning and self.switches.panel_has_keys:
            self.switches.toggle_tune()
        else:
            self.pause()

    def click(self, point: Point, button: int) -> None:
        if self.code and not self.code.area.collidepoint(point):
            self.code.desk.stop_typing()
        if (button == 1 and self.widgets.click(point)) or (at := self.layout.in_world(point)) is None:
            return
        # With the X-ray shut, a click in a match that a person is playing belongs to the game alone.
        asks = button == 1 and (self.session.xray or not (self.stage.live or self.session.repeating))
        explained = asks and self.xray.click(at)
        if self.stage.live:
            self.match_view.scene.click(at, button, self.session.shown.state)
            if button == 1 and self.match_view.scene.drags:
                self.widgets.dragging = self._drag
        elif self.session.repeating and not (self.session.waiting or explained):
            self.pace.take_over()

    def _drag(self, point: Point) -> None:
        if self.stage.live and (at := self.layout.in_world(point)):
            self.match_view.scene.drag(at, self.session.shown.state)

    def move(self, point: Point) -> None:
        super().move(point)
        scene, layout = self.match_view.scene, self.layout
        at = layout.in_line_with_world(point) if scene.follows_mouse_over_bars else layout.in_world(point)
        if self.stage.live and not self.widgets.dragging and at:
            scene.point(at, self.session.shown.state)

    def scroll(self, steps: int) -> None:
        if self.code and self.code.scroll(steps):
            return
        over_why = self.session.xray and self.widgets.hovered(self.layout.why.area)
        (self.layout.why if over_why or not self.session.panels.tuning else self.tune).turn_page(steps)

    @property
    def notice_area(self) -> pygame.FRect:
        return self.layout.field.move(0, 12)

    @property
    def unsaved(self) -> str:
        return self.exits.unsaved_edits

    @property
    def problem(self) -> str:
        return "" if self.code else self.session.lineup.problem

    def draw(self, canvas: Canvas) -> None:
        self.pace.refresh_stage()
        self.stage.mishap_seat = mishap.cause.seat if (mishap := self.xray.mishap) else None
        self.widgets.show_focus = self.switches.panel_has_keys
        self.layout.draw(canvas, self.code)
