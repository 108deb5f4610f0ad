"""One decision, line by line. It is plain data, so it can come from the process of a user's brain."""

from typing import Literal

from msgspec import Struct

from common.sim.point import Point


class Reading(Struct, frozen=True, array_like=True):
    """A name, a condition or a call in a statement, and what it came to."""

    line: int
    text: str
    value: str
    kind: Literal["read", "condition", "result"] = "read"


class Step(Struct):
    """One run of one statement."""

    call: int
    line: int
    last_line: int
    readings: list[Reading] = []
    verdict: bool | None = None
    """For an `if`, an `elif`, a `while` or an `A if … else B`: whether its condition held."""


class Call(Struct, frozen=True):
    function: str
    file: str
    depth: int
    caller: int | None
    """The step that made the call."""


class Opening(Struct, frozen=True):
    """A path search takes a node off its frontier."""

    node: int
    parent: int
    cost: float
    priority: float
    """What put it first in the queue."""
    found: int
    """How many nodes had been found once its neighbours were looked at."""


class PathSearch(Struct, tag=True):
    """A run of `common.ai.pathfinding.search`. Nodes are numbered in the order in which it found them."""

    method: str
    names: list[str]
    openings: list[Opening]
    path: list[int]
    places: list[Point] = []
    """Each node's centre on the field, if the brain showed a search to the X-ray."""
    size: float = 0.0
    shape: Literal["square", "hex"] = "square"


class Visit(Struct):
    """A move in minimax's tree."""

    parent: int | None
    move: str
    mine: bool
    level: int
    alpha: float
    beta: float
    fate: Literal["tried", "cut", "narrow"] = "tried"
    """Alpha-beta skips a cut move, and the width leaves out a narrow one."""
    value: float | None = None
    """None if it was skipped, or if the budget ran out on the way."""
    odds: float = 1.0
    """Of the outcome of the parent's move that it answers."""
    known_at: int = 0
    """The last visit below it, after which its value is known."""


class TreeSearch(Struct, tag=True):
    """One pass of `common.ai.minimax.Minimax`, in the order of its visits."""

    depth: int
    visits: list[Visit] = []


class Trace(Struct):
    tick: int
    sources: dict[str, str] = {}
    """The text of each file that ran, by its path."""
    calls: list[Call] = []
    steps: list[Step] = []
    """In the order in which they began. A statement or helper that ran very often has only its first runs."""
    runs: dict[str, dict[int, int]] = {}
    """For each file, how often each statement ran, by its first line."""
    searches: list[PathSearch | TreeSearch] = []
    commands: list[str] = []
    otherwise: bool = False
    """This code does not give the commands that were recorded."""
    error: str = ""

    def call_of(self, step: int) -> Call:
        return self.calls[self.steps[step].call]

    def beside(self, step: int, direction: int) -> int | None:
        """The next step, or the one before, leaving out the helpers that are called on the way."""
        depth = self.call_of(step).depth
        others = range(step + 1, len(self.steps)) if direction > 0 else range(step - 1, -1, -1)
        return next((other for other in others if self.call_of(other).depth <= depth), None)

    def inside(self, step: int) -> int | None:
        """The first step of the first helper that this step calls."""
        later = range(step + 1, len(self.steps))
        return next((other for other in later if self.call_of(other).caller == step), None)

    def stack(self, step: int) -> list[int]:
        """The steps that are under way, from the one in `decide` to this one."""
        caller = self.call_of(step).caller
        return [step] if caller is None else [*self.stack(caller), step]

    def steps_at(self, file: str, line: int) -> list[int]:
        return [
            number
            for number, step in enumerate(self.steps)
            if step.line <= line <= step.last_line and self.calls[step.call].file == file
        ]

    def on_show(self, file: str, step: int) -> dict[int, int]:
        """For each statement of a file, by its first line, the run of it that belongs with `step`.

        That is a run in a call that is under way, or else the nearest one.
        """
        under_way = {self.steps[other].call for other in self.stack(step)}
        best: dict[int, tuple[tuple[bool, bool, int], int]] = {}
        function_calls = {self.calls[call].function for call in under_way if self.calls[call].file == file}
        for number, other in enumerate(self.steps):
            call = self.calls[other.call]
            if call.file != file:
                continue
            is_now = other.call in under_way
            if not is_now and call.function in function_calls and call.function != "lambda":
                continue  # another call of the same function went another way
            rank = not is_now, (number > step) == is_now, abs(number - step)
            if other.line not in best or rank < best[other.line][0]:
                best[other.line] = rank, number
        return {line: number for line, (_, number) in best.items()}
