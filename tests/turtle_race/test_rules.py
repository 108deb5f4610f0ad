from itertools import combinations
from math import dist

import pytest
from pytest import approx

from tests.support import advance
from tests.turtle_race.staging import PERSON, START, kinds, race, racer, staged
from turtle_race.movement import APART, MAX_FORCE
from turtle_race.rules.gulls import DIVE_STARTS, HUNT_ENDS, STALK_STARTS, WARNING_TICKS
from turtle_race.state import BRAKE, SPRINT, Head, Hunter, Jump, Patch, Use
from turtle_race.tracks.rhythms import TIDE_OUT


def test_a_turtle_starts_with_the_classic_lives_and_energy():
    assert [(turtle.lives, turtle.energy) for turtle in race(*[PERSON] * 4).state.turtles] == [(3, 100)] * 4


def test_it_steers_under_a_capped_force_and_arrives_without_overshooting():
    match, me = staged()
    match.send(0, Head(320))
    trail = [(me.x, me.velocity[0]) for _ in range(120) if match.step() is not None]
    assert trail[0][1] == approx(MAX_FORCE)
    assert max(x for x, _ in trail) <= 320
    assert me.x == approx(320, abs=0.1)


def test_commands_cannot_leave_the_track_or_beat_a_sprint():
    match, me = staged()
    match.send(0, Head(1e9, 50))
    assert me.order == Head(385, SPRINT)


def distance_run(*things, pace=1.0, energy=100.0, eggs=0):
    match, me = staged(*things, rival_at=100.0)
    for turtle in match.state.turtles:
        turtle.energy, turtle.eggs = energy, eggs
        match.send(turtle.seat, Head(turtle.x, pace))
    advance(match, 100)
    return START - me.y, energy - me.energy


def test_road_is_fast_and_mud_is_slow():
    assert distance_run(("road", 0, 0))[0] > distance_run()[0] * 1.2
    assert distance_run(("mud", 0, 0))[0] < distance_run()[0] * 0.7


def test_a_sprint_buys_speed_with_energy_and_a_tired_turtle_has_none_to_spend():
    cruise, sprint = distance_run(), distance_run(pace=SPRINT)
    assert sprint[0] > cruise[0] * 1.25
    assert sprint[1] > cruise[1] * 3
    assert distance_run(pace=SPRINT, energy=10) == distance_run(energy=10)
    assert distance_run(energy=10)[0] < cruise[0] * 0.75


def test_pickups_give_eggs_and_energy_once():
    match, me = staged(
        ("egg", 200, 60), ("golden egg", 210, 100), ("berry", 190, 140), ("egg", 240, 160), drain=0
    )
    me.energy = 50
    assert kinds(match, 120) == ["egg", "gold", "berry"]
    assert (me.eggs, me.energy) == (6, 90)


@pytest.mark.parametrize(("egg_at", "taker"), [(216.9, 0), (217.1, 1)])
def test_a_contested_egg_goes_to_the_nearer_turtle_whatever_its_seat(egg_at, taker):
    match, _ = staged(("egg", egg_at, 80), rival_at=234.0)
    assert [event.seat for event in advance(match, 60)] == [taker]


def test_a_rock_costs_one_life_and_gives_a_moment_of_safety():
    match, me = staged(("rock", 200, 60), ("rock", 200, 130), ("rock", 200, 600))
    assert (kinds(match, 150), me.lives) == (["hit"], 2)
    assert (kinds(match, 250), me.lives) == (["hit"], 1)


@pytest.mark.parametrize("ground", ["road", "mud"])
@pytest.mark.parametrize(("pace", "energy"), [(BRAKE, 0), (1.0, 100), (SPRINT, 100)])
def test_a_jump_that_the_rules_time_clears_the_rock_at_any_speed(ground, pace, energy):
    match, me = staged(("rock", 200, 150), (ground, 0, 0))
    me.energy = energy
    match.send(0, Head(200, pace))
    match.send(0, Jump(over=START - 150))
    assert kinds(match, 300) == ["jump", "land"]


@pytest.mark.parametrize(("ahead", "lives"), [(20, 2), (33, 3), (55, 3), (90, 2)])
def test_a_person_must_time_the_jump(ahead, lives):
    match, me = staged(("rock", 200, 150))
    while me.y - (START - 150) > ahead:
        match.step()
    match.send(0, Jump())
    advance(match, 90)
    assert me.lives == lives


def test_a_new_heading_calls_off_a_planned_jump():
    match, _ = staged(("rock", 200, 150))
    match.send(0, Jump(over=START - 150))
    match.send(0, Head(300))
    assert kinds(match, 120) == []


def test_there_is_no_jump_in_mid_air():
    match, me = staged()
    assert [len(match.send(0, Jump())) for _ in range(3)] == [1, 0, 0]
    assert me.energy == 98


