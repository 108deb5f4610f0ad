from hypothesis import given
from hypothesis import strategies as st
from pytest import approx

from common.ai.steering import arrive, distance, flee, seek, separation, spring, steer

vectors = st.tuples(st.floats(-500, 500), st.floats(-500, 500))


def test_seek_and_flee_are_opposite_and_at_full_speed():
    assert seek((1, 1), (4, 5), 10) == (6, 8)
    assert flee((1, 1), (4, 5), 10) == (-6, -8)
    assert seek((1, 1), (1, 1), 10) == (0, 0)


def test_arrive_slows_only_inside_its_radius():
    assert arrive((0, 0), (200, 0), 4, slowing_radius=50) == approx((4, 0))
    assert arrive((0, 0), (25, 0), 4, slowing_radius=50) == approx((2, 0))


@given(st.floats(-500, 500))
def test_spring_is_arrive_along_one_axis(target):
    assert spring(0, target, 4 / 50, 4) == approx(arrive((0, 0), (target, 0), 4, 50)[0])


def test_separation_pushes_harder_when_nearer_and_ignores_the_distant():
    pushes = [separation((0, 0), [(gap, 0)], radius=20, speed=4)[0] for gap in (5, 15, 25)]
    assert pushes == [-3, -1, 0]
    assert separation((0, 0), [(5, 0), (-5, 0)], 20, 4) == (0, 0)
    assert separation((0, 0), [(5, 0)] * 9, 20, 4) == (-4, 0)


@given(vectors, vectors, st.floats(0.01, 50))
def test_steering_closes_on_the_wanted_velocity_by_at_most_the_force(velocity, wanted, force):
    turned = steer(velocity, wanted, force)
    assert distance(velocity, turned) <= force + 1e-9
    assert distance(turned, wanted) == approx(max(0, distance(velocity, wanted) - force), abs=1e-9)


@given(vectors)
def test_arriving_under_a_capped_force_comes_to_rest_on_the_target(target):
    position, velocity = (0, 0), (0, -4)
    for _ in range(500):
        velocity = steer(velocity, arrive(position, target, 4, 50), 0.4)
        position = position[0] + velocity[0], position[1] + velocity[1]
    assert (*position, *velocity) == approx((*target, 0, 0), abs=0.01)
