"""One match of the lab, as a job for a worker: who plays it, who forfeits, and its result."""

import threading
from collections import Counter
from collections.abc import Mapping, Sequence
from contextlib import ExitStack, closing, suppress
from importlib import import_module
from typing import Any

from msgspec import Struct, structs

from common.errors import BrainError, InputError
from common.sim.brain import AnyBrain
from common.sim.config.param_book import ParamBook
from common.sim.config.players import PlayerSpec, resolve
from common.sim.game import AnyGame, Outcome, Setup
from common.sim.games import find_game
from common.sim.match import OUT_OF_TIME, Match
from common.sim.player import Player
from common.sim.replay import Replay
from common.sim.seat import Seat
from common.user_code.mistakes import SlowBrainError
from common.user_code.process import Process, ProcessEndedError
from common.user_code.proxies import Described, LabBrain, RemoteRunner, describe, lab_brain, proxy_class
from common.user_code.runner import Runner
from common.user_code.source import Source

NO_BRAIN = "(forfeited)"
OWN_THREADS = 2
"""The main one and the watchdog."""


class Entrant(Struct, frozen=True):
    name: str
    player: Player
    source: Source | None = None


class Forfeit(Struct, frozen=True):
    message: str
    costly: bool = False
    """It ran out of time, or took its process down."""


class Seating(Struct, frozen=True):
    """Loads a user's brain to fill in its values. Gives the player, or else what is wrong."""

    game: str
    setup: Setup[Any]
    seat: int
    spec: PlayerSpec
    source: Source
    book: ParamBook

    @property
    def runs_code(self) -> bool:
        return True

    def run(self) -> Player | str:
        game = find_game(self.game)
        try:
            brain = proxy_class(Described, describe(self.source, self.game))
            return resolve(self.spec, game, self.seat, self.setup, self.book, {self.spec.who: brain})
        except InputError as error:
            return str(error)


class Result(Struct, frozen=True):
    """One match. Its lists are in the order of the entrants, whichever seats they had."""

    seed: int
    seats: list[int]
    winner: int | None
    scores: list[float]
    stats: list[dict[str, float]]
    decisions: list[int]
    forfeits: dict[int, Forfeit]
    ticks: int
    digest: str
    replay: Replay | None = None
    refusals: dict[int, Counter[str]] = {}
    """For each user's brain, how often a command was refused, by the reason."""
    out_of_time: bool = False

    def __repr__(self) -> str:
        words = [self.word_for(entrant) for entrant in range(len(self.seats))]
        return f"<seed {self.seed}: {', '.join(words)}; scores {self.scores} after {self.ticks} ticks>"

    def word_for(self, entrant: int) -> str:
        if entrant in self.forfeits:
            return "forfeit"
        return "draw" if self.winner is None else "win" if self.winner == entrant else "loss"

    def merit(self, entrant: int) -> tuple[int, float]:
        """Orders performances on one seed against one opponent: by result, and then by score."""
        return ("forfeit", "loss", "draw", "win").index(self.word_for(entrant)), self.scores[entrant]


class Fixture(Struct, frozen=True):
    """One match to play."""

    game: str
    setup: Setup[Any]
    entrants: tuple[Entrant, ...]
    shift: int = 0
    """The seat of the first entrant. The others follow round the table."""
    record: bool = False
    forfeits: dict[int, Forfeit] = {}
    """The entrants who have lost before it begins."""

    @property
    def runs_code(self) -> bool:
        return any(entrant.source is not None for entrant in self.entrants)

    def seat_of(self, entrant: int) -> int:
        return (entrant + self.shift) % len(self.entrants)

    def entrant_in(self, seat: int) -> int:
        return (seat - self.shift) % len(self.entrants)

    def run(self) -> Result:
        """Each user's brain gets a clean process."""
        _preload(self.entrants)
        return Referee().play(self)


class Series(Struct, frozen=True):
    """Matches of a quick game with one user's brain, which share one clean process with it."""

    fixtures: Sequence[Fixture]

    @property
    def runs_code(self) -> bool:
        return True

    def run(self) -> list[Result]:
        _preload(self.fixtures[0].entrants)
        results: list[Result] = []
        with closing(Process(Referee)) as process, suppress(ProcessEndedError):
            results = process.call("play_here", self.fixtures)
        # If the brain took that process down or spoilt it, the other matches each get their own.
        return results + [fixture.run() for fixture in self.fixtures[len(results) :]]