def test_hammering_the_jump_key_does_not_clear_every_rock():
    match, me = staged(*[("rock", 200, 200 + 280 * number) for number in range(6)], lives=9)
    for _ in range(800):
        match.send(0, Jump())
        match.step()
    assert me.tally.rock_hits >= 3


def test_a_gull_warns_before_it_strikes_and_a_jump_is_no_escape():
    match, me = staged(("gull", 200, 200))
    match.send(0, Jump(over=START - 200))
    ticks = {event.kind: match.tick for _ in range(150) for event in match.step()}
    assert ticks["hit"] >= ticks["strike"] == ticks["squawk"] + WARNING_TICKS - 1
    assert (me.lives, me.tally.gull_hits) == (2, 1)


def test_steering_away_at_the_warning_escapes_the_fastest_gull():
    match, me = staged(("gull", 200, 200), level=10)
    while "squawk" not in kinds(match, 1):
        pass
    advance(match, 20)
    match.send(0, Head(300))
    advance(match, 200)
    assert me.lives == 3


def test_turtles_shove_each_other_and_never_pass_through():
    match, me = staged(rival_at=260.0)
    match.send(0, Head(385))
    rival = match.state.turtles[1]
    assert "bump" in kinds(match, 60)
    assert me.x < rival.x > 262


def test_turtles_on_the_ground_do_not_overlap():
    match = race(*[racer(shove_range=100.0)] * 4, length=0.5)
    gaps = []
    while match.outcome is None:
        match.step()
        running = [turtle for turtle in match.state.turtles if not turtle.airborne and not turtle.place]
        gaps += [dist((one.x, one.y), (other.x, other.y)) for one, other in combinations(running, 2)]
    # One that lands in a crowd takes a few ticks to be given room.
    assert sum(gap < APART + 1 for gap in gaps) > 100
    assert sum(gap < APART - 6 for gap in gaps) < 10


def test_each_egg_adds_speed_up_to_the_most_that_a_turtle_can_carry():
    assert distance_run(eggs=20)[0] == approx(distance_run()[0] * 1.2, rel=0.01)
    match, me = staged(("golden egg", 200, 60), ("egg", 200, 120))
    me.eggs = 28
    assert [event.amount for event in advance(match, 60)] == [2, 0]


def test_a_hit_scatters_eggs_for_a_turtle_behind():
    match, me = staged(("rock", 200, 60), rival_at=270.0)
    me.eggs, rival = 12, match.state.turtles[1]
    rival.y += 100
    advance(match, 150)
    assert (me.eggs, rival.eggs, len(match.state.things)) == (7, 1, 5)


def test_a_pickup_grows_back_for_a_turtle_far_enough_behind():
    def eggs_of_the_second(behind):
        match, _ = staged(("egg", 200, 60), rival_at=200.0)
        match.state.turtles[1].y += behind
        advance(match, 200)
        return match.state.turtles[1].eggs

    assert (eggs_of_the_second(80), eggs_of_the_second(220)) == (0, 1)


@pytest.mark.parametrize(
    ("across", "behind", "gains"), [(0, 100, True), (40, 100, False), (0, 240, False), (0, 900, False)]
)
def test_only_a_draft_pulls_the_pack_together(across, behind, gains):
    match, me = staged(rival_at=200.0 + across)
    rival = match.state.turtles[1]
    rival.y += behind
    advance(match, 100)
    assert rival.y - me.y == approx(behind - 37.5 * gains, abs=1)


def test_grass_is_slow_and_an_island_cannot_be_crossed():
    match, me = staged(at=100.0)
    match.state.lanes = dict.fromkeys(range(10), (220.0, 400.0))
    advance(match, 100)
    assert START - me.y == approx(105, abs=2)
    match, me = staged(at=100.0)
    match.state.ground = [(Patch("island", 170, 230, 0, START),)] * 10
    match.send(0, Head(385))
    advance(match, 300)
    assert me.x < 175


def test_a_current_carries_a_turtle_and_ice_makes_it_overshoot():
    match, me = staged(("right current", 0, 0))
    advance(match, 200)
    assert me.x == approx(247, abs=1)
    match, me = staged(("ice", 0, 0), at=100.0)
    match.send(0, Head(250))
    assert max(me.x for _ in range(200) if match.step() is not None) > 285


def test_ice_is_fast_in_a_glide_and_slow_in_a_skid():
    def run_on_ice(aim):
        match, me = staged(("ice", 0, 0), at=60.0)
        match.send(0, Head(aim))
        advance(match, 130)
        return -me.velocity[1] / match.state.options.speed

    assert run_on_ice(aim=60) == approx(1.3)
    assert run_on_ice(aim=385) < 0.8


def test_the_tide_covers_a_causeway():
    match, me = staged(("causeway", 0, 0))
    surfaces = [me.surface for _ in range(600) if match.step() is not None]
    assert (surfaces[TIDE_OUT - 20], surfaces[TIDE_OUT + 20]) == ("road", "flood")


