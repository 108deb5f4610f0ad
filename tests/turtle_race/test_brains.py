from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st
from pytest import approx

from common.sim.config.param_book import shipped_book
from common.sim.why import Ring
from tests.support import advance, new_match
from tests.turtle_race.staging import START, kinds, nearest, race, racer, staged
from turtle_race import GAME
from turtle_race.state import CRUISE, SPRINT

CLASSIC = {
    "reaction": (45, 25, 8),
    "reaction_jitter": (40, 30, 12),
    "error": (0.5, 0.25, 0.05),
    "sight": (80, 120, 180),
    "jump_chance": (0.5, 0.8, 0.98),
    "risk_weight": (0.3, 0.7, 1.2),
}
CLASSIC_FOR_ALL = {
    "error_scale": 0.4,
    "jump_margin": 35,
    "nearness": 100,
    "across_cost": 0.8,
    "ahead_cost": 0.3,
    "egg_value": 50,
    "berry_value": 20,
    "low_berry_value": 120,
    "low_energy": 40,
    "starving_bonus": 80,
    "starving": 30,
    "gull_radius": 60,
    "road_bonus": 30,
    "mud_penalty": 20,
    "defensive_lives": 1,
    "defensive_band": 30,
    "aggressive_lead": 10,
}


def test_the_classic_numbers_are_shipped():
    book = shipped_book(GAME)
    for name, values in (CLASSIC | {name: (value,) * 3 for name, value in CLASSIC_FOR_ALL.items()}).items():
        assert tuple(table[name] for table in book["racer"].values()) == values, name
    assert {table["nearness"] for table in book["nearest"].values()} == {90}


def first_decision(*things, brain=None, seed=1, **condition):
    match, me = staged(*things, first=brain or racer(), seed=seed)
    for name, value in condition.items():
        setattr(me, name, value)
    match.step()
    return match.seats[0].why, me


def test_nearest_scores_only_the_steering_and_ignores_berries():
    why, me = first_decision(
        ("egg", 240, 50), ("egg", 190, 170), ("berry", 200, 40), brain=nearest(), energy=5
    )
    assert [option.score for option in why.options] == [80, 50]
    assert me.order.x == 190


def test_a_score_is_the_sum_of_the_classic_terms():
    why, _ = first_decision(("egg", 250, 100), ("gull", 280, 140), ("road", 210, 0))
    terms = {"nearness": 30, "value": 50, "gull risk": -12, "surface": 30, "loyalty": 0, "draft": 0}
    assert (why.options[0].terms, why.options[0].score) == (approx(terms), approx(98))
    why, _ = first_decision(("egg", 300, 170), ("mud", 210, 0))
    assert {name: points for name, points in why.options[0].terms.items() if points} == {
        "value": 50,
        "surface": -20,
    }


@pytest.mark.parametrize(("energy", "value"), [(40, 20), (39.9, 120), (30, 120), (29.9, 200)])
def test_a_berry_is_worth_more_as_energy_falls(energy, value):
    why, _ = first_decision(("berry", 200, 100), energy=energy)
    assert why.options[0].terms["value"] == value


def test_fear_of_gulls_turns_it_to_the_safe_egg():
    things = ("egg", 170, 120), ("gull", 160, 130), ("egg", 250, 120)
    choices = [
        first_decision(*things, brain=racer(risk_weight=fear))[0].options[0].at[0] for fear in (0.3, 1.2)
    ]
    assert choices == [170, 250]


def test_what_it_cannot_reach_is_no_option():
    why, _ = first_decision(("egg", 200, -30), ("egg", 350, 40), ("egg", 350, 170))
    assert [option.at for option in why.options] == [(350, START - 170)]


def test_a_target_far_beyond_the_first_can_wait():
    things = ("egg", 230, 50), ("egg", 200, 140), ("golden egg", 200, 141)
    why, _ = first_decision(*things, brain=racer(horizon=90.0))
    assert [option.label for option in why.options] == ["egg", "egg"]


def test_loyalty_goes_to_the_current_target():
    match, _ = staged(("egg", 220, 170), ("egg", 150, 170), first=racer())
    advance(match, 21)
    assert [option.terms["loyalty"] for option in match.seats[0].why.options] == [10, 0]


def test_noise_makes_a_close_choice_vary():
    def choices(noise):
        things, brain = (("egg", 220, 170), ("egg", 170, 170)), racer(noise=noise)
        return {first_decision(*things, brain=brain, seed=seed)[1].order.x for seed in range(20)}

    assert (choices(0), choices(40)) == ({220}, {170, 220})


@pytest.mark.parametrize(
    ("condition", "state", "aim"),
    [
        ({"lives": 1, "energy": 10, "eggs": 10}, "defensive", 180),
        ({"lives": 2, "energy": 39, "eggs": 10}, "low energy", 120),
        ({"energy": 40, "eggs": 10}, "aggressive", 240),
        ({"eggs": 9}, "hunting", 240),
    ],
)
def test_the_first_state_that_matches_decides_what_it_wants(condition, state, aim):
    why, me = first_decision(("egg", 240, 60), ("egg", 180, 175), ("berry", 120, 170), **condition)
    assert (why.state, me.order.x) == (state, aim)


