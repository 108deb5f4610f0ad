from common.ai.state_machine import StateMachine, Transition
from common.sim.why import Why

MOODS = StateMachine(
    Transition("fleeing", when=lambda health: health < 20),
    Transition("careful", when=lambda health: health < 60),
    otherwise="bold",
)
THERMOSTAT = StateMachine(
    Transition("heating", when=lambda degrees: degrees < 18, only_from=("off",)),
    Transition("off", when=lambda degrees: degrees > 22, only_from=("heating",)),
)


def test_the_first_transition_that_applies_wins():
    assert [MOODS.next("bold", health) for health in (10, 40, 90)] == ["fleeing", "careful", "bold"]


def test_with_no_otherwise_it_stays_where_it_is():
    assert [THERMOSTAT.next(state, 20) for state in ("off", "heating")] == ["off", "heating"]


def test_a_transition_applies_only_from_its_own_states():
    assert [THERMOSTAT.next(state, 10) for state in ("off", "broken")] == ["heating", "broken"]


def test_the_record_names_every_state_and_the_move():
    why = Why(0)
    MOODS.next("careful", 5, why)
    assert (why.states, why.previous_state, why.state) == (
        ("fleeing", "careful", "bold"),
        "careful",
        "fleeing",
    )


def test_the_record_gives_the_reason_of_the_transition_that_applied():
    machine = StateMachine(
        Transition("fleeing", when=lambda health: health < 20, reason=lambda health: f"{health} is under 20"),
        otherwise="bold",
        otherwise_reason=lambda health: f"{health} is plenty",
    )
    low, high = Why(0), Why(0)
    machine.next("bold", 5, low)
    machine.next("bold", 50, high)
    assert (low.state_reason, low.passed_over) == ("5 is under 20", {})
    assert (high.state_reason, high.passed_over) == ("50 is plenty", {"fleeing": ""})