def test_a_gap_must_be_jumped_or_crossed_by_a_ramp():
    assert kinds(staged(("gap", 0, 100), rival_at=100.0)[0], 90) == ["hit", "hit"]
    match, me = staged(("gap", 0, 100), ("ramp", 200, 70))
    advance(match, 90)
    assert me.lives == 3 and START - me.y > 220


def test_a_vent_hurts_only_while_it_erupts():
    def lives(ahead):
        match, me = staged(("vent", 200, ahead))
        advance(match, 170)
        return me.lives

    assert (lives(100), lives(270)) == (3, 2)


@pytest.mark.parametrize(("swerves_at", "lives"), [(None, 2), (STALK_STARTS + 10, 2), (DIVE_STARTS + 5, 3)])
def test_the_great_gull_hunts_the_leader_and_follows_a_swerve_that_comes_too_soon(swerves_at, lives):
    match, me = staged()
    match.state.hunter, me.y, me.eggs = Hunter(), START - 200, 15
    advance(match, swerves_at or 0)
    match.send(0, Head(300 if swerves_at else 200))
    advance(match, HUNT_ENDS - match.tick)
    assert (me.lives, match.state.turtles[1].lives) == (lives, 3)


def test_the_great_gull_lets_a_leader_with_few_eggs_be():
    match, me = staged()
    match.state.hunter, me.y, me.eggs = Hunter(), START - 200, 14
    assert kinds(match, 2 * HUNT_ENDS) == []


def test_a_jump_that_is_pressed_just_early_still_happens():
    def jumps(second_press):
        match, me = staged()
        match.send(0, Jump())
        advance(match, second_press)
        match.send(0, Jump())
        advance(match, 40)
        return me.tally.jumps

    assert (jumps(30), jumps(48)) == (1, 2)


@pytest.mark.parametrize("energy", [0, 100])
def test_hopping_is_no_faster_than_running(energy):
    match, me = staged(("mud", 0, 0), drain=0)
    for turtle in match.state.turtles:
        turtle.energy = energy
    while match.tick < 600 or me.airborne or me.winded:
        if match.tick < 600:
            match.send(0, Jump())
        match.step()
    assert me.tally.jumps > 2
    assert START - me.y < 1.03 * (START - match.state.turtles[1].y)


def using(item, *things, rival_ahead=0.0, **more):
    match, me = staged(*things, **more)
    me.item, match.state.turtles[1].y = item, START - rival_ahead
    assert [event.kind for event in match.send(0, Use())] == [item]
    assert not match.send(0, Use())
    return match, me, match.state.turtles[1]


def test_a_dash_ignores_mud():
    match, me, _ = using("dash", ("mud", 0, 0))
    advance(match, 80)
    assert START - me.y == approx(2.1 * 1.6 * 80, abs=3)


def test_a_shield_takes_one_hit():
    match, _, _ = using("shield", ("rock", 200, 60), ("rock", 200, 300))
    assert kinds(match, 160) == ["blocked", "hit"]


def test_a_coconut_chases_the_turtle_ahead_who_can_jump_it():
    match, _, rival = using("coconut", rival_ahead=400)
    advance(match, 120)
    assert rival.lives == 2
    match, _, rival = using("coconut", rival_ahead=400)
    advance(match, 55)
    match.send(1, Jump())
    advance(match, 100)
    assert rival.lives == 3


def test_seaweed_catches_the_turtle_behind():
    match, me, rival = using("seaweed", rival_ahead=-200, rival_at=200.0)
    advance(match, 120)
    assert (me.lives, rival.lives, rival.tally.other_hits) == (3, 2, 1)


def test_those_behind_get_better_items_and_nobody_holds_two():
    def items(behind):
        found = set()
        for seed in range(25):
            match, me = staged(("crate", 200, 30), ("crate", 200, 90), seed=seed)
            match.state.turtles[1].y -= behind
            assert kinds(match, 50).count("crate") == 1
            found.add(me.item)
        return found

    assert (items(-50), items(1000)) == ({"seaweed", "shield"}, {"dash", "coconut"})


def test_the_first_over_the_line_wins_whatever_its_eggs():
    match, me = staged(drain=0, egg_boost=0)
    match.state.turtles[1].eggs, me.y = 30, START - 0.5
    outcome = match.play()
    assert (outcome.winner, outcome.stars) == (0, (3, 0))
    assert outcome.scores[0] > outcome.scores[1]


def test_a_turtle_with_no_lives_hides_and_then_finishes():
    match, me = staged(("rock", 200, 60), lives=1)
    advance(match, 40)
    where = me.x, me.y
    assert me.lives == 0 and not match.send(0, Jump())
    advance(match, 100)
    assert (me.x, me.y) == where
    assert (match.play().winner, me.lives, me.place) == (1, 1, 2)


def test_a_life_comes_back_after_ten_seconds_without_a_hit():
    match, me = staged(("rock", 200, 60))
    advance(match, 600)
    assert me.lives == 2
    advance(match, 30)
    assert me.lives == 3
