import pytest

from common import api
from common.sim.explain.mishaps import mishaps_of
from tests.support import advance, new_match
from tests.turtle_race.staging import PERSON, START, nearest, racer, staged
from turtle_race.state import Head, Jump, Use


def recorded(*things, **more):
    return staged(*things, record=True, **more)


def causes(match, ticks=150):
    if match.tick == 0:
        match.replay.keyframes[0] = match.keyframe()
    advance(match, ticks)
    return [mishap.cause for mishap in mishaps_of(match.replay) if mishap.cause.seat == 0]


@pytest.mark.parametrize(
    ("thing", "brain", "kind", "words"),
    [
        (("rock", 200, 150), racer(jump_chance=0.0), "failed its roll", "not under its jump chance of 0,"),
        (
            ("rock", 200, 150),
            racer(sight=80.0, reaction=100),
            "never saw it",
            "150 px ahead, and it saw only 80",
        ),
        (
            ("gull", 200, 159),
            racer(sight=40.0, sprint_energy=100.0, reaction=60, reaction_jitter=0),
            "saw it too late",
            "33 px off",
        ),
        (("gull", 200, 170), racer(risk_weight=0.0), "chose the risk", "gull"),
        (("gull", 200, 170), nearest(), "chose the risk", "gull"),
        (("gap", 0, 100), racer(jumps_gaps=False), "chose the risk", "no jump for it"),
        (("vent", 200, 270), racer(vent_berth=0.0), "misjudged it", "erupted"),
        (("rock", 200, 150), PERSON, "did not jump", "rock"),
        (("gull", 200, 170), PERSON, "did not swerve", "gull"),
    ],
)
def test_a_hit_names_its_cause(thing, brain, kind, words):
    (cause,) = causes(recorded(thing, first=brain)[0])
    assert cause.kind == kind
    assert words in cause.sentence


def test_a_jump_too_soon_is_named():
    match, _ = recorded(("rock", 200, 120), first=PERSON)
    match.replay.keyframes[0] = match.keyframe()
    advance(match, 1)
    match.send(0, Jump())
    assert [cause.kind for cause in causes(match)] == ["mistimed its jump"]


def test_a_shove_is_named():
    match, _ = recorded(("rock", 238, 62), first=racer(), rival_at=150.0)
    match.state.turtles[1].order = Head(385)
    assert [cause.kind for cause in causes(match)] == ["was shoved"]


def test_a_coconut_is_named():
    match, _ = recorded(first=racer())
    match.state.turtles[1].y, match.state.turtles[1].item = START + 300, "coconut"
    match.replay.keyframes[0] = match.keyframe()
    advance(match, 1)
    match.send(1, Use())
    assert [cause.kind for cause in causes(match)] == ["was hit by an item"]


def test_the_decision_on_show_for_a_failed_roll_is_about_the_rock():
    match = new_match("turtle_race", "easy", "medium", seed=2, rules={"rocks": 3, "length": 0.6}, record=True)
    match.play()
    failed = [mishap.cause for mishap in mishaps_of(match.replay) if mishap.cause.kind == "failed its roll"]
    assert failed
    for cause in failed:
        (decision,) = [one for one in api.explain(match.replay, cause.seat) if one.tick == cause.tick]
        assert decision.why.sentence.startswith("I do not jump the rock: my roll of")
