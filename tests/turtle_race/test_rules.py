import pytest
from pytest import approx

from tests.support import advance
from tests.turtle_race.staging import PERSON, START, kinds, race, staged
from turtle_race.contact import WARNING_TICKS
from turtle_race.movement import MAX_FORCE, PACK
from turtle_race.state import BRAKE, SPRINT, Head, Jump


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


def distance_run(*things, pace=1.0, energy=100.0):
    match, me = staged(*things, rival_at=100.0)
    for turtle in match.state.turtles:
        turtle.energy = energy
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
    assert (me.eggs, me.energy, len(match.state.things)) == (6, 90, 1)


@pytest.mark.parametrize(("egg_at", "taker"), [(216.9, 0), (217.1, 1)])
def test_a_contested_egg_goes_to_the_nearer_turtle_whatever_its_seat(egg_at, taker):
    match, _ = staged(("egg", egg_at, 80), rival_at=234.0)
    assert [event.seat for event in advance(match, 60)] == [taker]


def test_a_rock_costs_one_life_and_gives_a_moment_of_safety():
    match, me = staged(("rock", 200, 60), ("rock", 200, 130), ("rock", 200, 600))
    assert (kinds(match, 150), me.lives) == (["hit"], 2)
    assert (kinds(match, 200), me.lives) == (["hit"], 1)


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
    assert (me.lives, match.state.gulls) == (3, [])


def test_turtles_shove_each_other_and_never_pass_through():
    match, me = staged(rival_at=260.0)
    match.send(0, Head(385))
    rival = match.state.turtles[1]
    assert "bump" in kinds(match, 60)
    assert me.x < rival.x > 262


def test_the_slipstream_keeps_the_slowest_turtle_near_the_fastest():
    match, me = staged(("road", 300, 0), ("mud", 0, 0), rival_at=350.0, drain=0)
    me.energy = 0
    match.send(0, Head(200, BRAKE))
    match.send(1, Head(350, SPRINT))
    gaps = [me.y - match.state.turtles[1].y for _ in range(500) if match.step() is not None]
    assert 60 < max(gaps) <= PACK


def finish(my_eggs, rival_eggs, *things):
    """I sprint for the line."""
    match, me = staged(*things, drain=0)
    for turtle, eggs in zip(match.state.turtles, (my_eggs, rival_eggs), strict=True):
        turtle.eggs = eggs
    me.y -= 50
    match.send(0, Head(200, 1.1))
    return match.play()


def test_eggs_plus_the_finishing_bonus_decide_the_race():
    behind, level = finish(0, 11), finish(0, 10)
    assert (behind.winner, behind.scores, behind.stars) == (1, (15, 16), (2, 3))
    assert (level.winner, level.scores) == (0, (15, 15))


def test_a_turtle_with_no_lives_is_out_whatever_its_eggs():
    outcome = finish(99, 0, *[("rock", 200, ahead) for ahead in (200, 700, 1200)])
    assert (outcome.winner, outcome.scores, outcome.stars) == (1, (0, 15), (0, 3))


def test_if_nobody_finishes_nobody_wins():
    match, _ = staged(("rock", 200, 100), ("rock", 15, 300), lives=1)
    assert match.play().winner is None


def test_a_turtle_that_is_out_obeys_nothing():
    match, me = staged(("rock", 200, 60), ("egg", 200, 120), lives=1)
    assert kinds(match, 40) == ["hit", "out"]
    where = me.x, me.y
    assert not match.send(0, Jump())
    assert (kinds(match, 100), (me.x, me.y)) == ([], where)