def test_a_defensive_turtle_holds_the_middle_and_still_jumps():
    match, me = staged(
        ("egg", 300, 150), ("rock", 200, 250), ("rock", 235, 650), first=racer(error=1.0), lives=1
    )
    assert kinds(match, 150) == ["jump", "land"]
    assert 170 <= me.x <= 230


def test_an_aggressive_turtle_thinks_twice_as_fast_and_aims_true():
    def pace_and_aim(eggs):
        match, me = staged(first=racer(reaction=20, reaction_jitter=0, error=0.5))
        me.eggs = eggs
        advance(match, 200)
        return match.seats[0].decisions, me.order.x == 200

    assert (pace_and_aim(0), pace_and_aim(10)) == ((10, False), (20, True))


def test_it_sprints_only_with_energy_to_spare():
    assert [first_decision(energy=energy)[1].order.pace for energy in (61, 59)] == [SPRINT, CRUISE]


def test_the_error_stands_until_the_difficulty_changes():
    aims = [first_decision(brain=racer(error=0.5), seed=seed)[1].order.x for seed in range(100)]
    assert 160 <= min(aims) < 165 < 235 < max(aims) <= 240
    match, me = staged(first=racer(error=0.5))
    assert len({me.order.x for _ in range(200) if match.step() is not None}) == 1
    match.change(0, racer(error=0.05))
    advance(match, 30)
    assert 0 < abs(me.order.x - 200) <= 4


@pytest.mark.parametrize("brain", [racer, nearest])
@pytest.mark.parametrize("chance", [0.0, 0.5, 0.8, 1.0])
def test_the_share_of_seen_rocks_jumped_is_the_jump_chance(brain, chance):
    """Each rock is seen in a dozen decisions, so a roll at each would jump nearly all."""
    rocks, events = [("rock", 200, 200 + 280 * number) for number in range(6)], []
    for seed in range(40):
        match, _ = staged(
            *rocks, first=brain(jump_chance=chance, reaction_jitter=0), seed=seed, lives=9, drain=0, spill=0
        )
        match.seats[0].watched = False
        events += kinds(match, 1150)
    assert events.count("jump") + events.count("hit") == 240
    assert events.count("jump") / 240 == approx(chance, abs=0.07 if 0 < chance < 1 else 0)


def test_only_a_rock_within_the_margin_is_jumped():
    assert [first_decision(("rock", x, 150))[1].jump_over for x in (235, 236)] == [START - 150, None]


beyond_sight = st.tuples(
    st.sampled_from(["egg", "golden egg", "berry", "rock", "gull"]),
    st.integers(26, 374),
    st.integers(121, 600) | st.integers(-300, -61),
) | st.tuples(st.sampled_from(["road", "mud"]), st.integers(0, 300), st.integers(121, 600))


@given(st.lists(beyond_sight, min_size=1, max_size=8), st.sampled_from([racer, nearest]))
def test_nothing_beyond_sight_changes_a_decision(hidden, brain):
    seen = ("egg", 230, 119), ("berry", 160, 100)
    why, me = first_decision(*seen, brain=brain(sight=120.0))
    other_why, other_me = first_decision(*seen, *hidden, brain=brain(sight=120.0))
    assert (other_why, other_me.order, other_me.jump_over) == (why, me.order, me.jump_over)


def test_it_sees_half_as_far_behind():
    match, _ = staged(*[("egg", 300, ahead) for ahead in (121, 119, -59, -61)], first=racer(sight=120.0))
    assert [START - egg.y for egg in match.rules.view(match.state, 0).eggs] == [-59, 119]


def test_the_record_shows_sight_course_gull_and_jump():
    why, _ = first_decision(("egg", 200, 170), ("rock", 200, 90), ("gull", 330, 100))
    assert why.sentence.startswith("I jump the rock: my roll of ")
    assert why.sentence.endswith(" is under 1. I go for the egg: it is the only option.")
    assert {mark.layer for mark in why.marks} == {"Sight", "Way to target", "Danger", "Planned jump"}


def totals(first, second, races, figure, **rules):
    """The first player's total of one figure, or its wins."""
    total = 0
    for seed in range(races):
        match = race(first, second, seed=seed, **rules)
        won = match.play().winner == 0
        total += won if figure == "wins" else match.rules.stats(match.state, 0)[figure]
    return total


def test_a_higher_risk_weight_means_fewer_gull_hits():
    hits = [totals(racer(risk_weight=w), racer(), 8, "gull_hits", level=6, lives=9) for w in (0.0, 0.5, 1.2)]
    assert all(more > fewer for more, fewer in pairwise(hits))


@pytest.mark.parametrize(
    "worse",
    [{"sight": 60.0}, {"reaction": 120}, {"error": 0.8}, {"jump_chance": 0.0}],
    ids=lambda w: next(iter(w)),
)
def test_a_worse_value_loses_races(worse):
    assert totals(racer(**{"error": 0.05} | worse), racer(error=0.05), 18, "wins") <= 6


