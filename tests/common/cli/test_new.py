import json

import pytest

from common.sim.config.param_book import shipped_book
from common.sim.config.players import parse_player, resolve
from common.sim.config.setups import make_setup
from common.sim.games import all_games
from common.sim.match import Match
from common.user_code.minds import load_brains
from tests.conformance.suite import first_case
from tests.support import advance

SEATS = [(game, seat) for game in all_games() for seat in range(1 if game.seats_alike else len(game.roles))]


@pytest.mark.parametrize(("game", "seat"), SEATS, ids=lambda value: getattr(value, "name", value))
def test_each_starter_plays_and_explains_itself(glassbox, tmp_path, request, game, seat):
    path = tmp_path / "new folder" / "mine.py"
    assert glassbox("new", game.name, path, "--seat", game.roles[seat].name)[0] == 0

    typed, case = [str(path), "easy"][:: -1 if seat else 1], first_case(game.name)
    rules = [f"--rule={name}={value}" for name, value in case.rules.items()]
    result = json.loads(glassbox("arena", game.name, *typed, "-n", 1, *rules, "--json")[1])
    assert result["errors"] == [None, None]

    specs, setup = list(map(parse_player, typed)), make_setup(game, 1)
    brains, book = load_brains(specs, game), shipped_book(game)
    for brain in brains.values():
        request.addfinalizer(brain.close)
    players = [resolve(spec, game, index, setup, book, brains) for index, spec in enumerate(specs)]
    match, sentences = Match(game, setup, players, brains, record=True), set()
    match.seats[seat].watched = True
    for _ in range(60):
        advance(match, 20)
        sentences.add(match.seats[seat].why and match.seats[seat].why.sentence)
    assert any(sentences)
    assert any(order.seat == seat for order in match.replay.log)


def test_it_never_overwrites(glassbox, tmp_path):
    (tmp_path / "mine.py").write_text("precious")
    code, _, error = glassbox("new", "pong", tmp_path / "mine.py")
    assert (code, "mine-2.py" in error, (tmp_path / "mine.py").read_text()) == (2, True, "precious")


def test_a_name_that_would_hide_a_module_is_told(glassbox, tmp_path):
    for name in ("pong.py", "random.py", "common.py"):
        code, _, message = glassbox("new", "pong", tmp_path / name)
        assert (code, f"Try my_{name}" in message) == (2, True)


def test_bad_input(glassbox, tmp_path):
    assert "ends in .py" in glassbox("new", "pong", tmp_path / "mine")[2]
    assert "no seat 'goalie'" in glassbox("new", "pong", tmp_path / "mine.py", "--seat", "goalie")[2]
    assert not list(tmp_path.glob("mine*"))
