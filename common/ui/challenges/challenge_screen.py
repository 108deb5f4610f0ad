"""The match screen with a goal. Change a value, and the scene starts again and is judged."""

from collections.abc import Callable
from functools import partial

from common.course.challenges.attempt import Attempt
from common.course.challenges.reading import MOST_UNLOCKED, read_challenge
from common.course.challenges.shelf import Cover, all_paths
from common.files.saves import ChallengeRecord, Progress
from common.sim.player import DIFFICULTIES
from common.ui.app import App
from common.ui.challenges.briefing import Briefing
from common.ui.challenges.dials import ROW, Dials
from common.ui.challenges.frame import STRIP_HEIGHT, UNAVAILABLE, ChallengeBars, GoalStrip
from common.ui.challenges.sitting import Sitting
from common.ui.draw.canvas import Canvas
from common.ui.input.inputs import Press
from common.ui.play.layout import PlayLayout
from common.ui.play.play_screen import PlayScreen

SETTLE_SECONDS = 0.25
"""A value must rest this long before it is tried, so that a held arrow key makes one attempt."""


class ChallengeScreen(PlayScreen):
    session: Sitting

    def __init__(self, app: App, cover: Cover) -> None:
        record = app.progress.value.challenges.get(cover.key, ChallengeRecord())
        super().__init__(app, Sitting(read_challenge(cover.path), record.values, app.notices.warn))
        self.cover, session, widgets = cover, self.session, self.widgets
        self.stage.first_time = False
        self.timeline.rerun_label = "Replay the scene"
        self.tune = Dials(widgets, session, self.stage, self.rerun, app.notices.say)
        self.layout = PlayLayout(app, widgets, self.xray, self.pace, self.tune, self.timeline)
        self.layout.bars = ChallengeBars(app, widgets, session, self.pace, cover)
        self.layout.heading_height = STRIP_HEIGHT
        self.layout.why_height += ROW * (MOST_UNLOCKED - len(session.challenge.unlocked))
        self._strip = GoalStrip(app, widgets, session, self.show_seed)
        self._resting, self._rested = dict(session.changes), 0.0
        self._noted: tuple[Attempt, int] | None = None
        self._idea_is_due = False

    def open(self) -> None:
        self.app.audio.enter(self.session.game.name)
        self.widgets.focus = self.tune.first_key
        self.pause()

    def close(self) -> None:
        self._store(stars=0)

    @property
    def unsaved(self) -> str:
        """Nothing: the values are kept on leaving."""
        return ""

    def update(self, seconds: float) -> None:
        self._try_settled_values(seconds)
        super().update(seconds)

    def keep_up(self, seconds: float) -> None:
        super().keep_up(seconds)
        self.session.work_on_attempt()
        self._note_stars()

    def _try_settled_values(self, seconds: float) -> None:
        session = self.session
        self._rested = self._rested + seconds if session.changes == self._resting else 0.0
        self._resting = dict(session.changes)
        if session.has_untried_values and self._rested >= SETTLE_SECONDS and not self.widgets.dragging:
            self.rerun()

    def _note_stars(self) -> None:
        attempt = self.session.attempt
        if not attempt.stars or self._noted == (attempt, attempt.stars):
            return
        self._noted, best = (attempt, attempt.stars), self.cover.stars(self.app.progress.value)
        if attempt.stars > best:
            self._idea_is_due |= not best
            self.app.audio.play("win")
            self._store(attempt.stars)

    def _store(self, stars: int) -> None:
        values = dict(self.session.changes)

        def note(progress: Progress) -> None:
            best = max(stars, self.cover.stars(progress))
            progress.challenges[self.cover.key] = ChallengeRecord(best, values)

        self.app.progress.update(note)

    def _after_the_end(self, seconds: float) -> None:
        """There is no result screen: the strip has said it all. A first solution earns the idea behind it."""
        if self._idea_is_due and not (self.widgets.dragging or self.widgets.typing):
            self.pause()

    # Actions

    def rerun(self) -> None:
        speed = 1.0 if self.session.playback else self.pace.speed
        self.session.start_rerun(0)
        self.stage.setup = self.session.setup  # the seed may differ, and scenery follows it
        self.pace.cut()
        self.pace.speed, self.pace.frozen = speed, False

    def show_seed(self, seed: int) -> None:
        self.session.seed = seed
        self.rerun()

    def pause(self, hint: bool = False) -> None:
        self._idea_is_due = False
        self.app.push(Briefing(self.app, self._for_dialogs, self.session, self.cover, hint))

    def next_challenge(self) -> None:
        if self._idea_is_due:
            self.pause()
        elif self.cover.number < len(all_paths()):
            self.app.go.challenge(self.cover.number + 1)
        else:
            self.app.go.leave_match()

    def press(self, press: Press) -> None:
        actions: dict[str, Callable[[], object]] = {
            "again": self.rerun,
            "help": self.pause,
            "challenge hint": partial(self.pause, hint=True),
            "challenge next": self.next_challenge,
        }
        if press.action in actions:
            actions[press.action]()
        elif press.action in (*UNAVAILABLE, *DIFFICULTIES):
            self.app.notices.say("In a challenge, only the values on the right can be changed.")
        else:
            super().press(press)

    def back(self) -> None:
        if self.session.playback:
            self.toggle_timeline()
        else:
            self.pause()

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        self._strip.draw(canvas, self.layout.beside_dock.move_to(h=STRIP_HEIGHT))
