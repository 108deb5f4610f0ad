"""What a check is written with: a student's `Work`, and `Drill`s, which are small staged matches."""

from collections.abc import Callable, Mapping, Sequence
from decimal import Decimal
from functools import wraps
from numbers import Real
from pathlib import Path
from typing import Any, Generic, TypeAlias, TypeVar

from common.errors import BrainError
from common.sim.codec import decode
from common.sim.config.param_book import shipped_book
from common.sim.config.players import PlayerSpec, resolve
from common.sim.config.setups import make_setup
from common.sim.game import AnyGame, Event
from common.sim.match import Match
from common.sim.params import Value, declared
from common.sim.player import Player
from common.sim.replay import Order, Replay
from common.user_code.mistakes import SlowBrainError, message
from common.user_code.proxies import LabBrain, lab_brain
from common.user_code.runner import Runner
from common.user_code.source import Source
from common.user_code.watchdog import WATCHDOG

S = TypeVar("S")

THINKING_SECONDS = 10
"""All the processor time that one file's code may use, over all of a lesson's checks."""
NOBODY = "nobody"

Check: TypeAlias = Callable[["Work"], str | None]
"""Its docstring is the requirement. It raises `MissError`, or passes and may return what it measured."""


class MissError(Exception):
    def __init__(self, expected: str, got: str, drill: "Drill[Any] | None" = None, tick: int = 0) -> None:
        self.expected, self.got, self.drill, self.tick = expected, got, drill, tick


def expect(holds: object, expected: str, got: str) -> None:
    if not holds:
        raise MissError(expected, got)


def expect_number(answer: object, expected: str) -> float:
    """Any type of number will do: a Fraction is as right as a float."""
    answer = _plain(answer)
    if not isinstance(answer, Real | Decimal):
        raise MissError(expected, f"it gave {answer!r:.40}")
    return float(answer)


def expect_list(answer: object, expected: str) -> list[Any]:
    """A tuple, a deque or an array is as right as a list."""
    answer = _plain(answer)
    if not isinstance(answer, Sequence) or isinstance(answer, str):
        raise MissError(expected, f"it gave {answer!r:.60}")
    return list(answer)


def _plain(answer: object) -> object:
    """numpy's arrays and numbers, as Python's own."""
    return answer.tolist() if hasattr(answer, "tolist") else answer


def in_both_seats(*checks: Check, second: str) -> tuple[Check, ...]:
    """Each check runs once for each `work.seat`. `second` names the second seat in a miss."""

    def twice(check: Check) -> Check:
        @wraps(check)
        def run(work: Work) -> str | None:
            measured = check(work)
            work.seat = 1
            try:
                check(work)
            except MissError as miss:
                miss.got = f"{second} {miss.got}"
                raise
            finally:
                work.seat = 0
            return measured

        return run

    return tuple(map(twice, checks))


class Work:
    """One student's file: a brain, a parameter file or a rules file."""

    def __init__(self, game: AnyGame, path: Path, source: Source | None = None) -> None:
        """`source` is a brain's code. It runs in this process, which must therefore be a clean one."""
        self.game, self.path, self.source = game, path, source
        self.seat = 0
        """Where a drill puts the student's brain, in a game whose seats are alike."""
        self._own_player: dict[int, Player] = {}
        self.brain = self._load(seed=0, seat=0) if source else None

    def _load(self, seed: int, seat: int) -> type[LabBrain]:
        assert self.source
        self._runner = Runner(self.source, self.game.name, seed, seat)
        return lab_brain(self._runner)

    def player(self, pinned: Mapping[str, Value], seat: int = 0) -> Player:
        """The student's brain. The check pins the seat's limits, so that no balancing moves a grade."""
        assert self.brain
        name, game = str(self.path), self.game
        if seat not in self._own_player:
            book, brains = shipped_book(game), {name: self.brain}
            self._own_player[seat] = resolve(PlayerSpec(name), game, seat, make_setup(game, 0), book, brains)
        return Player(name, params=self._own_player[seat].params | dict(pinned))

    def against(self, pinned: Mapping[str, Value], rival: Player | None = None) -> list[Player | None]:
        """Two players: the student's brain in `seat`, and the rival in the other."""
        players = [rival, rival]
        players[self.seat] = self.player(pinned, self.seat)
        return players

    def match(
        self,
        players: Sequence[Player | None],
        seed: int = 1,
        level: int | None = None,
        rules: Mapping[str, Value] | None = None,
        rules_file: Path | None = None,
    ) -> Match[Any]:
        """A player of None gives no commands."""
        setup = make_setup(self.game, seed, len(players), level, rules, rules_file)
        brains = {}
        for seat, player in enumerate(players):
            if player and player.brain == str(self.path):
                brains[player.brain] = self._load(seed, seat)
        seated = [player or _nobody(self.game, seat) for seat, player in enumerate(players)]
        return Match(self.game, setup, seated, brains, record=True)

    def call(self, name: str, *arguments: object) -> Any:
        """Runs one of the functions in the student's file, under the same guard as their brain."""
        function = getattr(self._runner.module, name, None)
        if not callable(function):
            raise BrainError(f"{self.path}: it needs a function {name}, as in the starter file.")
        self.check_clock()
        return self._runner.guarded(lambda: function(*arguments))

    def check_clock(self) -> None:
        if self.source and self.brain and WATCHDOG.used > THINKING_SECONDS:
            cause = f"it has thought for over {THINKING_SECONDS} s in all. Do less in each decision."
            raise SlowBrainError(message(self.source, self.brain.description.line, cause))


def _nobody(game: AnyGame, seat: int) -> Player:
    """It has no brain, so any limits will do, and no handicap."""
    limits = declared(game.roles[seat].limits)
    least = {name: field.kind(field.param.low) for name, field in limits.items() if field.default is None}
    return Player(NOBODY, params=least, stand_in=NOBODY)


class Drill(Generic[S]):
    """Arrange `state`, run it, then say what you `expect`. Its replay starts from the arrangement."""

    def __init__(self, work: Work, match: Match[S], seat: int = 0) -> None:
        assert match.replay
        self.work, self.match, self.state, self.seat = work, match, match.state, match.seats[seat]
        self.replay: Replay = match.replay

    def run(self, ticks: int, until: Callable[[], object] = lambda: False) -> list[Event]:
        """Stops early at the end of the match, or once `until()` is true."""
        match = self.match
        if match.tick == 0:
            self.replay.keyframes[0] = match.keyframe()
            self.replay.staged = True
        events: list[Event] = []
        for _ in range(ticks):
            if match.outcome or until():
                break
            self.work.check_clock()
            events += match.step()
        return events

    def decision(self) -> list[Any]:
        """Runs until the seat's next decision has taken effect, and gives its commands."""
        seat, made, logged = self.seat, self.seat.decisions, len(self.replay.log)
        seat.watched = True
        self.run(1000, until=lambda: seat.decisions > made and not (seat.thinking or seat.pending))
        orders = [entry for entry in self.replay.log[logged:] if isinstance(entry, Order)]
        kind = self.match.rules.command_type
        return [decode(order.command, kind) for order in orders if order.seat == seat.index]

    def expect(self, holds: object, expected: str, got: str, tick: int | None = None) -> None:
        """A miss offers the replay at `tick`, or else at this moment."""
        if not holds:
            raise MissError(expected, got, self, self.match.tick if tick is None else tick)
