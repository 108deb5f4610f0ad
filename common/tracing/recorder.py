"""Python calls these at every call and line of a decision, and they write its `Trace`."""

import ast
import dis
from collections import Counter
from collections.abc import Callable, Mapping
from contextlib import suppress
from functools import cache
from pathlib import Path
from types import CodeType, FrameType
from typing import Any, TypeAlias

from common.tracing.readings import Reader, reading_of
from common.tracing.searches import Follower, Searches
from common.tracing.statements import Outline, Statement, outline_of
from common.tracing.trace import Call, Reading, Step, Trace
from common.tracing.values import UnknowableError, brief
from common.turns import TURNS

MOST_CALLS = 24
"""Of one helper. Later ones are only counted, unless `decide` itself makes them."""
MOST_ROUNDS = 24
"""Of one statement in one call."""
MOST_STEPS = 5000
DEEPEST = 40
MOST_RESULTS = 3
"""Of the calls that one statement makes."""
COMPREHENSIONS = ("<listcomp>", "<setcomp>", "<dictcomp>", "<genexpr>")
EDITED_SEARCH = (LookupError, ValueError, TypeError)
"""If a student has renamed a search's variables, it cannot be stepped, but its lines still can."""

TraceFunction: TypeAlias = Callable[[FrameType, str, Any], Any]


@cache
def shipped_text(file: str) -> str:
    return Path(file).read_text(encoding="utf-8")


class Code:
    """Which files are stepped through: the user's own, the game's, and the shared AI techniques."""

    def __init__(self, game: str, own: Callable[[], Mapping[str, str]] = dict) -> None:
        """`own` gives the text of each of the user's files, by its path."""
        root = Path(__file__).parents[2]
        self._folders = str(root / game / "_")[:-1], str(root / "common" / "ai" / "_")[:-1]
        self.own = own

    def text(self, file: str) -> str | None:
        return self.own().get(file) or (shipped_text(file) if file.startswith(self._folders) else None)

    def begins_decision(self, code: CodeType) -> bool:
        file = code.co_filename
        return file in self.own() or (code.co_name == "decide" and file.startswith(self._folders))


class Recorder:
    def __init__(self, tick: int, code: Code) -> None:
        self.trace, self._code = Trace(tick), code
        self.running: list[Running] = []
        self._searches = Searches(self.trace.searches)
        self._outlines: dict[str, Outline | None] = {}
        self._calls: Counter[CodeType] = Counter()

    def __call__(self, frame: FrameType, event: str, argument: object) -> TraceFunction | None:
        """A call begins, or a generator goes on."""
        TURNS.give_way()
        code, running = frame.f_code, self.running
        if isinstance(frame.f_trace, Running):
            running.append(frame.f_trace)
            return frame.f_trace
        if code.co_name in COMPREHENSIONS or not (running or self._code.begins_decision(code)):
            return None
        caller = running[-1] if running else None
        outline = self._outline(code.co_filename)
        if outline is None and not (caller and caller.step and caller.is_parent_of(frame)):
            return None
        callee = Running(self, frame, caller, outline, self._searches.follower(frame))
        if outline and self._has_room(code, caller):
            function = code.co_name.strip("<>")
            callee.call = len(self.trace.calls)
            made_by = caller.number if caller else None
            self.trace.calls.append(Call(function, code.co_filename, callee.depth, made_by))
        frame.f_trace_lines = outline is not None
        running.append(callee)
        return callee

    def finish(self) -> Trace:
        self._searches.finish()
        return self.trace

    def _has_room(self, code: CodeType, caller: "Running | None") -> bool:
        if caller is None:
            return True
        if caller.step is None or caller.depth >= DEEPEST or len(self.trace.steps) >= MOST_STEPS:
            return False
        self._calls[code] += 1
        return self._calls[code] <= MOST_CALLS or (caller.depth == 0 and caller.results == 0)

    def _outline(self, file: str) -> Outline | None:
        if file not in self._outlines:
            text = self._code.text(file)
            self._outlines[file] = outline_of(text) if text else None
            if text:
                self.trace.sources[file], self.trace.runs[file] = text, {}
        return self._outlines[file]


