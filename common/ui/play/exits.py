"""The ways out of a match. Each asks first if something would be lost."""

from functools import partial
from typing import Any

from msgspec import structs

from common.sim.game import PLAIN, Setup
from common.ui.app import App
from common.ui.input.widgets import Action
from common.ui.play.bookkeeping import can_be_resumed
from common.ui.play.launch import fresh_seed, new_session
from common.ui.scene import look_of
from common.ui.session.practice import LOCKED_LEVEL, OUTSIDE_CAMPAIGN
from common.ui.session.session import Session


class Exits:
    def __init__(self, app: App, session: Session) -> None:
        self._app, self._session = app, session

    def leave(self) -> None:
        self._ask_about_losses(self._app.go.leave_match)

    def to_map(self) -> None:
        self._ask_about_losses(partial(self._app.go.level_map, self._session.game))

    def again(self) -> None:
        setup = self._session.setup
        self.ask_before_ending("Play the same seed again?", partial(self._start, setup.seed, setup.level))

    def new_match(self, next_level: bool) -> None:
        game = self._session.game
        if series := self._session.series:
            self._ask_about_edits(series.go_on)
        elif next_level and look_of(game).level_map:  # by way of the map, where stars are spent
            self.to_map()
        elif next_level and game.cast_of:  # other opponents, so a new line-up
            self._ask_about_edits(partial(self._app.go.level, game, self._session.setup.level + 1))
        else:
            self._start(fresh_seed(), self._session.setup.level + next_level)

    def take_up(self, setup_map: str) -> None:
        """The same match from a checkpoint. If it was practice, it still is."""
        old = self._session
        self._begin(structs.replace(old.setup, map=setup_map), old.replay.practice, taken_up=True)

    def ask_before_ending(self, question: str, end: Action) -> None:
        """Only while a person's match is under way."""
        session, match = self._session, self._session.match
        # Towers can be built before the clock has started.
        under_way = match is not None and bool(match.tick or session.replay.log) and not match.outcome
        if under_way and any(player.is_human for player in session.replay.players):
            message = "This match will end here." + (" Its replay is kept." if session.save() else "")
            self._app.go.ask(question, message, {"Keep playing": None, "Yes": end})
        else:
            end()

    def _ask_about_losses(self, leave: Action) -> None:
        session = self._session
        session.save()
        if session.save_failed and can_be_resumed(session) and session.match and not session.match.outcome:
            message = "It cannot be saved, so you could not continue from here. Is the disk full?"
            answers = {"Stay": None, "Leave anyway": partial(self._ask_about_edits, leave)}
            self._app.go.ask("Leave the match?", message, answers)
        else:
            self._ask_about_edits(leave)

    @property
    def unsaved_edits(self) -> str:
        panels = self._session.panels
        if self._session.lineup.has_unsaved_edits and panels.tuned and not panels.show_lesson:
            return "You have changed values in the Tune panel and not saved them."
        return ""

    def _ask_about_edits(self, leave: Action) -> None:
        if message := self.unsaved_edits:
            self._app.go.ask("Leave the match?", message, {"Stay": None, "Leave without them": leave})
        else:
            leave()

    def _start(self, seed: int, level: int) -> None:
        old = self._session
        practice = old.replay.practice if old.replay.practice in OUTSIDE_CAMPAIGN else ""
        setup = structs.replace(old.setup, seed=seed, level=level)
        # A match of the campaign starts from the level as it is shipped, with no checkpoint.
        as_shipped = level != old.setup.level or practice in ("", LOCKED_LEVEL)
        if old.game.map_of and level != PLAIN and as_shipped:
            setup = structs.replace(setup, map=old.game.map_of(level))
        self._begin(setup, practice)

    def _begin(self, setup: Setup[Any], practice: str, taken_up: bool = False) -> None:
        old = self._session
        old.lineup.take_back()
        new = new_session(self._app, setup, old.lineup, practice, taken_up)
        new.panels, new.series = old.panels, old.series
        new.look_inside(old.watched, old.xray)
        self._app.go.match(new)
