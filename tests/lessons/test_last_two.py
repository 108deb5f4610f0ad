"""What lessons 15 and 16 state is true, in the scenes that they open."""

from statistics import fmean

from common.ai.clusters import middle
from common.ai.q_learning import best_move, explore_or_exploit, nudged
from common.ai.steering import distance
from common.sim.dice import Dice
from pong.lessons.practice import Practice
from pong.lessons.table_player import BALLS
from tests.lessons.attempts import LESSONS
from tests.lessons.test_screens import close_dialogs, open_lesson
from tests.support import advance, new_match

TREES, LEARNING = LESSONS[14:16]


def siege(values=""):
    scene = TREES.data.scene
    defender, attacker = scene.players
    return new_match(
        "castle_siege", defender, attacker + values, seed=scene.seed, level=scene.level, rules=scene.rules
    )


def test_bats_bunch_without_separation():
    def width(separation):
        match = siege(f",separation={separation}")
        advance(match, 650)
        places = [(bat.x, bat.y) for bat in match.state.enemies.values() if bat.flies]
        return fmean(distance(place, middle(places)) for place in places)

    assert width(0) < 8 and width(5) > 20


def test_the_queen_hardens_when_hurt_and_never_asks_about_escorts():
    match = siege()
    seat = match.seats[1]
    seat.watched, results = True, {}
    while not results.get("harden"):
        assert not match.outcome and match.tick < 4000
        match.step()
        results = {line.label: line.succeeded for line in seat.why.tree} if seat.why else {}
    assert results["under 3 escorts"] is None


def trained(rate):
    practice, dice = Practice(), Dice.stream(0, "exploring")
    for _ in range(BALLS):
        practice.play_ball(lambda row: explore_or_exploit(row, 0.1, dice), lambda *step: nudged(*step, rate))
    return practice


def test_the_learning_curves():
    practice = trained(rate=0.1)
    curve = practice.curve
    assert len(practice.table) == 81 and curve[0] < 50 and 70 < curve[3] < 85 and 85 < fmean(curve[-5:]) < 93
    for _ in range(500):
        practice.play_ball(best_move, lambda old, reward, best_next: old)
    assert fmean(practice.curve[-5:]) > fmean(curve[-5:]) + 2
    assert max(trained(rate=1).curve) < 70


def test_the_scene_learns_within_a_minute_and_starts_afresh_with_a_new_rate(window):
    def facts():
        why = window.match.seats[0].why
        return why.facts if why else {}

    open_lesson(window, LEARNING)
    window.click("Open the scene")
    close_dialogs(window)
    window.until(lambda: facts().get("Practice balls") == f"{BALLS:,}")
    why = window.match.seats[0].why
    (curve,) = [mark for mark in why.marks if mark.layer == "Learning curve"]
    assert window.match.tick < 3600 and curve.label == f"{trained(rate=0.1).curve[-1]}% returned"

    window.click("rate", along=0.999)
    window.keys("n")
    window.until(lambda: window.screen == "PlayScreen" and window.match.tick < 600 and facts())
    assert window.match.seats[0].player.params["rate"] == 1 and len(facts()["Practice balls"]) < 4
