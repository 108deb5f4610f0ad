"""Each starter does what its text says."""

import re
from importlib.resources import files

import pytest

from castle_siege.ai.maps import exposure
from castle_siege.commands import Build, MoveHero
from castle_siege.field import ROAD_ROW
from common import api
from galactic_conquest.combat import odds
from galactic_conquest.commands import Attack, Expand, Reinforce
from pong.state import HEIGHT
from turtle_race.state import Jump

ASSETS = files("assets")
FILES = [path for folder in ("templates", "lessons") for path in (ASSETS / folder).glob("*.py")]


def starter(name):
    return str(ASSETS / "templates" / f"{name}.py")


def decisions(game, name, seat=0, values="", **match):
    players = [starter(name) + values, "easy"][:: -1 if seat else 1]
    return api.explain(api.play(game, *players, seed=1, **match), seat, brain=starter(name))


@pytest.mark.parametrize("path", FILES, ids=lambda path: path.name)
def test_it_is_a_plain_function_that_an_editor_can_run(path):
    text = path.read_text("utf-8")
    assert re.search(r"\ndef decide\(\s*view: View,\s+why: Why", text)
    assert not re.search(r"^class |Annotated", text, re.MULTILINE)
    assert re.search(r"\n    (play|check)\(__file__, .*\)\n$", text)


def test_pong_leads_a_ball_that_comes_and_otherwise_waits():
    aims = {"leads": 0, "waits": 0}
    for decision in decisions("pong", "pong", values=",lead=7", rules={"points": 2}):
        ball, (aim,) = decision.view.ball, decision.commands
        coming = ball and ball.approaching
        assert aim.y == (ball.y + 7 * ball.vy if coming else HEIGHT / 2)
        aims["leads" if coming else "waits"] += 1
    assert all(aims.values())


def test_the_turtle_eats_and_jumps_the_rocks_ahead(tmp_path):
    match = {"level": 3, "rules": {"rocks": 3, "gulls": 0}}
    jumps = [
        (order.over, decision.view.y)
        for decision in decisions("turtle_race", "turtle_race", **match)
        for order in decision.commands
        if isinstance(order, Jump)
    ]
    assert jumps and all(rock < turtle for rock, turtle in jumps)

    grounded = tmp_path / "grounded.py"
    grounded.write_text((ASSETS / "templates/turtle_race.py").read_text("utf-8").replace("= 35", "= 0"))
    mine, other = api.arena("turtle", starter("turtle_race"), grounded, matches=4, jobs=1, **match).stats
    assert mine["eggs"] > 0 and mine["rock_hits"] < other["rock_hits"] / 2


def test_the_defender_lines_the_road_and_sends_its_hero():
    made = decisions("castle_siege", "castle_siege_defender", values=",column=12")
    orders = [(order, decision.view) for decision in made for order in decision.commands]
    builds = [order for order, _ in orders if isinstance(order, Build)]
    assert len(builds) > 2 and {build.kind for build in builds} == {"archer"}
    assert all(abs(build.cell[0] - 12) <= 3 and abs(build.cell[1] - ROAD_ROW) <= 3 for build in builds[:3])
    moves = [(order, view) for order, view in orders if isinstance(order, MoveHero)]
    assert moves and all(move.x == min(enemy.x for enemy in view.enemies) for move, view in moves)


def test_the_attacker_takes_the_safest_entry():
    mattered = False
    for decision in decisions("castle_siege", "castle_siege_attacker", 1, ",luck=0", level=5):
        view, (order,) = decision.view, decision.commands
        fire = {entry: exposure(view.castle.layout, entry, view.wave.speed) for entry in view.entries}
        assert fire[order.entry] == min(fire.values())
        mattered |= len(set(fire.values())) > 1
    assert mattered


def test_the_empire_expands_builds_and_attacks_only_with_good_odds():
    made = decisions("galactic", "galactic_conquest", rules={"pace": "turns", "rounds": 25})
    orders = [(order, decision.view) for decision in made for order in decision.commands]
    assert {type(order) for order, _ in orders} >= {Expand, Reinforce, Attack}
    assert all(odds(view.position, 0, order) >= 0.6 for order, view in orders if isinstance(order, Attack))
