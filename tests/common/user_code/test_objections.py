import shutil
from contextlib import closing
from importlib.resources import files

import pytest

from common.errors import BrainError
from common.sim.config.param_book import shipped_book
from common.sim.config.players import parse_player, resolve
from common.sim.config.setups import make_setup
from common.sim.games import find_game
from common.sim.match import Match
from common.user_code.minds import load_brains

BRAIN = """\
from common.sim.brain import Brain
from {game}.commands import *

class Mine(Brain):
    def decide(self, view, why):
        why.say("My plan.") if why else None
        return [{commands}]
"""


def match_with(game, path, seat):
    game = find_game(game)
    specs = [parse_player(str(path) if each == seat else "easy") for each in (0, 1)]
    setup, brains, book = make_setup(game, 1), load_brains(specs, game), shipped_book(game)
    players = [resolve(spec, game, each, setup, book, brains) for each, spec in enumerate(specs)]
    return Match(game, setup, players, brains)


def first_reason(tmp_path, game, seat, commands):
    path = tmp_path / "mine.py"
    path.write_text(BRAIN.format(game=game, commands=commands))
    match = match_with(game, path, seat)
    match.seats[seat].watched = True
    with closing(match.seats[seat].proxy):
        while not match.seats[seat].why:
            match.step()
    return match.seats[seat].why.sentence


@pytest.mark.parametrize(
    ("game", "seat", "commands", "cause"),
    [
        ("castle_siege", 0, "Enter(3)", "is the defender, who takes: Build, Upgrade"),
        ("castle_siege", 1, "Repair()", "is the attacker, who takes: Enter, Raid, Task."),
        ("castle_siege", 1, "Enter(7)", "The open entries"),
        ("castle_siege", 0, "Repair(), Build('archer', (400, 200))", "to (31, 12)"),
        ("galactic_conquest", 0, "Expand(-1)", "numbered 0 to 94"),
        ("galactic_conquest", 1, "Attack(99, view.hq)", "numbered 0 to 94"),
        ("galactic_conquest", 0, "Undo()", "Only a person"),
    ],
)
def test_a_command_that_can_never_be_obeyed_names_file_and_line(tmp_path, game, seat, commands, cause):
    with pytest.raises(BrainError, match=r"mine\.py, line 7: .* is an illegal command") as failure:
        first_reason(tmp_path, game, seat, commands)
    assert cause in str(failure.value)
    assert failure.value.seat == seat


@pytest.mark.parametrize(
    ("game", "seat", "commands", "refusal"),
    [
        ("castle_siege", 0, "Repair()", "Repair is refused: The wall is whole. "),
        ("castle_siege", 0, "Build('storm', (9, 3))", "Build is refused: Unlocks on level 25. "),
        ("castle_siege", 0, "Sell((9, 3))", "Sell is refused: Nothing stands here. "),
        ("castle_siege", 1, "Raid(55, 'storm')", "Raid is refused: No raider has the id 55. "),
        ("castle_siege", 0, "Build('archer', (9, 3)), Upgrade((9, 3))", ""),
        ("galactic_conquest", 0, "Expand(view.hq)", "Expand is refused: That hex is already yours. "),
        ("castle_siege", 0, "setattr(view.castle, 'gold', 0) or Build('archer', (9, 3))", ""),
        ("galactic_conquest", 0, "Reinforce(view.hq)", ""),
    ],
)
def test_the_xray_says_why_a_command_is_refused_just_now(tmp_path, game, seat, commands, refusal):
    assert first_reason(tmp_path, game, seat, commands) == refusal + "My plan."


@pytest.mark.parametrize(
    ("game", "seat", "brain"),
    [("castle_siege", 0, "keeper"), ("castle_siege", 1, "warlord"), ("galactic_conquest", 0, "tactician")],
)
def test_a_copy_of_a_built_in_brain_sends_nothing_illegal(tmp_path, game, seat, brain):
    path = shutil.copy(files(game) / "ai" / f"{brain}.py", tmp_path)
    match = match_with(game, path, seat)
    with closing(match.seats[seat].proxy):
        assert match.play().reason
