"""Each rival's tell wins points, and the X-ray names it. tools/balance/pong.py measures the win rates."""

from collections import Counter
from functools import cache

import pytest
from msgspec import structs

from common.sim.explain.mishaps import mishaps_of
from common.sim.match import Match
from common.sim.player import Player
from tests.support import new_match
from tools.balance.pong import TELLS
from tools.recipes.pong.reader import Reader

PERSON = {"reaction": 15, "reaction_jitter": 0, "spring": 1.0, "boost": 1.0, "sight": 1120.0}
FAULTS = (
    "chased the ball",
    "supposed a straight ball",
    "was asleep",
    "overhit",
    "bet on a habit",
    "took pity",
    "was copying",
    "left it to the other",
    "ran out of budget",
    "was waiting",
)
every_tell = pytest.mark.parametrize(("level", "tell"), list(enumerate(TELLS, 1)), ids=TELLS)


@cache
def matches(level, tell, count, record=False):
    model = new_match("pong", "human", "hard", level=level)
    players = [Player("reader.py", params=PERSON | {"tell": tell}), model.seats[1].player]
    setups = [structs.replace(model.setup, seed=seed) for seed in range(count)]
    played = [Match(model.game, setup, players, {"reader.py": Reader}, record) for setup in setups]
    for match in played:
        match.play()
    return played


def miss_rate(level, tell):
    """The share of the balls sent to the rival that got past it."""
    states = [match.state for match in matches(level, tell, 12)]
    missed = sum(state.paddles[0].score for state in states)
    return missed / (missed + sum(state.paddles[1].returns for state in states))


@every_tell
def test_the_tell_makes_its_rival_miss_more(level, tell):
    assert miss_rate(level, tell) > 1.4 * miss_rate(level, "none")


@every_tell
def test_the_cause_of_its_lost_points_is_the_tell(level, tell):
    mishaps = [mishap for match in matches(level, tell, 3, True) for mishap in mishaps_of(match.replay)]
    kinds = Counter(mishap.cause.kind for mishap in mishaps if mishap.cause.seat == 1)
    assert kinds.most_common(1)[0][0] == FAULTS[level - 1], kinds
