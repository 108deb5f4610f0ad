"""One sitting at a challenge: the scene on show, and the attempt that is worked out behind it."""

import time
from collections.abc import Callable
from pathlib import Path

from common.course.challenges.attempt import Attempt, Reading, Run
from common.course.challenges.challenge import Challenge
from common.errors import InputError
from common.sim.config.checking import check
from common.sim.config.players import PlayerSpec
from common.sim.params import Values
from common.sim.player import Difficulty, Player
from common.ui.session.lineup import Lineup
from common.ui.session.session import Session

WORK_SECONDS = 0.005
"""How much of each frame the attempt may use."""


class FixedLineup(Lineup):
    """The challenge's players, whatever the user has saved. Its edits are the changes that count."""

    def __init__(self, challenge: Challenge) -> None:
        specs = [PlayerSpec(each.stand_in or each.brain, each.difficulty) for each in challenge.players]
        super().__init__(challenge.game, challenge.setup, specs, shipped_values=True)
        self._challenge, self.names = challenge, challenge.names

    @property
    def files(self) -> list[Path]:
        return []

    def saved(self, seat: int, difficulty: Difficulty | None = None) -> Player:
        return self._challenge.players[seat]

    def shipped(self, seat: int, difficulty: Difficulty | None = None) -> Player:
        return self.saved(seat)


class Sitting(Session):
    """New values never reach a running scene: it starts again, so what is seen is what is judged."""

    def __init__(self, challenge: Challenge, last_tried: Values, tell: Callable[[str], None]) -> None:
        self.challenge, lineup = challenge, FixedLineup(challenge)
        for name, value in _still_valid(challenge, last_tried).items():
            lineup.edit(challenge.seat, name, value)
        self.attempt = Attempt(challenge, lineup.edits(challenge.seat))
        self.before: list[Reading] = []
        """How the attempt before this one went."""
        self.seed = challenge.setup.seed
        """The one on show, which may be a fresh one."""
        super().__init__(lineup, challenge.match(self.attempt.changes, self.seed, record=True), tell)
        self.look_inside(challenge.seat, xray=True)
        self.panels.tuning, self.panels.hidden_layers = True, set(challenge.hidden_layers)

    @property
    def changes(self) -> Values:
        return self.lineup.edits(self.challenge.seat)

    @property
    def has_untried_values(self) -> bool:
        return self.changes != self.attempt.changes

    @property
    def _run(self) -> Run:
        """Of the seed on show."""
        return next((run for run in self.attempt.fresh if run.seed == self.seed), self.attempt.scene)

    @property
    def tells_the_end(self) -> bool:
        """The scene as it is given must be watched. The end of a try is told at once, to save the wait."""
        return bool(self.attempt.changes) or self.finished

    @property
    def readings(self) -> list[Reading]:
        """At the end of the scene. Empty until that is known, and may be told."""
        return self._run.readings if self.tells_the_end and not self.has_untried_values else []

    @property
    def readings_so_far(self) -> list[Reading]:
        """At the tick on show."""
        if self.has_untried_values:
            return []
        return self.readings if self.finished else self._run.so_far(self.shown.tick)

    @property
    def finished(self) -> bool:
        return super().finished or (not self.playback and self.shown.tick >= self.challenge.ticks)

    def work_on_attempt(self) -> None:
        deadline = time.perf_counter() + WORK_SECONDS
        while self.attempt.work() and time.perf_counter() < deadline:
            pass

    def start_rerun(self, tick: int) -> None:
        """Always from the start."""
        if self.has_untried_values:
            self.before = self.attempt.scene.readings or self.before
            self.attempt, self.seed = Attempt(self.challenge, self.changes), self.challenge.setup.seed
        self._begin(self.challenge.match(self.changes, self.seed, record=True))
        self.setup = self.shown.setup

    def apply_lineup(self) -> None:
        pass

    def save(self) -> bool:
        """No replay is kept: dozens of tries would push the user's matches off the shelf."""
        return False


def _still_valid(challenge: Challenge, values: Values) -> Values:
    """The challenge's file may have changed since these were stored."""
    try:
        return {name: check(challenge.unlocked[name], value) for name, value in values.items()}
    except (KeyError, InputError):
        return {}
