"""The missions: each can be won, each goal ends its match, and a student can draw one."""

import json
from pathlib import Path

import pytest
from msgspec import convert

from common.sim.config.setups import make_setup
from common.sim.match import Match
from common.sim.player import Player
from common.sim.replays.playback import verify
from galactic_conquest import GAME, campaign
from galactic_conquest.campaign.commanders import COMMANDERS, PLAIN_COMMANDERS, Plan
from galactic_conquest.commands import Attack, Command, Expand
from tests.support import advance, new_match, player
from tools.galactic_puzzles import opening_of, orders_of, winning_orders

LEVELS = range(1, 16)
PUZZLES = [level for level in LEVELS if campaign.rules_of(level).get("pace") == "turns"]
WINS = Path(__file__).with_name("wins")
OWN = """
rounds = 2
round_seconds = 1
fog = false

[mission]
rivals = ["oyo"]
{more}
map = '''
{drawing}
'''
"""


@pytest.fixture
def own(tmp_path):
    """Writes a mission of one's own."""

    def write(drawing="HA3 s .B0 HB3", more=""):
        path = tmp_path / "mine.toml"
        path.write_text(OWN.format(drawing=drawing, more=more), encoding="utf-8")
        return path

    return write


def between_people(path):
    setup = make_setup(GAME, 1, rules_file=path)
    return Match(GAME, setup, [Player("human")] * setup.seats)


@pytest.mark.parametrize("level", LEVELS)
def test_each_mission_has_a_stored_win(level):
    """After changing a mission or a rule on purpose: python -m tools.galactic_wins LEVEL"""
    win = json.loads((WINS / f"{level:02}.json").read_text("utf-8"))
    players = [Player("recorded", params=limits) for limits in win["limits"]]
    if level in PUZZLES:
        players[0] = Player("human")
    match = Match(GAME, make_setup(GAME, win["seed"], level=level), players)
    for tick, seat, command in win["orders"]:
        advance(match, tick - match.tick)
        match.send(seat, convert(command, Command))
    outcome = match.play()
    assert (outcome.winner, outcome.stars[0] >= 1) == (0, True)


@pytest.mark.parametrize("level", PUZZLES)
def test_a_puzzle_is_won_by_force_and_by_few_first_orders(level):
    position = opening_of(make_setup(GAME, 0, level=level))
    assert 1 <= len(winning_orders(position)) <= len(orders_of(position, 0)) / 5


def test_the_campaign_has_every_goal_and_every_commander():
    missions = [campaign.mission_of(make_setup(GAME, 0, level=level)) for level in LEVELS]
    assert (len(GAME.levels), len(PUZZLES)) == (15, 3)
    assert {mission.goal for mission in missions} == {"conquer", "survive", "earn", "hold"}
    assert {name for mission in missions for name in mission.rivals} == set(COMMANDERS)
    assert set(PLAIN_COMMANDERS) == set(GAME.brains)
    assert all(set(commander.lines) == set(Plan.__args__) for commander in COMMANDERS.values())


def test_a_commander_plays_with_its_personality_at_every_difficulty():
    match = new_match(GAME.name, "human", "easy", level=9)
    for difficulty in ("easy", "hard"):
        oyo = player(match, 1, difficulty)
        assert (oyo.brain, oyo.params["personality"]) == ("tactician", "defensive")
    assert player(match, 1, "hard,personality=passive").params["personality"] == "passive"


@pytest.mark.parametrize("level", [1, 2, 3, 6, 9])
@pytest.mark.parametrize("seed", [1, 2, 3])
def test_doing_nothing_loses(level, seed):
    assert new_match(GAME.name, "human", "easy", level=level, seed=seed).play().winner == 1


