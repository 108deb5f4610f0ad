"""A behaviour tree: small questions and actions, arranged so that the first thing that fits is done.

Selector   tries its children in turn, until one succeeds    ("or")
Sequence   runs its children in turn, until one fails        ("and")
Condition  succeeds if its question is answered yes
Action     chooses something to do, or fails if it cannot

The tree remembers nothing. It is run from the root at every decision, so a branch higher up
takes over as soon as its conditions hold.
"""

from collections.abc import Callable
from typing import Generic, TypeVar

from msgspec import Struct

from common.sim.why import TreeLine, Why

S = TypeVar("S")  # the situation, which the questions are about
A = TypeVar("A")  # an action


class Result(Struct, Generic[A], frozen=True):
    succeeded: bool
    action: A | None = None


class Node(Generic[S, A]):
    def __init__(self, label: str, *children: "Node[S, A]") -> None:
        self.label = label
        self.children = children

    def run(self, situation: S, results: "dict[Node[S, A], bool]") -> Result[A]:
        """Runs this node, and notes in `results` whether it succeeded."""
        result = self.attempt(situation, results)
        results[self] = result.succeeded
        return result

    def attempt(self, situation: S, results: "dict[Node[S, A], bool]") -> Result[A]:
        raise NotImplementedError


class Selector(Node[S, A]):
    def attempt(self, situation: S, results: dict[Node[S, A], bool]) -> Result[A]:
        for child in self.children:
            result = child.run(situation, results)
            if result.succeeded:
                return result
        return Result(succeeded=False)


class Sequence(Node[S, A]):
    def attempt(self, situation: S, results: dict[Node[S, A], bool]) -> Result[A]:
        result: Result[A] = Result(succeeded=True)
        for child in self.children:
            result = child.run(situation, results)
            if not result.succeeded:
                break
        return result


class Condition(Node[S, A]):
    def __init__(self, label: str, holds: Callable[[S], bool]) -> None:
        super().__init__(label)
        self.holds = holds

    def attempt(self, situation: S, results: dict[Node[S, A], bool]) -> Result[A]:
        return Result(succeeded=self.holds(situation))


class Action(Node[S, A]):
    def __init__(self, label: str, act: Callable[[S], A | None]) -> None:
        super().__init__(label)
        self.act = act

    def attempt(self, situation: S, results: dict[Node[S, A], bool]) -> Result[A]:
        action = self.act(situation)
        return Result(succeeded=action is not None, action=action)


def run_tree(root: Node[S, A], situation: S, why: Why | None = None) -> A | None:
    """The action that the tree chooses, or None if every branch fails."""
    results: dict[Node[S, A], bool] = {}
    result = root.run(situation, results)
    if why:
        why.tree = _outline(root, results, depth=0)
    return result.action


def _outline(node: Node[S, A], results: dict[Node[S, A], bool], depth: int) -> list[TreeLine]:
    """For the X-ray: a line for this node, then the lines of its children."""
    lines = [TreeLine(depth, type(node).__name__.lower(), node.label, succeeded=results.get(node))]
    for child in node.children:
        lines += _outline(child, results, depth + 1)
    return lines
