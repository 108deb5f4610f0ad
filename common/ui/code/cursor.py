"""The reader's place in the code: a file, a line, and which run of that line."""

from common.tracing.trace import Trace


class Cursor:
    def __init__(self) -> None:
        self.trace: Trace | None = None
        self.file = ""
        self.line = 0
        """0 until the first trace has come."""
        self.step: int | None = None
        """None on a line that did not run."""

    def take(self, trace: Trace | None) -> None:
        """Another decision, or the same with other code. The line stays, so that one can watch it."""
        function = self.trace.call_of(self.step).function if self.trace and self.step is not None else ""
        self.trace, self.step = trace, None
        if trace and trace.steps and not self.line:
            self.go(next((n for n in range(len(trace.steps)) if trace.call_of(n).function == "decide"), 0))
        elif trace:
            runs = trace.steps_at(self.file, self.line)
            self.step = min(runs, key=lambda run: trace.call_of(run).function != function, default=None)

    def go(self, step: int | None) -> bool:
        if step is None or self.trace is None:
            return False
        self.step, self.file, self.line = step, self.trace.call_of(step).file, self.trace.steps[step].line
        return True

    def choose(self, file: str, line: int) -> None:
        """Choosing the same line again goes to its next run."""
        runs = self.trace.steps_at(file, line) if self.trace else []
        if self.step in runs:
            self.step = runs[(runs.index(self.step) + 1) % len(runs)]
        elif self.trace and runs:
            shown = self.trace.on_show(file, self.nearest_step).get(self.trace.steps[runs[0]].line)
            self.step = runs[0] if shown is None else shown
        else:
            self.step = None
        self.file, self.line = file, line

    def open(self, file: str) -> None:
        """At the first line of it that ran."""
        steps = range(len(self.trace.steps)) if self.trace else ()
        if not self.go(next((n for n in steps if self.trace and self.trace.call_of(n).file == file), None)):
            self.file, self.line, self.step = file, 1, None

    @property
    def nearest_step(self) -> int:
        """The current one, or else that of the nearest line that ran."""
        trace = self.trace
        if self.step is not None or trace is None:
            return self.step or 0
        here = [number for number in range(len(trace.steps)) if trace.call_of(number).file == self.file]
        return min(here, key=lambda number: abs(trace.steps[number].line - self.line), default=0)

    def target(self, move: str) -> int | None:
        """Where "back", "next", "into" or "out" would lead."""
        trace, step = self.trace, self.step
        if trace is None or not trace.steps:
            return None
        if step is None:
            return self.nearest_step if move in ("back", "next") else None
        if move in ("back", "next"):
            return trace.beside(step, 1 if move == "next" else -1)
        return trace.inside(step) if move == "into" else trace.call_of(step).caller
