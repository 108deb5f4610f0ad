import json

from common.sim.games import find_game
from tests.conformance.suite import every_game


@every_game
def test_it_lists_brains_levels_and_rules_that_can_be_typed_back(glassbox, name):
    game, shown = find_game(name), glassbox("info", name)[1]
    facts = json.loads(glassbox("info", name, "--json")[1])
    assert all(word in shown for word in (*game.brains, *game.levels, *facts["rules"]))
    typed = [f"--rule={rule}={about['value']}" for rule, about in facts["rules"].items()]
    assert json.loads(glassbox("info", name, "--json", *typed)[1]) == facts


def test_a_level_is_described(glassbox):
    facts = json.loads(glassbox("info", "turtle", "--level", 3, "--json")[1])
    assert f"Eggs: {facts['eggs']}" in glassbox("info", "turtle", "--level", 3)[1]


def test_castle_sieges_waves(glassbox):
    waves = json.loads(glassbox("info", "castle", "--level", 1, "--json")[1])["waves"]
    assert (waves[0]["counts"]["goblin"], waves[0]["interval"], waves[-1]["boss"]) == (3, 55.5, True)
    assert "55.5" in glassbox("info", "castle", "--level", 1)[1]


def test_a_rule_shows_its_value_in_force(glassbox):
    facts = json.loads(glassbox("info", "pong", "--rule", "points=3", "--json")[1])
    assert facts["rules"]["points"]["value"] == 3
    assert glassbox("info", "pong", "--level", 11)[0] == 2


def test_the_api_lists_the_view_the_commands_and_the_helpers(glassbox):
    code, out, _ = glassbox("info", "pong", "--api")
    assert code == 0
    assert all(
        text in out for text in ("approaching: bool", "from pong.state import", "Aim(y, effort=1.0", "say(")
    )
    sections = json.loads(glassbox("info", "castle", "--api", "--json")[1])["api"]
    names = {section["name"]: [entry["name"] for entry in section["entries"]] for section in sections}
    assert (
        "enemies" in names["View"] and "Build" in names["Commands"] and "choose" in names["common.ai.scoring"]
    )