class Running:
    """One call that is under way."""

    def __init__(
        self,
        recorder: Recorder,
        frame: FrameType,
        caller: "Running | None",
        outline: Outline | None,
        follower: Follower | None,
    ) -> None:
        self._recorder, self._frame, self._caller, self._follower = recorder, frame, caller, follower
        self.depth: int = caller.depth + 1 if caller else 0
        self.call: int | None = None
        """Its place in the trace, or None if its lines are only counted."""
        self.step: Step | None = None
        self.number: int | None = None
        self.results = 0
        self._by_line = outline.by_line if outline else {}
        self._lambda = (
            outline.lambda_of(frame.f_code) if outline and frame.f_code.co_name == "<lambda>" else None
        )
        self._runs = recorder.trace.runs.get(frame.f_code.co_filename, {})
        self._rounds: dict[int, int] = {}
        self._statement: Statement | None = None
        self._failed = False

    def is_parent_of(self, frame: FrameType) -> bool:
        return frame.f_back is self._frame

    def __call__(self, frame: FrameType, event: str, argument: Any) -> "Running":
        if event == "line":
            statement = self._lambda or self._by_line.get(frame.f_lineno)
            if statement and statement is not self._statement:
                self._begin(statement)
            if self._follower:
                with suppress(*EDITED_SEARCH):
                    self._follower.line(frame)
        elif event == "exception":
            self._failed = not issubclass(argument[0], StopIteration | GeneratorExit)
            if self.step and self._failed:
                self.step.readings.append(Reading(self.step.line, "raises", argument[0].__name__, "result"))
        elif event == "return":
            self._recorder.running.pop()
            returns = dis.opname[frame.f_code.co_code[frame.f_lasti]].startswith("RETURN")
            if returns:
                self._return(argument)
            if self._follower and (returns or self._failed):
                with suppress(*EDITED_SEARCH):
                    self._follower.end(frame, argument if returns else None)
        return self

    def _begin(self, statement: Statement) -> None:
        TURNS.give_way()
        line = statement.line
        if self.step:
            self._end(line)
        self._statement, self._failed, self.step = statement, False, None
        self._runs[line] = self._runs.get(line, 0) + 1
        if self.call is None:
            return
        self._rounds[line] = self._rounds.get(line, 0) + 1
        if self._rounds[line] <= MOST_ROUNDS:
            reader, steps = Reader(statement, self._names()), self._recorder.trace.steps
            self.step = Step(self.call, line, statement.last_line, reader.readings, reader.verdict)
            self.number, self.results = len(steps), 0
            steps.append(self.step)

    def _end(self, next_line: int) -> None:
        """Where it goes next shows what a condition really came to."""
        step, statement = self.step, self._statement
        assert step and statement
        if self._failed:
            step.verdict = None
            return
        block = statement.block
        if block and block.start > statement.last_line:
            if not isinstance(statement.node, ast.For):
                step.verdict = next_line in block
            elif next_line not in block:
                step.readings.append(Reading(step.line, "the loop is", "done", "result"))
                return
        names = self._names()
        for target in statement.targets:
            with suppress(UnknowableError):
                if reading := reading_of(target, names, is_result=True):
                    step.readings.append(reading)

    def _return(self, value: object) -> None:
        if self.step and self._statement:
            self._end(0)
            if self._lambda or (value is not None or isinstance(self._statement.node, ast.Return)):
                self.step.readings.append(Reading(self.step.line, "returns", brief(value), "result"))
            if self._lambda and isinstance(value, bool):
                self.step.verdict = value
        caller, code = self._caller, self._frame.f_code
        if caller and caller.step and caller.is_parent_of(self._frame):
            caller.results += 1
            is_named = code.co_name.isidentifier() and not code.co_name.startswith("__")
            if is_named and value is not None and caller.results <= MOST_RESULTS:
                line = min(max(caller._frame.f_lineno, caller.step.line), caller.step.last_line)
                caller.step.readings.append(Reading(line, f"{code.co_name}()", brief(value)))

    def _names(self) -> Mapping[str, Any]:
        frame, code = self._frame, self._frame.f_code
        names = frame.f_builtins | frame.f_globals
        for name in (*code.co_varnames, *code.co_cellvars):  # it hides a global even before it has a value
            names.pop(name, None)
        return names | dict(frame.f_locals)


class Tripwire:
    """Notices only whether one statement runs, at a small part of a `Recorder`'s cost."""

    def __init__(self, file: str, lines: range, code: Code) -> None:
        self._file, self._lines, self._code = file, lines, code
        self._deciding = self.tripped = False

    def __call__(self, frame: FrameType, event: str, argument: object) -> TraceFunction | None:
        self._deciding = self._deciding or self._code.begins_decision(frame.f_code)
        return self._line if self._deciding and frame.f_code.co_filename == self._file else None

    def _line(self, frame: FrameType, event: str, argument: object) -> TraceFunction:
        self.tripped = self.tripped or (event == "line" and frame.f_lineno in self._lines)
        return self._line
