"""A match that waits at its learners' decision ticks. Both kinds of environment are thin covers on it."""

import operator
from collections.abc import Mapping, Sequence
from contextlib import ExitStack, closing
from typing import Any, ClassVar, SupportsIndex, TypeAlias

import numpy as np
from gymnasium import spaces
from msgspec import structs
from numpy.typing import NDArray

from common.errors import InputError
from common.learning.task import task_of
from common.sim.brain import AnyBrain, Brain
from common.sim.config.param_book import shipped_book
from common.sim.config.players import PlayerSpec, check_file_applies, fill_seats, parse_player, resolve
from common.sim.config.setups import MAX_SEED
from common.sim.game import MAX_TICKS, AnyGame, Setup
from common.sim.match import Match
from common.sim.player import HUMAN, Player
from common.sim.why import Why
from common.user_code.notebook import source_of
from common.user_code.proxies import Described, RemoteRunner, describe, lab_brain, proxy_class
from common.user_code.source import Source, read_source

Observation: TypeAlias = NDArray[np.float32]


class Learner(Brain[Any, Any]):
    """Sits in a learner's seat, and hands the match the commands for its action."""

    commands: ClassVar[Sequence[Any]] = ()

    def decide(self, view: Any, why: Why | None) -> Sequence[Any]:
        return self.commands


class Episodes:
    def __init__(
        self, game: AnyGame, setup: Setup[Any], difficulty: str, opponent: object, record: bool
    ) -> None:
        """The learner has the first seat or, with no opponent, there is one in every seat."""
        self.task = task_of(game)
        self._game, self._setup, self._record, self._book = game, setup, record, shipped_book(game)
        self.seats = range(setup.seats if opponent is None else 1)
        """The learners'."""
        self.views: list[Any] = []
        """What each learner sees now."""
        self._match: Match[Any] | None = None
        self._processes = ExitStack()
        self._own_code: tuple[str, Source] | None = None
        self._learners: list[type[Learner]] = [type("Learner", (Learner,), {}) for _ in self.seats]
        self._players = [self._learner(seat, difficulty) for seat in self.seats]
        if opponent is not None:
            self._players += self._opponents(opponent)

    @property
    def match(self) -> Match[Any]:
        if self._match is None:
            raise InputError("no match has begun. Call reset() first.")
        return self._match

    @property
    def terminated(self) -> bool:
        return self.match.outcome is not None

    @property
    def truncated(self) -> bool:
        return not self.terminated and self.match.tick >= MAX_TICKS

    def observation_space(self) -> spaces.Space[Any]:
        return spaces.Box(-1, 1, shape=(len(self.task.features),), dtype=np.float32)

    def action_space(self) -> spaces.Space[Any]:
        return spaces.Discrete(len(self.task.actions))

    def observation(self, seat: int) -> Observation:
        return np.array(self.task.observe(self.views[seat]), dtype=np.float32)

    def info(self) -> dict[str, Any]:
        match = self.match
        if match.outcome is None:
            return {"tick": match.tick}
        return {"tick": match.tick, "winner": match.outcome.winner, "scores": match.outcome.scores}

    def begin(self, seed: int | None, seeds: np.random.Generator) -> None:
        """A given seed is the match's own, as with --seed. Otherwise one is drawn from `seeds`."""
        seed = int(seeds.integers(MAX_SEED)) if seed is None else operator.index(seed) % (MAX_SEED + 1)
        self.close()
        brains: dict[str, AnyBrain] = {self._players[seat].brain: self._learners[seat] for seat in self.seats}
        if self._own_code:
            name, source = self._own_code
            runner = RemoteRunner(source, self._game.name, seed, seat=1)
            brains[name] = lab_brain(self._processes.enter_context(closing(runner)))
        setup = structs.replace(self._setup, seed=seed)
        self._match = match = Match(self._game, setup, self._players, brains, self._record)
        self.views = [match.rules.view(match.state, seat) for seat in self.seats]

    def step(self, actions: Mapping[int, SupportsIndex]) -> list[float]:
        """Plays from this decision tick to the next, and gives each learner's reward."""
        match, task, before = self.match, self.task, self.views
        if match.outcome or match.tick >= MAX_TICKS:
            raise InputError("the match is over. Call reset() for another.")
        for seat in self.seats:
            self._learners[seat].commands = task.act(before[seat], self._checked(actions.get(seat)))
        began = match.tick
        match.step()
        for _ in range(match.tick, match.seats[0].next_decision):
            if match.outcome:
                break
            match.step()
        self.views = [match.rules.view(match.state, seat) for seat in self.seats]
        rewards = [task.reward(before[seat], self.views[seat], match.tick - began) for seat in self.seats]
        if match.outcome and match.outcome.winner is not None:
            for seat in self.seats:
                rewards[seat] += task.win_reward if seat == match.outcome.winner else -task.win_reward
        return rewards

    def close(self) -> None:
        """Ends the process of a user's opponent."""
        self._processes.close()

    def _checked(self, action: Any) -> int:
        count = len(self.task.actions)
        try:
            index = operator.index(action)
        except TypeError:
            index = -1
        if not 0 <= index < count:
            raise InputError(f"an action is a whole number from 0 to {count - 1}, not {action!r:.60}.")
        return index

    def _learner(self, seat: int, difficulty: str) -> Player:
        """It has the limits that a user's brain would have in the first seat."""
        spec = parse_player(f"learner {seat + 1}.py:{difficulty}")
        player = resolve(spec, self._game, 0, self._setup, self._book, {spec.who: Learner})
        if len(self.seats) == 1:
            return player
        # Learners must all decide on the same ticks, so each waits the average time.
        reaction, jitter = int(player.params["reaction"]), int(player.params["reaction_jitter"])
        timer = {"reaction": reaction + jitter // 2, "reaction_jitter": 0}
        return structs.replace(player, params=player.params | timer)

    def _opponents(self, opponent: object) -> list[Player]:
        game, setup, brains = self._game, self._setup, {}
        source = source_of(opponent) if callable(opponent) else None
        typed = f"{source.name}.py" if source else str(opponent)
        specs: list[PlayerSpec] = list(map(parse_player, fill_seats([HUMAN, typed], setup)[1:]))
        if specs[0].who == HUMAN:
            raise InputError("a person cannot play with no window. Use a stand-in: novice, casual or expert.")
        check_file_applies(specs[0], game, 1, setup)
        if specs[0].is_code:
            source = source or read_source(specs[0].who)
            self._own_code = specs[0].who, source
            brains[specs[0].who] = proxy_class(Described, describe(source, game.name))
        return [resolve(spec, game, seat, setup, self._book, brains) for seat, spec in enumerate(specs, 1)]
