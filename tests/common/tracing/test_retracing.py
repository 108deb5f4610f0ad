import pytest

from common.sim.games import GAME_NAMES
from common.tracing.retracing import Retracing
from tests.support import advance, new_match


@pytest.mark.parametrize("game", GAME_NAMES)
@pytest.mark.parametrize("seat", [0, 1])
def test_a_traced_decision_is_the_recorded_one(game, seat):
    match = new_match(game, "medium", "medium", record=True)
    advance(match, 700)
    ticks = [moment.tick for moment in match.replay.decisions if moment.seat == seat]
    retracing = Retracing(match.replay, seat)
    for tick in (ticks[len(ticks) // 2], ticks[0]):
        trace = retracing.trace(match.replay, tick)
        assert not trace.otherwise
        assert trace.call_of(0).function == "decide"
        assert any(step.readings for step in trace.steps)


def test_it_finds_the_first_decision_in_which_a_line_runs():
    match = new_match("pong", "medium", "medium", record=True)
    advance(match, 900)
    replay, retracing = match.replay, Retracing(match.replay, 1)
    traces = [retracing.trace(replay, moment.tick) for moment in replay.decisions if moment.seat == 1]
    firsts = {}
    for trace in traces:
        for file, runs in trace.runs.items():
            for line in runs:
                firsts.setdefault((file, line), trace.tick)
    (file, line), tick = max(firsts.items(), key=lambda item: item[1])
    assert tick > traces[0].tick
    assert retracing.find(replay, range(900), file, range(line, line + 1)) == tick
    assert retracing.find(replay, range(tick), file, range(line, line + 1)) is None


def test_code_that_hurries_at_other_times_is_traced_at_the_recorded_decisions():
    match = new_match("turtle_race", "medium", "medium", record=True)
    advance(match, 300)

    class Hasty(match.seats[1].brain):
        def decide(self, view, why):
            commands = super().decide(view, why)
            self.hurry = True
            return commands

    retracing = Retracing(match.replay, 1, Hasty)
    for moment in match.replay.decisions:
        if moment.seat == 1:
            trace = retracing.trace(match.replay, moment.tick)
            assert trace.steps
            assert not trace.otherwise
