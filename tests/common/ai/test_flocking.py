from common.ai.flocking import Boid, Urges, flock, pulls

ME, FAR_WEST = Boid((0.0, 0.0), (0.0, 0.0)), (-1000.0, 0.0)
BELOW_AND_RISING = [Boid((0.0, 10.0), (0.0, -1.0))]


def wanted(others, separation=0.0, alignment=0.0, cohesion=0.0):
    return flock(ME, others, FAR_WEST, Urges(separation, alignment, cohesion), speed=2.0, elbow_room=20.0)


def test_alone_a_boid_flies_straight_at_the_goal():
    assert wanted([], 1, 1, 1) == (-2.0, 0.0)


def test_each_urge_pulls_its_own_way():
    assert wanted(BELOW_AND_RISING, separation=1)[1] < 0
    assert wanted(BELOW_AND_RISING, alignment=1)[1] < 0
    assert wanted(BELOW_AND_RISING, cohesion=1)[1] > 0


def test_a_weight_multiplies_its_urge():
    found = pulls(ME, BELOW_AND_RISING, FAR_WEST, Urges(3, 2, 0.5), speed=2.0, elbow_room=20.0)
    assert found == {"goal": (-2, 0), "separation": (0, -3), "alignment": (0, -2), "cohesion": (0, 1)}
