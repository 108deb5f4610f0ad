"""Finds the blend of the Easy and Hard values that wins a chosen share of matches.

Halving the range gets near cheaply, since a poor guess shows within a few matches. From there each round
corrects the average of all the rounds so far (Robbins and Monro's method), so that no match is wasted.
"""

from collections.abc import Sequence
from statistics import fmean

from msgspec import Struct, structs

from common.errors import InputError, printable
from common.lab.experiment import Experiment, check_size
from common.lab.fixtures import Entrant
from common.lab.sweep import between
from common.lab.tally import Tally
from common.sim.config.players import parse_player
from common.sim.params import Values

TOLERANCE = 0.05
ROUNDS = 5
HALVINGS = 7
GLANCE = 20
"""The matches before the first look at whether a guess is clearly off. They double for each later look."""


class Sample(Struct, frozen=True):
    blend: float
    """0 is Easy, and 1 is Hard. With ranges, they are the low and the high ends."""
    matches: int
    win_rate: float
    interval: tuple[float, float]

    def allows(self, rate: float) -> bool:
        return self.interval[0] <= rate <= self.interval[1]


class Tuning(Struct, frozen=True):
    brain: str
    target: float
    values: Values
    confirmed: Sample
    """Those values, on seeds that the search did not use."""
    search: list[Sample]
    """Easy, Hard, and then each guess."""

    @property
    def on_target(self) -> bool:
        return round(abs(self.confirmed.win_rate - self.target), 9) <= TOLERANCE

    @property
    def reachable(self) -> bool:
        """False only if Easy or Hard itself is clearly off, and the other is further off still."""
        if self.on_target or 0 < self.confirmed.blend < 1 or self.confirmed.allows(self.target):
            return True
        other_end = self.search[0 if self.confirmed.blend else 1]
        return (self.confirmed.win_rate < self.target) != (other_end.win_rate < self.target)


def ends_of(experiment: Experiment, seat: int, brain: str | None, ranges: Sequence[str]) -> list[Entrant]:
    """Easy and Hard, of the default brain or a user's. Ranges, as NAME=LOW:HIGH, take their place."""
    if brain is None:
        return [experiment.enter(name, seat) for name in ("easy", "hard")]
    spec = parse_player(brain)
    if not spec.is_code:
        raise InputError(f"'{printable(brain, 60)}' is no .py file. To tune the default brain, name none.")
    if not ranges:
        specs = [structs.replace(spec, difficulty=difficulty) for difficulty in ("easy", "hard")]
        return experiment.enter_all(specs, seat, brain)
    low, high = dict(spec.overrides), dict(spec.overrides)
    for typed in ranges:
        name, _, given = typed.partition("=")
        if given.count(":") != 1:
            raise InputError(f"write a range as NAME=LOW:HIGH, not '{printable(typed, 60)}'.")
        low[name], high[name] = given.split(":")
    return experiment.enter_all([structs.replace(spec, overrides=end) for end in (low, high)], seat, brain)


class Tuner:
    def __init__(
        self,
        experiment: Experiment,
        ends: Sequence[Entrant],
        opponent: str,
        target: float,
        matches: int,
        seat: int,
    ) -> None:
        """It blends the two `ends`. About `matches` go into homing in, and as many again into confirming."""
        if not 0 <= target <= 1:
            raise InputError(f"a win rate is a share from 0 to 1, such as 0.4 or 40%, not {target:g}.")
        check_size(matches)
        self._experiment, self._target, self._matches, self._seat = experiment, target, matches, seat
        self._easy, self._hard = (end.player for end in ends)
        self._source = ends[0].source
        self._rival = experiment.enter(opponent, 1 - seat)
        self._round = 2 * max(matches // (2 * ROUNDS), 1)  # even, so that both seats get their turn
        self._played = 0
        self._search: list[Sample] = []

    def run(self) -> Tuning:
        ends = [self._probe(blend, self._matches) for blend in (0.0, 1.0)]
        weak, strong = sorted(ends, key=lambda sample: sample.win_rate)
        if self._target <= weak.win_rate:
            blend = weak.blend
        elif self._target >= strong.win_rate:
            blend = strong.blend
        else:
            blend = self._home_in(*self._halve(weak, strong))
        confirmed = self._sample(blend, self._play(blend, self._matches))
        return Tuning(self._easy.brain, self._target, self._values(blend), confirmed, self._search)

    def _halve(self, weak: Sample, strong: Sample) -> tuple[Sample, float]:
        """A guess that is not clearly off, and how fast the win rate changes with the blend around it."""
        for _ in range(HALVINGS):
            slope = (strong.win_rate - weak.win_rate) / (strong.blend - weak.blend)
            guess = self._probe((weak.blend + strong.blend) / 2, self._round)
            if guess.allows(self._target):
                break
            weak, strong = (guess, strong) if guess.win_rate < self._target else (weak, guess)
        return guess, slope

    def _home_in(self, first: Sample, slope: float) -> float:
        rounds = [first]
        while True:
            miss = self._target - fmean(sample.win_rate for sample in rounds)
            blend = min(max(fmean(sample.blend for sample in rounds) + miss / slope, 0.0), 1.0)
            if len(rounds) > ROUNDS:
                return blend
            rounds.append(self._sample(blend, self._play(blend, self._round)))
            self._search.append(rounds[-1])

    def _probe(self, blend: float, most: int) -> Sample:
        """Stops early once the blend is clearly off."""
        tally = self._play(blend, min(GLANCE, most))
        while tally.matches < most and self._sample(blend, tally).allows(self._target):
            tally.results += self._play(blend, min(tally.matches, most - tally.matches)).results
        self._search.append(self._sample(blend, tally))
        return self._search[-1]

    def _play(self, blend: float, matches: int) -> Tally:
        """Always on seeds that have not been played yet."""
        tuned = Entrant(
            "tuned",
            structs.replace(self._easy, difficulty="medium", params=self._values(blend)),
            self._source,
        )
        fixtures = self._experiment.fixtures([tuned, self._rival], matches, self._seat, skip=self._played)
        self._played += matches
        tally = Tally([tuned.name, self._rival.name], list(self._experiment.play(fixtures)))
        if error := tally.errors[0]:
            raise InputError(f"your brain forfeited, so it cannot be tuned. {error}")
        if error := tally.errors[1]:
            raise InputError(f"the opponent forfeited, so there is nothing to tune against. {error}")
        return tally

    def _values(self, blend: float) -> Values:
        return {
            name: between(easy, self._hard.params[name], blend) for name, easy in self._easy.params.items()
        }

    @staticmethod
    def _sample(blend: float, tally: Tally) -> Sample:
        return Sample(blend, tally.matches, tally.win_rate[0], tally.interval[0])
