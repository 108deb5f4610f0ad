"""One match of the lab, as a job for a worker: who plays it, who forfeits, and its result."""

import random
from collections.abc import Callable, Mapping
from functools import partial
from typing import Any, Self

from msgspec import Struct, structs

from common.errors import BrainError, InputError
from common.lab.workers.job import Blame
from common.sim.brain import AnyBrain
from common.sim.config.param_book import ParamBook
from common.sim.config.players import PlayerSpec, resolve
from common.sim.game import TICKS_PER_SECOND, AnyGame, Outcome, Setup
from common.sim.games import find_game
from common.sim.match import Match
from common.sim.player import Player
from common.sim.replay import Replay
from common.sim.seat import Seat
from common.user_code.guard import SlowBrainError
from common.user_code.guarded_brain import GuardedBrain
from common.user_code.loading import build_brain
from common.user_code.shared_modules import SharedModules

SPARE_SECONDS = 10
"""A user's brain may think for as long as the match would have lasted in the window, and this much more."""
NO_BRAIN = "(forfeited)"


class Entrant(Struct, frozen=True):
    name: str
    player: Player
    source: str | None = None
    """The text of a user's brain. It is read once, so saving the file does not disturb a run."""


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
    source: str
    book: ParamBook
    error: str = ""

    @property
    def runs_code(self) -> bool:
        return True

    def run(self, blame: Blame) -> Player | str:
        if self.error:
            return self.error
        game, path = find_game(self.game), self.spec.who
        try:
            brain = build_brain(path, self.source, game, partial(blame, self.seat))
            return resolve(self.spec, game, self.seat, self.setup, self.book, {path: brain})
        except InputError as error:
            return str(error)

    def after_crash(self, seat: int, explain: Callable[[str], str]) -> Self:
        return structs.replace(self, error=explain(self.spec.who))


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

    def run(self, blame: Blame) -> Result:
        shared = SharedModules() if self.runs_code else None
        result = Referee(self, blame).play()
        if shared:
            shared.restore()
        return result

    def after_crash(self, seat: int, explain: Callable[[str], str]) -> Self:
        index = self.entrant_in(seat)
        forfeit = Forfeit(explain(self.entrants[index].player.brain), costly=True)
        return structs.replace(self, forfeits=self.forfeits | {index: forfeit})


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

    def __init__(self, fixture: Fixture, blame: Blame) -> None:
        self.fixture, self.forfeits = fixture, dict(fixture.forfeits)
        self.game = find_game(fixture.game)
        self.everyone = range(len(fixture.entrants))
        self.brains: dict[int, type[GuardedBrain]] = {}
        if fixture.runs_code and not self._walkover:
            random.seed(fixture.setup.seed)  # so that even a brain that ignores its dice can be repeated
            for index in self._remaining:
                self._load(index, blame)
        players = [self._player(fixture.entrant_in(seat)) for seat in self.everyone]
        self.match = RefereedMatch(self.game, fixture, players, self.brains)

    def play(self) -> Result:
        match, fixture = self.match, self.fixture
        while match.outcome is None and not self._walkover:
            try:
                self._play_on()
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
        )

    @property
    def _remaining(self) -> list[int]:
        return [index for index in self.everyone if index not in self.forfeits]

    @property
    def _walkover(self) -> bool:
        return len(self.everyone) - len(self.forfeits) < 2

    def _load(self, index: int, blame: Blame) -> None:
        """Afresh for each match, so that nothing in a global variable carries over."""
        entrant = self.fixture.entrants[index]
        if entrant.source is not None:
            seat, path = self.fixture.seat_of(index), entrant.player.brain
            try:
                self.brains[seat] = build_brain(path, entrant.source, self.game, partial(blame, seat))
            except InputError as error:
                self.forfeits[index] = Forfeit(str(error))

    def _player(self, index: int) -> Player:
        player = self.fixture.entrants[index].player
        return structs.replace(player, brain=NO_BRAIN) if index in self.forfeits else player

    def _play_on(self) -> None:
        match = self.match
        if not self.brains:
            match.play()
        while match.outcome is None:
            match.step()
            if match.tick % TICKS_PER_SECOND == 0:
                self._check_clocks()

    def _check_clocks(self) -> None:
        played = self.match.tick // TICKS_PER_SECOND
        for seat, brain in self.brains.items():
            if self.match.seats[seat].brain and brain.guard.seconds_used > played + SPARE_SECONDS:
                cause = "it thinks too slowly to keep up with the game. Do less in each decision."
                error = SlowBrainError(brain.guard.message(brain.line, cause))
                error.seat = seat
                raise error

    def _winner(self, outcome: Outcome | None, scores: list[float]) -> int | None:
        remaining = self._remaining
        if outcome is None:
            return remaining[0] if remaining else None
        if outcome.winner is None:
            return None
        winner = self.fixture.entrant_in(outcome.winner)
        return winner if winner in remaining else max(remaining, key=scores.__getitem__)
