import pytest

from common.ai.influence import Source, flat, influence_map, inverse, linear, show_influence
from common.sim.why import Why


def along_a_line(sources, falloff):
    return influence_map(range(5), sources, lambda a, b: abs(a - b), falloff)


@pytest.mark.parametrize(
    ("falloff", "expected"),
    [(flat, [6, 6, 6, 0, 0]), (linear, [6, 3, 0, 0, 0]), (inverse, [6, 3, 2, 0, 0])],
)
def test_strength_falls_off_and_stops_at_its_reach(falloff, expected):
    assert list(along_a_line([Source(0, 6, 2)], falloff).values()) == expected


def test_equal_rivals_cancel_at_the_front_line_which_is_left_unmarked():
    influence, why = along_a_line([Source(0, 8, 4), Source(4, -8, 4)], linear), Why(0)
    assert list(influence.values()) == [8, 4, 0, -4, -8]
    show_influence(why, influence, lambda cell: (cell * 10, 0), 10, "hex")
    assert why.marks[0].cells == {(0, 0): 8, (10, 0): 4, (30, 0): -4, (40, 0): -8}


def test_a_source_with_no_reach_holds_only_its_own_cell():
    assert list(along_a_line([Source(1, 5, 0)], linear).values()) == [0, 5, 0, 0, 0]
