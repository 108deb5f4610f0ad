from hypothesis import given
from hypothesis import strategies as st

from common.ai.clusters import k_means, middle
from common.ai.steering import distance
from common.sim.why import Why

points = st.lists(st.tuples(st.integers(0, 100), st.integers(0, 100)), max_size=25)


def test_it_finds_groups_that_are_plain_to_see():
    places = {"a": (0, 0), "x": (100, 0), "b": (0, 6), "y": (108, 0), "lone": (50, 90)}
    why = Why(0)
    clusters = k_means(list(places), 3, places.get, why=why)
    assert {c.centre: c.members for c in clusters} == {
        (0, 3): ["a", "b"],
        (104, 0): ["x", "y"],
        (50, 90): ["lone"],
    }
    assert [ring.radius for ring in why.marks] == [3, 4, 0]


@given(points, st.integers(1, 6))
def test_it_settles_with_each_point_in_the_one_nearest_group(items, k):
    clusters = k_means(items, k, lambda point: point, rounds=200)
    assert sorted(point for cluster in clusters for point in cluster.members) == sorted(items)
    assert len(clusters) <= min(k, len(set(items)))
    for cluster in clusters:
        assert cluster.centre == middle(cluster.members)
        for point in cluster.members:
            assert distance(point, cluster.centre) == min(distance(point, c.centre) for c in clusters)