def _preload(entrants: Sequence[Entrant]) -> None:
    """So that each copy of this process need not import numpy again."""
    if Process.may_fork and any(entrant.source and "numpy" in entrant.source.text for entrant in entrants):
        import_module("numpy.random")


class RefereedMatch(Match[Any]):
    """Takes users' brains by seat, so that one file in two seats shares neither its globals nor its blame."""

    def __init__(
        self, game: AnyGame, fixture: Fixture, players: list[Player], brains: Mapping[int, AnyBrain]
    ) -> None:
        self._brains = brains
        super().__init__(game, fixture.setup, players, record=fixture.record)

    def _seat(self, index: int, player: Player) -> Seat:
        self.own_brains = {player.brain: self._brains[index]} if index in self._brains else {}
        return super()._seat(index, player)


class Referee:
    """Plays one fixture. A brain that fails forfeits, and its seat stands idle while two others remain."""

    def play_here(self, fixtures: Sequence[Fixture]) -> list[Result]:
        """With the user's brain in this process, until it leaves a thread running."""
        results = []
        for fixture in fixtures:
            results.append(self.play(fixture, in_this_process=True))
            if threading.active_count() > OWN_THREADS:
                break
        return results

    def play(self, fixture: Fixture, in_this_process: bool = False) -> Result:
        self.fixture, self.forfeits = fixture, dict(fixture.forfeits)
        self.game = find_game(fixture.game)
        self.everyone = range(len(fixture.entrants))
        self.brains: dict[int, type[LabBrain]] = {}
        with ExitStack() as processes:
            if not self._walkover:
                self._load(processes, in_this_process)
            players = [self._player(fixture.entrant_in(seat)) for seat in self.everyone]
            return self._play(RefereedMatch(self.game, fixture, players, self.brains))

    def _play(self, match: Match[Any]) -> Result:
        fixture = self.fixture
        while match.outcome is None and not self._walkover:
            try:
                match.play()
            except BrainError as error:
                assert error.seat is not None
                index = fixture.entrant_in(error.seat)
                self.forfeits[index] = Forfeit(str(error), costly=isinstance(error, SlowBrainError))
                if not self._walkover:
                    match.change(error.seat, self._player(index))
        seats = [fixture.seat_of(index) for index in self.everyone]
        scores = [match.outcome.scores[seat] if match.outcome else 0.0 for seat in seats]
        return Result(
            seed=fixture.setup.seed,
            seats=seats,
            winner=self._winner(match.outcome, scores),
            scores=scores,
            stats=[self.game.rules.stats(match.state, seat) for seat in seats],
            decisions=[match.seats[seat].decisions for seat in seats],
            forfeits=self.forfeits,
            ticks=match.tick,
            digest=match.digest(),
            replay=match.replay,
            refusals={fixture.entrant_in(seat): brain.refusals for seat, brain in self.brains.items()},
            out_of_time=bool(match.outcome and match.outcome.reason == OUT_OF_TIME),
        )

    @property
    def _remaining(self) -> list[int]:
        return [index for index in self.everyone if index not in self.forfeits]

    @property
    def _walkover(self) -> bool:
        return len(self.everyone) - len(self.forfeits) < 2

    def _load(self, processes: ExitStack, in_this_process: bool) -> None:
        """Afresh for each match, so that nothing in a global variable carries over."""
        fixture = self.fixture
        runners: dict[int, Runner | RemoteRunner] = {}
        for index in self._remaining:
            if source := fixture.entrants[index].source:
                place = source, fixture.game, fixture.setup.seed, fixture.seat_of(index)
                if in_this_process:
                    runners[index] = Runner(*place)
                else:
                    runners[index] = processes.enter_context(closing(RemoteRunner(*place)))
        for index, runner in runners.items():
            try:
                self.brains[fixture.seat_of(index)] = lab_brain(runner)
            except (InputError, SlowBrainError) as error:
                self.forfeits[index] = Forfeit(str(error), costly=isinstance(error, SlowBrainError))

    def _player(self, index: int) -> Player:
        player = self.fixture.entrants[index].player
        return structs.replace(player, brain=NO_BRAIN) if index in self.forfeits else player

    def _winner(self, outcome: Outcome | None, scores: list[float]) -> int | None:
        remaining = self._remaining
        if outcome is None or not remaining:
            return remaining[0] if remaining else None
        if outcome.winner is None:
            return None
        winner = self.fixture.entrant_in(outcome.winner)
        return winner if winner in remaining else max(remaining, key=scores.__getitem__)
