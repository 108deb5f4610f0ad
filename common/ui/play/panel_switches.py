"""Opens and closes the X-ray, the Tune panel and the Code panel, and knows when they have the keys."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from common.errors import BrainError
from common.ui.app import App
from common.ui.draw.pictures import STOPWATCH
from common.ui.input.widgets import Widgets
from common.ui.play.pace import Pace
from common.ui.session.practice import SAW_THROUGH_FOG
from common.ui.session.session import Session

if TYPE_CHECKING:
    from common.ui.code.panel import CodePanel


class PanelSwitches:
    def __init__(
        self,
        app: App,
        widgets: Widgets,
        session: Session,
        pace: Pace,
        *,
        first_tune_key: Callable[[], str],
        rerun_from: Callable[[int], None],
        back_to_match: Callable[[], None],
    ) -> None:
        self._app, self._widgets, self._session, self._pace = app, widgets, session, pace
        self._first_tune_key = first_tune_key
        self._rerun_from = rerun_from
        self._back_to_match = back_to_match
        self._code: CodePanel | None = None

    @property
    def code(self) -> "CodePanel | None":
        """While it is open. It is made when first wanted, so that a match without it pays nothing."""
        if not self._session.panels.code:
            return None
        if self._code is None:
            from common.ui.code.desk import Desk
            from common.ui.code.panel import CodePanel

            desk = Desk(self._app, self._session, self._pace, self._rerun_from)
            self._code = CodePanel(self._app, self._widgets, desk)
        return self._code

    @property
    def panel_has_keys(self) -> bool:
        """The arrows steer the game while it runs, and an open panel while it does not."""
        session = self._session
        running = not (self._pace.frozen or session.waiting)
        steering = running and (self._pace.stage.live or session.repeating)
        return not steering and bool(session.panels.tuning or self.code or session.xray or session.playback)

    def open(self) -> None:
        """Takes up the panels that the match begins with."""
        session = self._session
        self._note_secrets()
        if session.playback or session.panels.code:
            self.reset_focus()
        elif session.panels.tuning:
            self._widgets.focus = self._first_tune_key()

    def close(self) -> None:
        if self._code:
            self._code.desk.close()

    def reset_focus(self) -> None:
        self._widgets.focus = "code" if self._session.panels.code else "timeline"

    def toggle_xray(self) -> None:
        self._app.ration.begin()
        session = self._session
        session.look_inside(session.watched, not session.xray)
        self._note_secrets()
        self._app.audio.play("select" if session.xray else "back")

    def toggle_tune(self) -> None:
        self._app.ration.begin()
        panels = self._session.panels
        panels.tuning = not panels.tuning
        if panels.tuning:
            self._widgets.focus = self._first_tune_key()
        else:
            self.reset_focus()
            self._back_to_match()
        # Nobody can steer and tune at once, so the game waits. K lets it run with the panel open.
        if self._pace.stage.live:
            self._pace.frozen = panels.tuning or panels.code
            self._pace.count_down(counts=1)
        self._app.audio.play("select" if panels.tuning else "back")

    def toggle_code(self) -> None:
        """It opens on a frozen match, with the X-ray."""
        self._app.ration.begin()
        session, panels = self._session, self._session.panels
        if self.code:
            self.code.desk.close()
        panels.code = not panels.code
        self.reset_focus()
        if self.code:
            session.look_inside(session.watched, xray=True)
            self._note_secrets()
            self._pace.frozen = True
            with STOPWATCH.running():
                self.code.update(0)
        elif not session.playback:
            self._pace.frozen = panels.tuning and self._pace.stage.live
            self._pace.count_down(counts=1)
            self._back_to_match()
        self._app.audio.play("select" if panels.code else "back")

    def show_fault(self, error: BrainError) -> None:
        """Opens the Code panel at the line where a brain failed."""
        session = self._session
        session.look_inside(session.watched if error.seat is None else error.seat, xray=True)
        session.panels.code = True
        self.reset_focus()
        if self.code:
            self.code.update(0)
            self.code.desk.show_mistake(str(error))

    def _note_secrets(self) -> None:
        session = self._session
        if session.xray and self._pace.match_view.scene.xray_reveals_secrets(session.shown.state):
            session.mark_practice(SAW_THROUGH_FOG)
