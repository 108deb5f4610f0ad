import pytest
from msgspec import structs

from common.ai.scoring import RECORDED_OPTIONS, choose
from common.sim.dice import Dice
from common.sim.why import UNWATCHED, Option, Why

FRUIT = {
    "apple": {"taste": 5.0, "price": -1.0},
    "mango": {"taste": 9.0, "price": -6.0},
    "pear": {"taste": 3.0, "price": 0.5},
}


def test_the_highest_sum_wins_not_the_highest_term():
    assert choose(FRUIT, FRUIT.get) == "apple"


def test_no_options_gives_none():
    assert choose([], FRUIT.get) is None


def test_the_first_wins_a_tie_and_the_record_agrees():
    why = Why(0)
    assert choose("bac", lambda letter: {"flat": 1.0}, why=why) == "b" == why.options[0].label


def test_the_record_holds_the_real_terms_best_first():
    why = Why(0)
    choose(FRUIT, FRUIT.get, why=why, label=str.upper, at=lambda name: (len(name), 0))
    assert [(option.label, option.score) for option in why.options] == [
        ("APPLE", 4.0),
        ("PEAR", 3.5),
        ("MANGO", 3.0),
    ]
    assert (why.options[1].terms, why.options[1].at) == (FRUIT["pear"], (4, 0))


def test_a_long_list_records_only_the_best():
    why = Why(0)
    choose(range(50), lambda number: {"size": number}, why=why)
    assert [option.score for option in why.options] == list(range(49, 49 - RECORDED_OPTIONS, -1))


def test_noise_is_drawn_once_for_each_option_watched_or_not():
    why, watched, unwatched, plain = Why(0), Dice(7), Dice(7), Dice(7)
    chosen = choose(FRUIT, FRUIT.get, noise=4, dice=watched, why=why)
    assert chosen == choose(FRUIT, FRUIT.get, noise=4, dice=unwatched)
    assert {option.label: option.noise for option in why.options} == {n: 4 * plain.random() for n in FRUIT}
    assert watched == unwatched == plain


def test_noise_upsets_only_gaps_smaller_than_itself():
    dice = Dice(1)
    assert {choose(FRUIT, FRUIT.get, noise=0.9, dice=dice) for _ in range(200)} == {"apple", "pear"}


def test_noise_without_dice_says_what_to_pass():
    with pytest.raises(ValueError, match=r"dice=self\.dice"):
        choose(FRUIT, FRUIT.get, noise=1)


def because(scores, **more):
    why = Why(0)
    choose(scores, scores.get, why=why, **more)
    return why.decided_by, why.because


def test_the_reason_is_the_term_that_gained_most_not_the_largest_term():
    scores = {"egg": {"value": 50, "risk": -2}, "berry": {"value": 51, "risk": -30}}
    assert because(scores) == ("risk", "it beats “berry” on risk (−2 against −30)")


def test_close_figures_get_the_decimals_that_tell_them_apart():
    assert because({"a": {"size": 20.04}, "b": {"size": 20.01}})[1].endswith("(20.04 against 20.01)")


def test_a_tie_and_a_lone_option_say_so():
    assert because({"left": {"fire": -3}, "right": {"fire": -3}})[0] == "tie"
    assert because({"left": {"fire": -3}}) == ("", "it is the only option")


def test_noise_is_named_whenever_the_best_option_without_it_lost():
    scores = {str(number): {"size": number} for number in range(40)}
    for seed in range(50):
        why = Why(0)
        chosen = choose(scores, scores.get, noise=200, dice=Dice(seed), why=why)
        assert why.decided_by == ("size" if chosen == "39" else "noise")
        assert chosen == "39" or why.options[why.rival].label == "39"


def test_an_unwatched_why_is_false_and_keeps_nothing():
    UNWATCHED.say("lost")
    UNWATCHED.note("lost", 1)
    UNWATCHED.about(1, "orc").ring("lost", (0, 0), 1)
    UNWATCHED.rank([Option("lost", 1)], {"lost": "lost"})
    assert not UNWATCHED and structs.asdict(UNWATCHED) == structs.asdict(Why(0))
    assert (UNWATCHED.sentence, UNWATCHED.facts, UNWATCHED.marks) == ("", {}, [])