def test_racer_beats_nearest():
    assert totals(racer(), nearest(), 10, "wins") >= 7


def test_all_four_states_occur_in_ordinary_races():
    states = set()
    for seed in range(8):
        match = race(
            *(racer(**{name: values[n] for name, values in CLASSIC.items()}) for n in (0, 1)), seed=seed
        )
        while match.outcome is None:
            advance(match, 30)
            states |= {seat.memory.state for seat in match.seats}
    assert states == {"hunting", "low energy", "defensive", "aggressive"}


@pytest.mark.parametrize("seed", range(20))
def test_lowering_the_error_in_a_race_shrinks_the_same_mistake(seed):
    match, me = staged(first=racer(error=0.5), seed=seed)
    advance(match, 30)
    before = me.order.x - 200
    match.change(0, racer(error=0.4))
    advance(match, 30)
    assert me.order.x - 200 == approx(before * 0.8)


@pytest.mark.parametrize("seed", range(20))
def test_raising_the_jump_chance_never_calls_off_the_jump_of_a_rock_in_sight(seed):
    match, me = staged(("rock", 200, 175), first=racer(reaction_jitter=0), seed=seed)
    planned = []
    for chance in (0.0, 0.3, 0.6, 1.0):
        match.change(0, racer(reaction_jitter=0, jump_chance=chance))
        advance(match, 8)
        planned.append(me.jump_over is not None)
    assert planned == sorted(planned)
    assert (planned[0], planned[-1]) == (False, True)


def test_a_wider_berth_never_passes_a_gull_more_closely():
    brains = [racer(risk_weight=fear, gull_berth=100.0) for fear in (0.5, 1.5, 2.5, 5.0)]
    gaps = [abs(first_decision(("gull", 200, 150), brain=brain)[1].order.x - 200) for brain in brains]
    assert gaps == [50, 150, 185, 185]


def test_a_higher_jump_chance_never_fails_a_rock_that_a_lower_one_jumped():
    """Across whole races, which part ways at the first rock that they treat differently."""

    def verdicts(seed, chance):
        match, found = race(racer(jump_chance=chance), racer(), seed=seed, rocks=3, length=0.6), {}
        match.seats[0].watched = True
        while match.outcome is None:
            advance(match, 8)
            rings = [mark for mark in match.seats[0].why.marks if isinstance(mark, Ring)]
            found |= {ring.centre: ring.label == "jump" for ring in rings if ring.layer == "Planned jump"}
        return found

    pairs = []
    for seed in range(4):
        low, high = verdicts(seed, 0.4), verdicts(seed, 0.7)
        pairs += [(low[rock], high[rock]) for rock in low.keys() & high.keys()]
    assert set(pairs) == {(True, True), (False, True), (False, False)}


def test_it_wants_no_egg_that_it_cannot_carry_and_no_crate_while_it_holds_an_item():
    things = ("egg", 200, 100), ("crate", 240, 100), ("berry", 160, 100)
    why, _ = first_decision(*things, eggs=30, item="shield")
    assert [option.label for option in why.options] == ["berry"]


def test_a_rival_is_the_racer_with_its_own_values_laid_over_the_difficultys():
    match = new_match("turtle_race", "bruno:easy", "easy")
    bruno, plain = (seat.player for seat in match.seats)
    assert (bruno.brain, bruno.label) == ("racer", "bruno:easy")
    assert bruno.params == plain.params | shipped_book(GAME)["bruno"]["easy"] != plain.params
    assert all(not CLASSIC.keys() & shipped_book(GAME)[rival]["easy"].keys() for rival in GAME.personalities)


@pytest.mark.parametrize(
    ("who", "things", "condition", "rival", "plain_aim", "its_aim"),
    [
        ("pearl", [("golden egg", 330, 170), ("crate", 200, 170)], {}, None, 200, 330),
        ("zip", [("berry", 280, 170), ("egg", 200, 170)], {}, None, 200, 280),
        ("trixie", [("crate", 330, 170), ("golden egg", 200, 170)], {}, None, 200, 330),
        ("shadow", [("egg", 300, 170), ("egg", 200, 170)], {}, (300, 100), 200, 300),
        ("bruno", [("egg", 200, 170)], {}, (260, 0), 200, 292),
        ("pip", [("egg", 300, 170)], {"lives": 2}, None, 300, 200),
    ],
)
def test_each_rival_has_its_own_way(who, things, condition, rival, plain_aim, its_aim):
    def aim(typed):
        match, me = staged(*things, first=new_match("turtle_race", typed, "easy").seats[0].player)
        for name, value in condition.items():
            setattr(me, name, value)
        if rival:
            match.state.turtles[1].x, match.state.turtles[1].y = rival[0], START - rival[1]
        match.step()
        return me.order.x

    assert (aim("hard,error=0"), aim(f"{who}:hard,error=0")) == (plain_aim, its_aim)
