"""How a match's time passes on screen: running, frozen, counting down, and jumping about."""

from math import ceil

from common.errors import StillThinkingError
from common.sim.game import PLAIN, TICKS_PER_SECOND
from common.ui.app import App
from common.ui.draw.pictures import STOPWATCH
from common.ui.match_view import MatchView
from common.ui.scene import Stage, look_of
from common.ui.session.lineup import names_of
from common.ui.session.session import Session
from common.ui.sound import Mood

LIVE_SPEEDS = (1.0, 2.0, 4.0)
REPLAY_SPEEDS = (1.0, 2.0, 4.0, 8.0, 0.25, 0.5)
COUNT_SECONDS = 0.5
SLOW_MOTION, SLOW_TICKS = 0.35, 60
LEAD_IN = 3 * TICKS_PER_SECOND
"""R goes back this far: from the latest marked event if it was recent, and otherwise from now."""
RECENT = 6 * TICKS_PER_SECOND


class Pace:
    def __init__(self, app: App, session: Session) -> None:
        self._app, self._session, self._look = app, session, look_of(session.game)
        progress = app.progress.value.of(session.game.name)
        in_campaign = self._look.levels_unlock and session.setup.level != PLAIN
        first_time = not (progress.cleared if in_campaign else progress.finished)
        self.stage = Stage(
            setup=session.setup, names=[], first_time=first_time, send=self._send, play=app.audio.play
        )
        self.speed = 1.0
        self.frozen = session.starts_frozen
        self.countdown = 0.0
        self._slow_ticks = range(0)
        self.refresh_stage()
        self.match_view = MatchView(self.stage, session.shown)

    def update(self, seconds: float) -> None:
        view, session = self.match_view, self._session
        view.scene.effects.calm = self._app.settings.value.calm
        view.scene.effects.update(seconds)
        self._set_the_mood()
        held = self.stage.live and self.countdown <= 0 and view.scene.holds_time(session.shown.state)
        if session.finished or session.waiting or self.frozen or held:
            view.blend = 1.0
            if session.shown.mid_tick:  # a person's orders are held until this tick is over
                self._run(1)
        elif self.countdown > 0:
            self._count(seconds)
        else:
            haste = view.scene.haste(session.shown.state) if self.stage.live else 0
            speed = SLOW_MOTION if session.shown.tick in self._slow_ticks else max(self.speed, haste)
            self._run(view.clock.ticks_for(seconds, speed * self.slowing))
            view.blend = view.clock.blend

    def _set_the_mood(self) -> None:
        session = self._session
        tension, place = self._look.mood(session.shown.state)
        if place is None:
            place = session.game.level_numbers.index(session.setup.level)
        self._app.audio.mood = Mood(0 if session.finished else tension, place)

    @property
    def slowing(self) -> float:
        """The user's speed of play. It holds while a person plays, and not while they watch."""
        return self._app.settings.value.play_speed if self.stage.live else 1.0

    def _run(self, ticks: int) -> None:
        session, inputs, people = self._session, self._app.inputs, self.stage.people
        for _ in range(ticks):
            if session.finished:
                return
            for hand, seat in enumerate(people if self.stage.live and not session.shown.mid_tick else ()):
                direction = inputs.direction(hand if len(people) > 1 else None)
                self.match_view.scene.steer(seat, direction, session.shown.state)
            inputs.forget_taps()
            try:
                self.match_view.tick(session.step)
            except StillThinkingError:
                return
            if session.waiting:
                self._show_difference()
                return

    def _show_difference(self) -> None:
        difference = self._session.difference
        if difference and difference.seat is not None:
            self._session.look_inside(difference.seat, xray=True)
        self._app.audio.play("select")

    def _count(self, seconds: float) -> None:
        shown = ceil(self.countdown / COUNT_SECONDS) if self.countdown % COUNT_SECONDS else 0
        self.countdown -= seconds
        self._app.inputs.forget_taps()
        if ceil(self.countdown / COUNT_SECONDS) != shown:
            self._app.audio.play("count" if self.countdown > 0 else "go")

    def count_down(self, counts: int = 3) -> None:
        """A moment to find the keys, in a game where that matters."""
        self.refresh_stage()
        if self.stage.live and self._look.countdown and not self.frozen:
            self.countdown = max(self.countdown, counts * COUNT_SECONDS)

    def toggle_freeze(self) -> None:
        self.frozen = not self.frozen

    def faster(self) -> None:
        speeds = REPLAY_SPEEDS if self._session.playback else LIVE_SPEEDS
        self.speed = speeds[(speeds.index(self.speed) + 1) % len(speeds)]
        self._app.audio.play("move")

    # Jumps in time

    def rewind(self) -> None:
        """Opens the timeline."""
        now, marks = self._session.shown.tick, self._session.replay.marks
        moment = marks[-1].tick if marks and now - marks[-1].tick < RECENT else now
        self.speed, self.countdown = 1.0, 0.0
        self.seek(moment - LEAD_IN)
        self._app.ration.begin()
        self._app.audio.play("rewind")

    def seek(self, tick: int) -> None:
        with STOPWATCH.running():
            self._session.seek(tick)
        self.frozen = True
        self.cut()

    def return_to_match(self) -> None:
        self._session.return_to_match()
        self.cut()
        self.speed, self.frozen = 1.0, self._session.panels.code
        self.frozen |= self._session.panels.tuning and self.stage.live
        self.count_down()

    def rerun_from(self, tick: int) -> None:
        self._session.start_rerun(tick)
        self.speed, self.frozen, self.countdown = 1.0, False, 0.0
        self.cut()

    def slow_down(self) -> None:
        """For the next moment, which would otherwise be over before the eye has left the code."""
        now = self._session.shown.tick
        self._slow_ticks = range(now, now + SLOW_TICKS)

    def cut(self) -> None:
        """After any jump."""
        self._slow_ticks = range(0)
        self.refresh_stage()
        self.match_view.cut_to(self._session.shown)

    # Who plays on in a rerun

    def take_over(self) -> None:
        """From a standstill there is a countdown. While the match runs, a person just steps in."""
        from_a_standstill = self._session.waiting
        self._session.take_over()
        self._go_on(count=from_a_standstill)

    def hand_over(self) -> None:
        self._session.hand_over()
        self._go_on(count=False)

    def take_back(self) -> None:
        self._session.take_back()
        self._go_on(count=True)

    def _go_on(self, count: bool) -> None:
        self.speed, self.frozen = 1.0, False
        self.countdown = 3 * COUNT_SECONDS if count else 0.0
        self.refresh_stage()

    def refresh_stage(self) -> None:
        session, stage = self._session, self.stage
        players = [seat.player for seat in session.shown.seats]
        if players != stage.players:
            stage.players = players
            stage.names = session.lineup.names or names_of(session.game, session.setup, players)
        stage.records = self._app.progress.value.of(session.game.name).records.get(session.setup.level, {})
        stage.people = [seat for seat, player in enumerate(players) if player.is_human]
        repeated = set(stage.people) & set(session.repeating)
        stage.live = bool(stage.people) and not (session.playback or repeated or session.finished)
        stage.xray_seat = session.watched if session.xray and session.thinkers else None
        stage.xray_why = session.shown.seats[session.watched].why if session.xray else None

    def _send(self, seat: int, command: object) -> None:
        if self.stage.live and seat in self.stage.people:
            self.match_view.show(self._session.shown.send(seat, command))
