import json

import pytest
import tomlkit

from common import api
from common.lab.experiment import Experiment
from common.sim.config import param_book
from common.sim.games import find_game
from tests.common.lab.brains import SHORT

NAMES = ("reaction", "reaction_jitter", "spring", "boost", "sight", "error", "drift")
VALUES = {
    "easy": (14, 10, 0.02, 3, 600, 40, 0.5),
    "medium": (8, 6, 0.05, 3, 800, 25, 0.5),
    "hard": (5, 3, 0.12, 3, 1120, 10, 0.5),
}
PINNED = tomlkit.dumps(
    {"follower": {level: dict(zip(NAMES, row, strict=True)) for level, row in VALUES.items()}}
)


@pytest.fixture
def tune(glassbox, home, tmp_path, monkeypatch):
    pong, shipped = find_game("pong"), home / "ai.toml"
    home.mkdir()
    shipped.write_text(PINNED)
    shipped.write_text(tomlkit.dumps(param_book.load_book(pong, shipped)))
    usual = param_book.shipped_path
    monkeypatch.setattr(param_book, "shipped_path", lambda game: shipped if game is pong else usual(game))
    monkeypatch.chdir(tmp_path)
    return lambda *arguments: glassbox("tune", "pong", *arguments, *SHORT, "-j", 1)


def test_the_file_plays_as_it_is_and_wins_about_the_share_on_other_seeds(tune):
    result = json.loads(tune("--vs", "medium", "--win-rate", "35%", "-n", 400, "--json")[1])
    assert result["out"] == "mine.toml"
    assert 0.02 < result["values"]["spring"] < 0.12
    rules = {"points": 2, "speed_up": 1.3}
    assert api.play("pong", "mine.toml", "medium", rules=rules).players[0].params == result["values"]
    tally = api.arena("pong", "mine.toml", "medium", matches=400, seed=100_000, rules=rules, jobs=1)
    assert tally.win_rate[0] == pytest.approx(0.35, abs=0.1)  # three standard errors of the two samples


def test_no_seed_is_used_twice(tune, monkeypatch):
    played, play = [], Experiment.play
    monkeypatch.setattr(
        Experiment, "play", lambda self, fixtures: played.extend(fixtures) or play(self, fixtures)
    )
    tune("--vs", "medium", "--win-rate", 0.5, "-n", 40)
    assert len({(fixture.setup.seed, fixture.shift) for fixture in played}) == len(played) > 80


def test_a_share_out_of_reach_is_said_and_writes_nothing(tune, tmp_path):
    code, _, error = tune("--vs", "random,spring=0.005", "--win-rate", 0.05, "-n", 40)
    assert (code, "5% is out of reach: the nearest is" in error) == (1, True)
    assert not (tmp_path / "mine.toml").exists()


def test_the_default_file_is_never_replaced(tune, tmp_path):
    (tmp_path / "mine.toml").write_text("# precious")
    tune("--vs", "medium", "--win-rate", 0.5, "-n", 40)
    assert (tmp_path / "mine.toml").read_text() == "# precious"
    assert (tmp_path / "mine-2.toml").exists()


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["40"], "0.4 or 40%"),
        (["nan"], "0.4 or 40%"),
        (["0,4"], "0.4"),
        (["0.4", "--out", "mine.py"], ".toml"),
    ],
)
def test_bad_input(tune, arguments, cause):
    code, _, error = tune("--vs", "casual", "--win-rate", *arguments)
    assert (code, cause in error) == (2, True)


OWN = """\
from pong.state import Aim
def decide(view, slip=0.0, effort=3):
    return Aim(view.ball.y + slip, effort) if view.ball else None
"""


@pytest.mark.parametrize("ranges", [[], ["slip=0:90"]])
def test_a_users_brain_is_tuned_into_a_player_that_can_be_typed(tune, tmp_path, ranges):
    (tmp_path / "own.py").write_text(OWN)
    out = tune("own.py:hard,effort=2", *ranges, "--vs", "medium", "--win-rate", 0.35, "-n", 100, "--json")[1]
    result = json.loads(out)
    values = result["values"]
    assert 0 < result["blend"] < 1 and result["win_rate"] == pytest.approx(0.35, abs=0.15)
    assert (values["effort"], values["slip"] > 0, values["spring"] == 0.12) == (2, bool(ranges), bool(ranges))
    assert api.play("pong", result["player"], "easy", rules={"points": 1}).players[0].params == values
    assert result["out"] is None and not list(tmp_path.glob("*.toml"))


@pytest.mark.parametrize(
    ("arguments", "says"),
    [
        (["own.py", "--out", "x.toml"], "Leave out --out"),
        (["own.py", "slip=3"], "NAME=LOW:HIGH"),
        (["own.py", "slop=0:3"], "slip"),
        (["hard"], "no .py file"),
        (["broken.py"], "your brain forfeited"),
    ],
)
def test_bad_input_about_a_users_brain(tune, tmp_path, arguments, says):
    (tmp_path / "own.py").write_text(OWN)
    (tmp_path / "broken.py").write_text("def decide(view): 1 / 0")
    code, _, error = tune(*arguments, "--vs", "easy", "--win-rate", 0.5)
    assert code == 2 and says in error
