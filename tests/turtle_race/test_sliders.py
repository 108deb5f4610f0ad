"""Each of the racer's sliders moves its behaviour the way that its help says."""

import pytest

from common.sim.brain import params_of
from common.sim.params import declared
from tests.support import advance
from tests.turtle_race.staging import START, add_fork, racer, staged
from turtle_race import GAME
from turtle_race.rules.gulls import DIVE_STARTS
from turtle_race.state import Hunter
from turtle_race.tracks.rhythms import MOON_OUT, TIDE_OUT

AHEAD = 170
NEAR_EGG = ("egg", 170, AHEAD)


def scene(*things, ticks=1, arrange=None, rival=None, see=lambda match, me: me.order.x, values=None, **mine):
    """An experiment: from a slider's value to one figure. By default that is where the turtle heads."""

    def run(slider):
        match, me = staged(*things, first=racer(**(values or {}) | slider), seed=3)
        for name, value in mine.items():
            setattr(me, name, value)
        if rival:
            match.state.turtles[1].x, match.state.turtles[1].y = rival[0], START - rival[1]
        if arrange:
            arrange(match)
        advance(match, ticks)
        return see(match, me)

    return run


def less(see):
    return lambda match, me: -see(match, me)


def off_centre(match, me):
    return abs(me.order.x - 200)


def decisions(match, me):
    return match.seats[0].decisions


def jumps(match, me):
    return me.jump_over is not None


def used_its_item(match, me):
    return me.item is None


def is_in(state):
    return lambda match, me: match.seats[0].memory.state == state


def fork(left, right, rocks=(0, 0), tick=0):
    def arrange(match):
        add_fork(match, 250, left, right, rocks)
        match.state.tick = tick

    return arrange


def bend(match):
    match.state.lanes = dict.fromkeys(range(7), (220.0, 400.0))


def diving_gull(match):
    match.state.hunter = Hunter(195.0, START - 120, 0, DIVE_STARTS)


def nightfall(match):
    match.state.night, match.state.tick = True, MOON_OUT - 1


def stirs(match, me):
    """For how many ticks the turtle passes over the better egg."""
    aims = [me.order.x for _ in range(40) if match.step() is not None]
    return sum(aim > 200 for aim in aims)


def loyal(match):
    match.seats[0].memory.target = next(thing.id for thing in match.state.things if thing.x > 200)


SAND, MUD, ROAD, CAUSEWAY = ([surface] * 2 for surface in ("sand", "mud", "road", "causeway"))
FAR_EGG = ("egg", 260, AHEAD)
FAR_BERRY = ("berry", 260, AHEAD)
EGG_OR_GULL = ("egg", 190, 130), ("gull", 150, 170), ("egg", 240, 130)