@pytest.mark.parametrize(
    ("drawing", "more", "order", "winner", "stars"),
    [
        ("HA3 s .B0 HB3", "", None, 1, 0),
        ("HA3 .A40 HB3", "stars = [2, 1]", Attack(1, 2), 0, 3),
        ("HA3 s .B0 HB3", 'goal = "survive"\nstars = [8, 9]', None, 0, 1),
        ("HA3 s .B0 HB3", 'goal = "survive"\nstars = [8, 9]', Expand(1), 0, 2),
        ("HA3 s .B0 HB3", 'goal = "earn"\namount = 8', Expand(1), 0, 3),
        ("HA3 s .B0 HB3", 'goal = "earn"\namount = 9', Expand(1), 1, 0),
        ("HA3 s* .B0 HB3", 'goal = "hold"\namount = 2\nstars = [2, 1]', Expand(1), 0, 2),
        ("HA3 . sA9* .B0 HB3", 'goal = "hold"', None, 1, 0),
        ("HA3 . sA9* .B0 HB3", 'goal = "hold"', Expand(1), 0, 3),
        ("HA3 s sB0* HB3", 'goal = "hold"', Expand(1), 1, 0),
    ],
)
def test_each_goal_decides_its_match(own, drawing, more, order, winner, stars):
    match = between_people(own(drawing, more))
    if order:
        match.send(0, order)
    outcome = match.play()
    assert (outcome.winner, outcome.stars) == (winner, (stars, 0))


def test_a_mission_ends_when_the_players_hq_falls_though_two_rivals_stand(own):
    path = own("HB3 .B40 HA3 . HC3")
    path.write_text(path.read_text().replace('["oyo"]', '["oyo", "vex"]'))
    match = between_people(path)
    match.send(1, Attack(1, 2))
    match.step()
    assert (match.outcome.winner, match.outcome.reason) == (1, "Blue's HQ has fallen.")


def test_a_students_mission_plays_and_its_replay_needs_no_file(own, glassbox, tmp_path):
    path = own()
    assert (
        glassbox(
            "arena", "galactic", "casual", "medium", "--rules", path, "-n", 1, "--record", tmp_path / "out"
        )[0]
        == 0
    )
    path.unlink()
    (replay,) = (tmp_path / "out").iterdir()
    assert glassbox("replay", replay, "--verify")[0] == 0
    assert "tactician" in glassbox("replay", replay, "--json")[1]


def test_a_missions_replay_outlasts_a_change_to_the_campaign(monkeypatch):
    match = new_match(GAME.name, "casual", "easy", level=1, record=True)
    match.play()
    monkeypatch.setattr(campaign, "_file", None)
    assert verify(match.replay) is None


@pytest.mark.parametrize(
    ("drawing", "more", "cause"),
    [
        ("HA3 x HB3", "", "row 1 of the map has 'x'"),
        ("HA3 .A100 HB3", "", "a fleet of up to 99"),
        ("HA3 . .B3", "", "one HQ for each empire"),
        ("HA3 .C1 HB3", "", "one HQ for each empire"),
        ("HA3 H HB3", "", "one HQ for each empire"),
        ("", "", "one HQ for each empire"),
        ("HA3 # HB3", "", "black holes wall off A3"),
        ("HA3 " + ". " * 20 + "HB3", "", "at most 11 rows of 14"),
        ("HA3 HC3 HB3", "", "`rivals` must name 2"),
        ("HA3 s HB3", 'goal = "hold"', "one hex marked *"),
        ("HA3 s HB3", 'goal = "dance"', "dance"),
        ("HA3 s HB3", "energy = [1]", "must have 2 numbers"),
        ("HA3 s HB3", "colour = 3", "colour"),
        ("HA3 s HB3", 'goal = "win"', '"conquer", "survive", "earn" or "hold"'),
        ("HA3 s HB3", "stars = 3", "such as [30, 20]"),
        ("HA3 s HB3", "rounds = 3", "goes above the line [mission]"),
    ],
)
def test_a_mistake_in_a_mission_is_named(own, glassbox, drawing, more, cause):
    code, _, error = glassbox("info", "galactic", "--rules", own(drawing, more))
    assert (code, "mine.toml, line" in error, cause in error) == (2, True, True), error
