"""A breach says what broke through, where, and why."""

import pytest

from castle_siege.commands import Build
from castle_siege.enemy_types import ENEMY_TYPES
from common import api
from tests.castle_siege.field_kit import STRAIGHT_ROAD
from tests.support import advance, new_match


@pytest.mark.parametrize(
    ("enemy", "tower", "kind", "words"),
    [
        (
            "orc",
            ("archer", (29, 0)),
            "out of reach",
            "An orc reached the gate with 100% of its health: no tower",
        ),
        ("bat", ("cannon", (5, 5)), "flew over", "A bat reached the gate"),
        ("troll", ("archer", (5, 5)), "wrong towers", "70% of the towers' damage there, so build ballistas"),
        ("goblin", ("archer", (5, 5)), "too little fire", "on the way it lost only"),
        ("catapult", ("archer", (5, 5)), "out of reach", "A catapult bombarded the gate"),
    ],
)
def test_the_first_breach_names_its_cause(enemy, tower, kind, words):
    cause = first_breach(enemy, tower, start_gold=0.4)
    assert (cause.seat, cause.kind) == (0, kind)
    assert words in cause.sentence and "unspent" not in cause.sentence


def test_gold_that_would_have_bought_more_fire_is_named():
    cause = first_breach("goblin", ("archer", (5, 5)), start_gold=2)
    assert cause.kind == "unspent gold" and cause.sentence.endswith("gold lay unspent.")


def first_breach(enemy, tower, start_gold):
    only_it = {f"enemies.{name}.from_level": 1 if name == enemy else 99 for name in ENEMY_TYPES}
    quick = {f"enemies.{enemy}.speed": 1.2, f"enemies.{enemy}.hp": 5000, "first_rest": 1, "hero.reach": 10}
    match = new_match(
        "castle_siege",
        "human",
        "hard",
        level=3,
        rules=STRAIGHT_ROAD | only_it | quick | {"hero.damage": 0, "start_gold": start_gold},
        record=True,
    )
    match.send(0, Build(*tower))
    advance(match, 1100)
    return next(mishap.cause for mishap in api.mishaps(match.replay) if mishap.event.kind == "breach")