# Each slider: a low value, a high value, and an experiment whose figure must be greater at the high one.
EXPERIMENTS = {
    "reaction": (8, 40, scene(ticks=200, see=less(decisions))),
    "reaction_jitter": (0, 40, scene(ticks=200, see=less(decisions))),
    "sight": (100.0, 200.0, scene(FAR_EGG)),
    "error": (0.1, 0.5, scene(see=off_centre)),
    "error_scale": (0.1, 0.5, scene(see=off_centre, values={"error": 0.5})),
    "jump_chance": (0.0, 1.0, scene(("rock", 200, 150), see=jumps)),
    "jump_margin": (20.0, 60.0, scene(("rock", 240, 150), see=jumps)),
    "risk_weight": (0.5, 1.5, scene(("gull", 200, 150), see=off_centre)),
    "gull_berth": (30.0, 60.0, scene(("gull", 200, 150), see=off_centre)),
    "gull_radius": (40.0, 200.0, scene(*EGG_OR_GULL, values={"gull_berth": 0.0})),
    "nearness": (0.0, 200.0, scene(("golden egg", 100, AHEAD), ("egg", 210, AHEAD))),
    "across_cost": (0.0, 0.8, scene(("golden egg", 150, AHEAD), ("egg", 210, AHEAD))),
    "ahead_cost": (0.0, 0.5, scene(("egg", 195, AHEAD), ("egg", 220, 80))),
    "egg_value": (20.0, 100.0, scene(("berry", 170, AHEAD), FAR_EGG)),
    "gold_value": (50.0, 150.0, scene(NEAR_EGG, ("golden egg", 260, AHEAD))),
    "berry_value": (20.0, 150.0, scene(NEAR_EGG, FAR_BERRY)),
    "crate_value": (20.0, 150.0, scene(NEAR_EGG, ("crate", 260, AHEAD))),
    "ramp_value": (20.0, 150.0, scene(NEAR_EGG, ("ramp", 260, AHEAD))),
    # Only a defensive turtle weighs eggs against berries while its energy is low.
    "low_berry_value": (20.0, 150.0, scene(("egg", 195, AHEAD), ("berry", 225, AHEAD), energy=35, lives=1)),
    "starving_bonus": (0.0, 150.0, scene(NEAR_EGG, FAR_BERRY, energy=29.9, values={"low_energy": 0.0})),
    "starving": (30.0, 80.0, scene(NEAR_EGG, FAR_BERRY, energy=60)),
    "road_bonus": (0.0, 60.0, scene(NEAR_EGG, FAR_EGG, ("road", 210, 0))),
    "mud_penalty": (
        0.0,
        60.0,
        scene(("egg", 230, AHEAD), ("egg", 140, AHEAD), ("mud", 210, 0), see=off_centre),
    ),
    "draft_bonus": (0.0, 60.0, scene(NEAR_EGG, FAR_EGG, rival=(260.0, 100))),
    "loyalty": (0.0, 60.0, scene(NEAR_EGG, FAR_EGG, arrange=loyal)),
    "horizon": (50.0, 200.0, scene(("egg", 130, 90), ("golden egg", 210, AHEAD))),
    "noise": (0.0, 200.0, scene(("egg", 190, 179), ("egg", 225, 179), see=stirs, values={"reaction": 4})),
    "low_energy": (40.0, 80.0, scene(energy=60, see=is_in("low energy"))),
    "sprint_energy": (50.0, 80.0, scene(energy=60, see=lambda match, me: -me.order.pace)),
    "defensive_lives": (1, 2, scene(lives=2, see=is_in("defensive"))),
    "defensive_band": (30.0, 90.0, scene(FAR_EGG, lives=1)),
    "aggressive_lead": (5, 20, scene(eggs=10, see=is_in("hunting"))),
    "look_ahead": (20.0, 170.0, scene(arrange=bend)),
    "edge_margin": (15.0, 60.0, scene(("egg", 20, AHEAD), x=40.0)),
    "hazard_berth": (30.0, 90.0, scene(("seaweed", 200, 150), see=off_centre)),
    "shove_range": (40.0, 100.0, scene(rival=(270.0, 0))),
    "patience": (20.0, 80.0, scene(item="dash", see=less(used_its_item))),
    "item_value": (50.0, 150.0, scene(item="dash", see=used_its_item)),
    "item_range": (400.0, 1200.0, scene(item="coconut", rival=(100.0, 500), see=used_its_item)),
    "upstream": (0.5, 1.0, scene(("left current", 0, 0), ticks=150, see=lambda match, me: me.x)),
    "jumps_gaps": (False, True, scene(("gap", 0, 100), ticks=90, see=lambda match, me: me.lives)),
    "foresight": (0.0, 1.0, scene(("tumbleweed", 0, 179), see=off_centre)),
    "route_weight": (0.0, 1.0, scene(arrange=fork(MUD, SAND), x=150.0)),
    "rock_cost": (0.0, 60.0, scene(arrange=fork(ROAD, SAND, rocks=(2, 0)))),
    "crossing_cost": (0.0, 3.0, scene(arrange=fork(ROAD, SAND), x=300.0)),
    "tide_weight": (0.0, 1.0, scene(arrange=fork(CAUSEWAY, SAND, tick=TIDE_OUT - 100))),
    "hunter_berth": (30.0, 90.0, scene(arrange=diving_gull)),
    "skid_weight": (0.0, 1.0, scene(("ice", 0, 0), surface="ice", velocity=(-2.5, -2.1))),
    "remembers": (False, True, scene(("egg", 330, AHEAD), arrange=nightfall, ticks=25)),
    "vent_berth": (30.0, 90.0, scene(("vent", 200, 179), see=off_centre, velocity=(0.0, -1.5))),
}


def test_every_slider_has_an_experiment():
    assert EXPERIMENTS.keys() == declared(params_of(GAME.brain("racer"))).keys()


@pytest.mark.parametrize("name", EXPERIMENTS)
def test_a_slider_does_what_its_help_says(name):
    low, high, experiment = EXPERIMENTS[name]
    assert experiment({name: low}) < experiment({name: high})


def test_a_causeway_is_worth_a_short_wait():
    def side(tick):
        return scene(arrange=fork(CAUSEWAY, ["sand", "mud"], tick=tick))({}) < 200

    assert [side(tick) for tick in (0, TIDE_OUT - 100, TIDE_OUT + 280)] == [True, False, True]
