"""The brains that a match is given in place of users' own. Each passes its questions on to a `Runner`."""

from collections import Counter
from functools import partial
from typing import Any, ClassVar, TypeVar

from msgspec import structs

from common.errors import InputError
from common.sim.codec import decode
from common.sim.dice import Dice
from common.sim.game import TICKS_PER_SECOND, Ending
from common.sim.params import Values
from common.sim.seat import Proxy, Seat
from common.sim.why import Why
from common.user_code.answers import Answer
from common.user_code.declarations import Description, params_from
from common.user_code.mistakes import SlowBrainError, explain_death, message
from common.user_code.process import Process, ProcessEndedError
from common.user_code.runner import Runner
from common.user_code.source import Source

P = TypeVar("P", bound=Proxy)

SPARE_SECONDS = 10
"""With no window, a brain may think for as long as the match would have lasted in one, and this much more."""


class RemoteRunner:
    """A `Runner` in a process of its own."""

    def __init__(
        self, source: Source, game: str, seed: int = 0, seat: int = 0, kind: type[Runner] = Runner
    ) -> None:
        self.source = source
        self._process = Process(partial(kind, source, game, seed, seat))
        self._death = ""

    @property
    def has_ended(self) -> bool:
        return bool(self._death)

    def call(self, method: str, *arguments: object) -> Any:
        """Raises `BrainError`. Once the process has ended, every call says how."""
        if not self._death:
            try:
                return self._process.call(method, *arguments)
            except ProcessEndedError as ended:
                self._death = str(explain_death(str(ended), self.source))
        raise SlowBrainError(self._death)

    def load(self) -> Description:
        description: Description = self.call("load")
        return description

    def decide(self, tick: int, view: object, values: Values, dice: Dice, watched: bool) -> Answer:
        answer: Answer = self.call("decide", tick, view, values, dice, watched)
        return answer

    def game_over(self, view: object, ending: Ending) -> str:
        return str(self.call("game_over", view, ending))

    def close(self) -> None:
        self._process.close()


def describe(source: Source, game: str) -> Description:
    """Loads a file in a clean process, only to learn what it declares. Raises `InputError`."""
    runner = RemoteRunner(source, game)
    try:
        return runner.load()
    except SlowBrainError as error:
        raise InputError(str(error)) from None
    finally:
        runner.close()


class Described(Proxy):
    """It has the name, the parameters and the `think_ticks` of the user's brain."""

    description: ClassVar[Description]

    def accept(self, answer: Answer, why: Why | None) -> list[Any]:
        self.hurry = answer.hurry
        if why and answer.why:
            for name, value in structs.asdict(decode(answer.why, Why)).items():
                setattr(why, name, value)
        return answer.commands


def proxy_class(base: type[P], description: Description, **attributes: object) -> type[P]:
    attributes |= {
        "__doc__": description.about,
        "__annotations__": {"params": params_from(description.fields)},
        "think_ticks": description.think_ticks,
        "helpers": description.helpers,
        "description": description,
    }
    return type(description.name, (base,), attributes)


class LabBrain(Described):
    """One seat of one match with no window, which simply waits for each answer."""

    runner: ClassVar[Runner | RemoteRunner]
    refusals: ClassVar[Counter[str]]

    def __init__(self, seat: Seat) -> None:
        super().__init__(seat)
        self._ask = self.runner.decide

    def decide(self, view: Any, why: Why | None) -> list[Any]:
        seat = self.seat
        answer = self._ask(self.tick, view, seat.player.params, self.dice, seat.watched)
        if answer.refusals:
            self.refusals.update(answer.refusals)
        if answer.seconds > SPARE_SECONDS and answer.seconds > self.tick / TICKS_PER_SECOND + SPARE_SECONDS:
            cause = "it thinks too slowly to keep up with the game. Do less in each decision."
            raise SlowBrainError(message(self.runner.source, self.description.line, cause))
        self.hurry = answer.hurry
        return self.accept(answer, why) if why else answer.commands

    def game_over(self, view: object, ending: Ending) -> None:
        self.runner.game_over(view, ending)


def lab_brain(runner: Runner | RemoteRunner) -> type[LabBrain]:
    """Loads the runner's file. Raises `InputError`, or `SlowBrainError` if that ends its process."""
    return proxy_class(LabBrain, runner.load(), runner=runner, refusals=Counter())
