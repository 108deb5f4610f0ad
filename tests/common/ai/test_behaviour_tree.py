import pytest

from common.ai.behaviour_tree import Action, Condition, Selector, Sequence, run_tree
from common.sim.why import Why

GUARD = Selector(
    "Guard",
    Sequence("Flee", Condition("hurt", lambda me: me["hurt"]), Action("run", lambda me: me["way out"])),
    Action("patrol", lambda me: "patrol"),
)


@pytest.mark.parametrize(
    ("hurt", "way_out", "action", "results"),
    [
        (True, "north", "north", [True, True, True, True, None]),
        (True, None, "patrol", [True, False, True, False, True]),
        (False, "north", "patrol", [True, False, False, None, True]),
    ],
)
def test_the_first_branch_that_succeeds_acts_and_the_rest_are_not_asked(hurt, way_out, action, results):
    why = Why(0)
    assert run_tree(GUARD, {"hurt": hurt, "way out": way_out}, why) == action
    assert [line.succeeded for line in why.tree] == results
    assert [line.depth for line in why.tree] == [0, 1, 2, 2, 1]


def test_a_tree_in_which_every_branch_fails_does_nothing():
    assert run_tree(Selector("Idle", Condition("never", lambda me: False)), None) is None
