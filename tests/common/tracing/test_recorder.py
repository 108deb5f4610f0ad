"""What the tracer says of plain Python is true, and looking changes nothing."""

import sys
from math import inf
from textwrap import dedent

import pytest

from common.tracing.recorder import MOST_ROUNDS, Code, Recorder
from common.tracing.statements import lines_reading

FILE = "mine.py"


def traced(source, *arguments):
    text, names = dedent(source).lstrip("\n"), {}
    exec(compile(text, FILE, "exec"), names)
    recorder, earlier = Recorder(0, Code("pong", lambda: {FILE: text})), sys.gettrace()
    sys.settrace(recorder)
    try:
        answer = names["decide"](*arguments)
    finally:
        sys.settrace(earlier)
    return recorder.finish(), answer


def said(trace, line, run=0):
    step = trace.steps[trace.steps_at(FILE, line)[run]]
    return {reading.text: reading.value for reading in step.readings}, step.verdict


def test_a_line_has_the_values_before_it_and_the_result_after_it():
    trace, _ = traced(
        """
        def decide(energy):
            energy = energy - 10
            if energy > 50 and 1 / 0:
                return "run"
            elif energy < 25:
                pace = "rest" if energy < 5 else "walk"
            return pace
        """,
        30,
    )
    assert [step.line for step in trace.steps] == [2, 3, 5, 6, 7]
    assert [(reading.value, reading.kind) for reading in trace.steps[0].readings] == [
        ("30", "read"),
        ("20", "result"),
    ]
    assert said(trace, 3) == ({"energy": "20", "energy > 50": "False"}, False)
    assert said(trace, 5)[1] is True
    assert said(trace, 6) == ({"energy": "20", "energy < 5": "False", "pace": "'walk'"}, False)
    assert said(trace, 7)[0]["returns"] == "'walk'"


def test_looking_runs_none_of_the_brains_code():
    trace, touched = traced("""
        from collections import defaultdict
        touched = []
        class Nosy:
            @property
            def far(self):
                touched.append("far")
                return True
            def __repr__(self): touched.append("repr")
            def __len__(self): touched.append("len"); return 1
            def __getattr__(self, name): touched.append(name)
        def decide():
            thing, counts, numbers = Nosy(), defaultdict(int), iter([3, 1])
            if thing.far and thing:
                least = min(numbers) > 0 or counts["a"] or thing.other
            return touched, len(counts), least
        """)
    assert touched == (["far", "len"], 0, True)
    assert said(trace, 13) == ({"far()": "True"}, True)


def test_steps_go_over_into_and_out_of_helpers():
    trace, _ = traced("""
        def double(x):
            return 2 * x
        def decide():
            total = sum(
                [double(n) for n in (1, 2)],
            )
            return total
        """)
    lines = [step.line for step in trace.steps]
    assert lines == [4, 2, 2, 7]
    assert (trace.beside(0, 1), trace.beside(3, -1), trace.inside(0), trace.inside(3)) == (3, 0, 1, None)
    assert trace.stack(2) == [0, 2]
    assert said(trace, 2, run=1)[0] == {"x": "2", "returns": "4"}


def test_two_lambdas_on_one_line_are_told_apart():
    trace, _ = traced("""
        RULES = [lambda n: n < 1, lambda n: n > 2]
        def decide():
            return RULES[1](3)
        """)
    assert said(trace, 1) == ({"n": "3", "n > 2": "True", "returns": "True"}, True)


def test_a_long_loop_is_counted_whole_and_what_follows_it_is_kept():
    trace, _ = traced("""
        def decide():
            total = 0
            for n in range(1000):
                total += n
            return total
        """)
    assert (trace.runs[FILE][4], len(trace.steps_at(FILE, 4))) == (1000, MOST_ROUNDS)
    assert said(trace, 5)[0]["returns"] == "499500"


def test_a_path_search_is_the_real_one_opening_by_opening():
    trace, found = traced("""
        from common.ai.pathfinding import search
        ROADS = {"a": [("b", 1), ("c", 4)], "b": [("c", 1), ("d", 9)], "c": [("d", 1)], "d": []}
        def decide():
            return search("a", ["d"], ROADS.get, "astar", {"a": 2, "b": 2, "c": 1, "d": 0}.get)
        """)
    (search,) = trace.searches
    openings = [(search.names[each.node], each.cost, each.priority, each.found) for each in search.openings]
    assert openings == [("'a'", 0, 0, 3), ("'b'", 1, 3, 4), ("'c'", 2, 3, 4), ("'d'", 3, 3, 4)]
    assert [search.names[node] for node in search.path] == list(map(repr, found.path))


def test_minimaxs_tree_has_its_cut_branches():
    trace, minimax = traced("""
        from common.ai.minimax import Minimax
        LEAVES = {"ax": 3, "ay": 5, "bx": 2, "by": 9}
        class Tree:
            def moves(self, state): return ["ab", "xy", ""][len(state)]
            def outcomes(self, state, move): return [(1.0, state + move)]
            def is_my_move(self, state): return not state
            def evaluate(self, state): return LEAVES.get(state, 0)
        def decide():
            minimax = Minimax(Tree(), "")
            list(minimax.deepen(2))
            return minimax
        """)
    visits = trace.searches[-1].visits
    assert [(visit.move, visit.parent, visit.value, visit.fate) for visit in visits] == [
        ("'a'", None, 3, "tried"),
        ("'x'", 0, 3, "tried"),
        ("'y'", 0, 5, "tried"),
        ("'b'", None, 2, "tried"),
        ("'x'", 3, 2, "tried"),
        ("'y'", 3, None, "cut"),
    ]
    assert (visits[0].alpha, visits[5].alpha, visits[5].beta, minimax.pruned) == (-inf, 3, 2, 1)


@pytest.mark.parametrize(
    ("source", "lines"),
    [
        ("a = self.params.fear\nb = view.fear\np = self.params\nc = p.fear\n", [1, 4]),
        ("def decide(view, fear=2):\n    x = 1\n    return fear\ndef other(fear):\n    return fear\n", [3]),
        ("def (", []),
    ],
)
def test_the_lines_that_read_a_parameter(source, lines):
    assert lines_reading(source, "fear") == lines
