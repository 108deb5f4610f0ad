import pytest

from common.ai.ladder import first_that_applies
from common.sim.why import Why


def test_the_first_answer_wins_even_if_falsy_and_the_rest_never_run():
    why = Why(0)
    assert first_that_applies({"flee": lambda: None, "eat": lambda: 0, "sleep": pytest.fail}, why) == 0
    assert (why.states, why.state) == (("flee", "eat", "sleep"), "eat")


def test_none_may_apply():
    why = Why(0)
    assert first_that_applies({"flee": lambda: None}, why) is None
    assert why.state == ""


def test_the_record_says_why_the_rungs_above_did_not_apply():
    why = Why(0)
    first_that_applies({"flee": lambda: why.pass_over("flee", "no fox is near"), "eat": lambda: None}, why)
    assert why.state_reason == "no fox is near, “eat” does not apply"
