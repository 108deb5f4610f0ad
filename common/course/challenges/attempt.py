"""Plays a challenge's scene with some values, and says how near they came."""

from collections.abc import Iterator, Sequence
from typing import Any

from msgspec import Struct

from common.course.challenges.challenge import MUST_HOLD, Challenge, Goal
from common.sim.game import TICKS_PER_SECOND, Event
from common.sim.match import Match
from common.sim.params import Values

TICKS_PER_SLICE = 4
TICKS_PER_GLANCE = 12


class Reading(Struct, frozen=True):
    goal: Goal
    figure: float

    @property
    def met(self) -> bool:
        return self.goal.missed_by(self.figure) == 0

    @property
    def nearness(self) -> float:
        """From 0 to 1, which is met."""
        low, high = self.goal.wanted
        if 0 <= self.figure < low:
            return self.figure / low
        scale = max(abs(low if self.figure < low else high), 1)
        miss = self.goal.missed_by(self.figure)
        return scale / (scale + miss) if miss else 1.0


class Run:
    """The scene on one seed."""

    def __init__(self, challenge: Challenge, changes: Values, seed: int) -> None:
        self.challenge, self.seed = challenge, seed
        self.match = challenge.match(changes, seed)
        self.events: list[Event] = []
        self.readings: list[Reading] = []
        """One for each goal, once the scene is over."""
        self._counts = [0] * len(challenge.goals)
        self._glances = [self._read()]

    @property
    def solved(self) -> bool:
        return bool(self.readings) and all(reading.met for reading in self.readings)

    def so_far(self, tick: int) -> list[Reading]:
        """The readings as they stood then. Empty if it has not been played that far."""
        glance = tick // TICKS_PER_GLANCE
        return self._glances[glance] if glance < len(self._glances) else self.readings

    def slices(self) -> Iterator[None]:
        """Plays it a little at a time, so that a window can draw in between."""
        match = self.match
        while not match.outcome and match.tick < self.challenge.ticks:
            while match.ponder():
                yield
            self._note(match.step())
            if match.tick % TICKS_PER_GLANCE == 0:
                self._glances.append(self._read())
            if match.tick % TICKS_PER_SLICE == 0:
                yield
        self.readings = self._read()

    def play(self) -> "Run":
        for _ in self.slices():
            pass
        return self

    def _note(self, events: Sequence[Event]) -> None:
        self.events += events
        for event in events:
            for number, goal in enumerate(self.challenge.goals):
                self._counts[number] += goal.counts(event)

    def _read(self) -> list[Reading]:
        goals = zip(self.challenge.goals, self._counts, strict=True)
        return [Reading(goal, self._figure(goal, count)) for goal, count in goals]

    def _figure(self, goal: Goal, events: int) -> float:
        if goal.source == "event" or goal.seat is None:
            return events
        if goal.source == "parameter":
            return float(self.match.seats[goal.seat].player.params[goal.name])
        return round(stats_of(self.match, goal.seat)[goal.name], 2)


def stats_of(match: Match[Any], seat: int) -> dict[str, float]:
    """The game's own figures, and three that every game has. `won` and `lead` are 0 until the match ends."""
    outcome, lead = match.outcome, 0.0
    if outcome:
        best_rival = max(score for other, score in enumerate(outcome.scores) if other != seat)
        lead = outcome.scores[seat] - best_rival
    return {
        "won": int(outcome is not None and outcome.winner == seat),
        "lead": lead,
        "clock": round(match.tick / TICKS_PER_SECOND, 1),
        **match.rules.stats(match.state, seat),
    }


class Attempt:
    """The scene itself, and then, if two stars are earned, the fresh seeds."""

    def __init__(self, challenge: Challenge, values: Values) -> None:
        self.challenge, self.changes = challenge, challenge.changes_in(values)
        self.scene = Run(challenge, self.changes, challenge.setup.seed)
        self.fresh: list[Run] = []
        """Those that have been played."""
        self.done = False
        self._slices = self._all_slices()

    @property
    def stars(self) -> int:
        """Each star needs the one before."""
        if not self.scene.solved:
            return 0
        if len(self.changes) > self.challenge.par:
            return 1
        return 3 if self.held >= MUST_HOLD else 2

    @property
    def held(self) -> int:
        return sum(run.solved for run in self.fresh)

    @property
    def verdict(self) -> str:
        """Where it stands, and what the next star takes."""
        held = f"{self.held} of {len(self.fresh)} fresh seeds"
        if not self.scene.readings:
            return "Playing it through…"
        if not self.done:
            return "Solved! Trying fresh seeds…"
        return (
            "Not solved yet.",
            f"Solved, with {len(self.changes)} changes. It can be done with {self.challenge.par}.",
            f"Solved, but holds on only {held}.",
            f"Solved, and holds on {held}.",
        )[self.stars]

    def work(self) -> bool:
        """Does a slice. Returns whether any is left."""
        next(self._slices, None)
        return not self.done

    def finish(self) -> "Attempt":
        while self.work():
            pass
        return self

    def _all_slices(self) -> Iterator[None]:
        yield from self.scene.slices()
        for seed in self.challenge.fresh_seeds if self.stars == 2 else ():
            run = Run(self.challenge, self.changes, seed)
            yield from run.slices()
            self.fresh.append(run)
        self.done = True
