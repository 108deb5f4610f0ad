"""The brain that a match is given in place of a user's own. It runs theirs under a guard."""

import sys
import time
from collections.abc import Sequence
from functools import partial
from types import FrameType, GeneratorType
from typing import Any, ClassVar

from common.sim.brain import AnyBrain, Brain, Thought, memory_of
from common.sim.dice import Dice
from common.sim.game import Rules
from common.sim.why import Why
from common.user_code.answers import checked_commands, checked_memory, copy_reasons, judge
from common.user_code.guard import Guard, MistakeError, SlowBrainError

DECISION_SECONDS = 1.0
THOUGHT_SECONDS = 3.0


class GuardedBrain(Brain[Any, Any]):
    """The user's brain works on copies, so a decision that fails leaves the match as it was."""

    own: ClassVar[AnyBrain]
    guard: ClassVar[Guard]
    rules: ClassVar[Rules[Any, Any, Any]]
    line: ClassVar[int]
    """Where `decide` begins."""

    def decide(self, view: Any, why: Why | None) -> Sequence[Any] | Thought[Any]:
        self._why, self._dice_before, self._referee = why, self.dice.counter, self.rules.referee(view)
        return self.guard.run(partial(self._decide, view), DECISION_SECONDS, self.line)

    def _decide(self, view: Any) -> Sequence[Any] | Thought[Any]:
        answer = self._ask(view)
        if isinstance(answer, GeneratorType):
            return self._think(answer)
        try:
            return self._accept(answer)
        except MistakeError as mistake:
            mistake.line = self._returning_line(view)
            raise

    def _ask(self, view: Any) -> object:
        self._reasons = Why(self._why.tick) if self._why else None
        memory = checked_memory(self.memory, memory_of(self.own))
        self._brain = self.own(self.params, memory, Dice(self._dice_before))
        return self._brain.decide(view, self._reasons)

    def _accept(self, answer: object) -> list[Any]:
        commands = checked_commands(answer, self.rules.command_type)
        refusal = judge(commands, self._referee)
        if self._why and self._reasons:
            copy_reasons(self._reasons, self._why)
            if refusal:
                self._why.say(f"{refusal} {self._why.sentence}".strip())
        self.memory = checked_memory(self._brain.memory, memory_of(self.own))
        self.hurry = bool(self._brain.hurry)
        return commands

    def _think(self, thought: Thought[Any]) -> Thought[Any]:
        def advance() -> list[Any] | None:
            try:
                next(thought)
            except StopIteration as end:
                return self._accept(end.value)
            return None

        used = 0.0
        while used < THOUGHT_SECONDS:
            started = time.thread_time()
            commands = self.guard.run(advance, THOUGHT_SECONDS, self.line)
            used += time.thread_time() - started
            if commands is not None:
                return commands
            yield
        frame = getattr(thought, "gi_frame", None)
        cause = f"still thinking after {THOUGHT_SECONDS:g} s. Is this an endless loop?"
        raise SlowBrainError(self.guard.message(frame.f_lineno if frame else self.line, cause))

    def _returning_line(self, view: Any) -> int | None:
        """A wrong answer leaves no traceback, so the decision runs once more to see where it returns."""
        lines: list[int] = []

        def notice(frame: FrameType, event: str, value: object) -> None:
            if event == "return" and frame.f_code.co_filename == self.guard.path:
                lines.append(frame.f_lineno)

        profiler = sys.getprofile()
        sys.setprofile(notice)
        try:
            self._ask(view)
        finally:
            sys.setprofile(profiler)
        return lines[-1] if lines else None
