from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from common.errors import InputError
from common.sim.config.players import PlayerSpec, parse_player
from common.sim.dice import Dice
from common.sim.games import find_game
from tests.support import advance, new_match


@pytest.mark.parametrize(
    ("typed", "spec"),
    [
        ("Hard", PlayerSpec("", "hard")),
        ("predictor", PlayerSpec("predictor", "medium")),
        (" Predictor:EASY , sight=60", PlayerSpec("predictor", "easy", {"sight": "60"})),
        (r"C:\My, files\Al.py:hard", PlayerSpec(r"C:\My, files\Al.py", "hard")),
        ("=2+3.py", PlayerSpec("=2+3.py")),
        ("mine.toml,error=1,spring=0.5", PlayerSpec("mine.toml", "medium", {"error": "1", "spring": "0.5"})),
    ],
)
def test_players_as_typed(typed, spec):
    assert parse_player(typed) == spec


@pytest.mark.parametrize(
    ("arguments", "advice"),
    [
        (["pong", "hrad"], "Did you mean 'hard'?"),
        (["pong", "follower:brutal"], "Choose from: easy, medium, hard"),
        (["pong", "hard,spring=0,5"], "Did you mean 0.5?"),
        (["pong", "hard,spring"], "NAME=VALUE"),
        (["pong", "casual:hard"], "takes no difficulty"),
        (["pong", "missing.toml"], "Cannot read missing.toml"),
        (["pong", "easy", "easy", "easy"], "takes 2 players"),
        (["pong", "--level", "11"], "has levels 1 to 10"),
        (["pong", "--seed", "-1"], "a seed is a whole number"),
        (["pong", "--rule", "pionts=3"], "Did you mean 'points'?"),
        (["pong", "--rule", "points=0"], "nearest allowed is 1"),
        (["pong", "--nonsense"], "glassbox play --help"),
        (["pnog"], "Did you mean 'pong'?"),
        (["\x1b[2J"], "no game '\ufffd[2J'"),
    ],
)
def test_bad_input_gets_one_message_and_exit_code_2(glassbox, arguments, advice):
    code, out, err = glassbox("play", *arguments)
    assert (code, out, err.count("\n")) == (2, "", 1)
    assert advice in err


@pytest.mark.parametrize("typed", ["turtle_race", "Turtle-Race", "turtle", "T"])
def test_a_game_is_found_by_any_unique_prefix(typed):
    assert find_game(typed).name == "turtle_race"


@given(
    st.lists(
        st.sampled_from(
            ["hard", "follower", "casual", "sight", ":", ",", "=", "60", " ", "-", "\n", "\0", "nan"]
        )
    )
)
def test_any_player_text_is_taken_or_clearly_refused(parts):
    try:
        assert new_match("pong", "easy", "".join(parts)).seats[1].player.params
    except InputError as error:
        assert str(error).endswith((".", "?"))


def test_dice_are_the_same_everywhere_and_fair():
    assert Dice(0).random() == (0xE220A8397B1DCDAF >> 11) / 2**53  # SplitMix64's published first output
    dice = Dice.stream(1, "test")
    rolls = [dice.roll(3) for _ in range(6000)]
    assert all(1880 < rolls.count(side) < 2120 for side in (1, 2, 3))
    assert sorted(dice.shuffled(range(20))) == list(range(20)) != dice.shuffled(range(20))


def test_the_gap_between_decisions_covers_reaction_to_reaction_plus_jitter():
    match = new_match("pong", "human", "hard,reaction=10,reaction_jitter=4", record=True)
    advance(match, 1000)
    ticks = [decision.tick for decision in match.replay.decisions]
    assert {later - earlier for earlier, later in pairwise(ticks)} == {10, 11, 12, 13}


@pytest.mark.parametrize(("who", "late", "gap"), [("novice", 24, 20), ("casual", 15, 15), ("expert", 10, 10)])
def test_a_stand_in_acts_late_and_no_faster_than_a_person(who, late, gap):
    match = new_match("pong", who, "human", record=True)
    advance(match, 300)
    assert [order.tick for order in match.replay.log] == list(range(late, 300, gap))
