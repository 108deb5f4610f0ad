"""Runs one user's brain, for one seat of one match. It takes over its process, which must be a clean one."""

import inspect
import sys
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from types import FrameType, GeneratorType
from typing import Any, TypeVar

from msgspec import convert, structs

from common.errors import BrainError, InputError
from common.sim.brain import Brain, Memory
from common.sim.dice import Dice
from common.sim.game import Ending
from common.sim.games import find_game
from common.sim.params import Values, declared
from common.sim.why import UNWATCHED, Why
from common.user_code import declarations
from common.user_code.answers import Answer, CommandChecker, packed_why, refusals_of
from common.user_code.console import PRINTOUT, take_over_console
from common.user_code.declarations import Description
from common.user_code.loading import Program
from common.user_code.mistakes import MistakeError, SlowBrainError, explain, message
from common.user_code.process import Process
from common.user_code.source import Source
from common.user_code.watchdog import WATCHDOG

T = TypeVar("T")

LOAD_SECONDS = 4.0
DECISION_SECONDS = 1.0
THOUGHT_SECONDS = 3.0


class Runner:
    def __init__(self, source: Source, game: str, seed: int = 0, seat: int = 0) -> None:
        self.source, self._game = source, find_game(game)
        self._program = Program(source, Dice.stream(seed, "random", seat).counter)
        self._commands = CommandChecker(self._game.rules.command_type)
        self._referee = self._game.rules.referee
        self._values: Values | None = None
        self._brain: Any = None
        self._line = 1
        self._shown = PRINTOUT.written

    def load(self) -> Description:
        """Raises `InputError`."""
        if not Process.debugging:
            take_over_console()
        WATCHDOG.start()
        try:
            description = self.guarded(self._load, LOAD_SECONDS)
        except BrainError as error:
            raise InputError(str(error)) from None
        self._used_before = WATCHDOG.used
        return description

    def texts(self) -> dict[str, str]:
        """Of the user's files that have run, by path."""
        return {file: source.text for file, source in self._program.files.items()}

    def guarded(self, work: Callable[[], T], seconds: float = DECISION_SECONDS) -> T:
        """Runs any of the user's code. Raises `BrainError`, or if it runs too long ends the process."""
        WATCHDOG.calls += 1
        WATCHDOG.limit = seconds
        try:
            return work()
        except BaseException as error:
            raise self._failure(error) from None
        finally:
            WATCHDOG.limit = 0

    def decide(self, tick: int, view: object, values: Values, dice: Dice, watched: bool) -> Answer:
        """It guards itself, since going through `guarded` would slow Pong by a twentieth."""
        objection_to = self._referee(view) if self._referee else None
        why = Why(tick) if watched else UNWATCHED
        WATCHDOG.calls += 1
        WATCHDOG.limit = DECISION_SECONDS
        try:
            if values is not self._values:
                self._take_values(values, dice)
            brain = self._brain
            brain.dice, brain.hurry = dice, False
            given = self._decide(view, why) if self._takes_why else self._decide(view)
            if given is None and not self.source.pickled:
                declarations.check_returns(self.source.text, self._commands.names)
            elif isinstance(given, GeneratorType):
                given = self._finish(given)
            try:
                commands = self._commands.checked(given)
                refusals = refusals_of(commands, objection_to) if objection_to else ()
            except MistakeError as mistake:
                mistake.line = self._returning_line(view, given)
                raise
            answer = Answer(commands, bool(brain.hurry), refusals, WATCHDOG.used - self._used_before)
            if watched:
                self._add_reasons(answer, why)
            return answer
        except BaseException as error:
            raise self._failure(error) from None
        finally:
            WATCHDOG.limit = 0

    def game_over(self, view: object, ending: Ending) -> str:
        """Gives what it printed."""
        hook = getattr(self._brain, "game_over", None) or vars(self.module).get("game_over")
        if hook:
            self.guarded(partial(hook, view, ending), LOAD_SECONDS)
        return PRINTOUT.peek(self._shown)

    def _load(self) -> Description:
        self.module = self._program.run(self._game.name)
        try:
            return self._describe()
        except MistakeError as mistake:
            mistake.line = declarations.line_of(mistake.name, self.source.text)
            raise

    def _describe(self) -> Description:
        own = self.module.player if self.source.pickled else declarations.find_brain(self.module, self._game)
        if inspect.isclass(own):
            self._params, self._memory = declarations.params_of_class(own)
        else:
            self._params, self._memory = declarations.params_of_function(own), Memory
        declarations.check_params(self._params, self._game)
        code = getattr(getattr(own, "decide", own), "__code__", None)
        if code and code.co_filename == self.source.file:
            self._line = code.co_firstlineno
        self._own = own
        return Description(
            name=getattr(own, "__name__", "decide"),
            about=own.__doc__,
            fields=tuple(declared(self._params).values()),
            think_ticks=declarations.think_ticks_of(own),
            line=self._line,
            helpers=[file for file in self._program.files if file != self.source.file],
        )

    def _take_values(self, values: Values, dice: Dice) -> None:
        if values != self._values:
            params = convert(values, self._params)
            if not inspect.isclass(self._own):
                self._brain = Brain(params, Memory(), dice)
                self._decide = partial(self._own, **structs.asdict(params))
                self._takes_why = declarations.takes_why(self._own)
            elif self._brain is None:
                self._brain = _instance(self._own, params, self._memory(), dice)
                self._decide = self._brain.decide
                self._takes_why = declarations.takes_why(self._decide)
            elif isinstance(self._brain, Brain):
                self._brain.params = params
        self._values = values

    def _finish(self, thought: "GeneratorType[Any, None, Any]") -> object:
        # Between two steps the watchdog would find none of the user's lines, so it is only the last resort.
        WATCHDOG.limit, deadline = 2 * THOUGHT_SECONDS, WATCHDOG.used + THOUGHT_SECONDS
        while WATCHDOG.used <= deadline:
            try:
                next(thought)
            except StopIteration as end:
                return end.value
        line = thought.gi_frame.f_lineno if thought.gi_frame else self._line
        cause = f"still thinking after {THOUGHT_SECONDS:g} s. Is this an endless loop?"
        raise SlowBrainError(message(self.source, line, cause))

    def _add_reasons(self, answer: Answer, why: Why) -> None:
        if answer.refusals:
            why.say(f"{answer.refusals[0]} {why.sentence}".strip())
        answer.printed = why.printed = PRINTOUT.peek(self._shown)
        self._shown = PRINTOUT.written
        answer.why = packed_why(why)

    def _failure(self, error: BaseException) -> BaseException:
        if Process.debugging and type(error).__name__ in ("KeyboardInterrupt", "BdbQuit"):
            return KeyboardInterrupt()
        if isinstance(error, SlowBrainError):
            return error
        failure = BrainError(explain(error, self.source, self._program.files, self._line, self._game.name))
        failure.printed, self._shown = PRINTOUT.peek(self._shown), PRINTOUT.written
        return failure

    def _returning_line(self, view: object, given: object) -> int | None:
        """A wrong answer leaves no traceback, so the decision runs once more to see where it returns."""
        lines: list[int] = []

        def notice(frame: FrameType, event: str, value: object) -> None:
            if event == "return" and frame.f_code.co_filename == self.source.file:
                lines.append(frame.f_lineno)

        printed, again = (PRINTOUT.content, PRINTOUT.written), None
        sys.setprofile(notice)
        with suppress(Exception):
            again = self._decide(view, UNWATCHED) if self._takes_why else self._decide(view)
        sys.setprofile(None)
        PRINTOUT.content, PRINTOUT.written = printed
        return lines[-1] if lines and type(again) is type(given) else None


def _instance(kind: type, params: Any, memory: Memory, dice: Dice) -> Any:
    """Its `__init__` may take all three, as `Brain`'s does, or nothing. It finds them set in either case."""
    if not issubclass(kind, Brain):
        return kind()
    brain = kind.__new__(kind)
    brain.params, brain.memory, brain.dice = params, memory, dice
    try:
        inspect.signature(brain.__init__).bind()  # type: ignore[misc]
    except TypeError:
        kind.__init__(brain, params, memory, dice)
    else:
        kind.__init__(brain)
    return brain
