"""A game may have a plain match beside its levels, and a level may bring its own cast and rules."""

import pytest
from msgspec import structs

from common.errors import InputError
from common.files.saves import Choices, GameProgress
from common.sim.config.param_book import shipped_book
from common.sim.config.players import fill_seats, parse_player, resolve
from common.sim.config.setups import make_setup
from common.sim.game import PLAIN, Character
from common.sim.games import find_game
from common.ui.play.launch import chosen_players, chosen_setup
from common.ui.session.lineup import Lineup, names_of

CAST = [Character("strategist", "Ours"), Character("greedy", "Grab"), Character("tactician", "Feint")]
GAME = structs.replace(
    find_game("galactic_conquest"),
    levels=("Duel", "Three ways"),
    map_of=str,
    rules_of=lambda level: {"rounds": 10 * level},
    cast_of=lambda setup: CAST[: setup.level + 1],
)


def test_with_no_level_it_is_the_plain_match():
    setup = make_setup(GAME, 1, seats=4)
    assert (setup.level, setup.seats, setup.map, setup.options) == (PLAIN, 4, "", GAME.options())
    assert GAME.may_swap_seats(setup)
    assert make_setup(find_game("turtle_race"), 1).level == 1
    with pytest.raises(InputError, match="no level 0"):
        make_setup(find_game("turtle_race"), 1, level=0)


def test_a_level_has_its_own_rules_under_the_users():
    assert make_setup(GAME, 1, level=2).options.rounds == 20
    assert make_setup(GAME, 1, level=2, rules={"rounds": 7}).options.rounds == 7


def test_a_level_seats_its_cast_at_the_difficulty_asked_for():
    setup = make_setup(GAME, 1, seats=2, level=2)
    assert fill_seats(["casual", "hard"], setup) == ["casual", "hard", "hard"]
    assert not GAME.may_swap_seats(setup)
    players = Lineup(GAME, setup, [parse_player("human"), parse_player("hard")]).players
    assert [player.label for player in players] == ["human", "greedy:hard", "tactician:hard"]
    assert names_of(GAME, setup, players) == ["You", "Grab", "Feint"]
    with pytest.raises(InputError, match="takes 2 players, not 3"):
        make_setup(GAME, 1, seats=3, level=1)


def test_what_was_chosen_for_the_plain_match_does_not_follow_into_a_level():
    progress = GameProgress()
    choices = Choices(["human", "skirmisher:easy", "hard", "hard"], level=1, rules={"rounds": 7})
    setup = chosen_setup(GAME, progress, choices, seed=1)
    assert (chosen_players(GAME, progress, choices, setup), setup.options.rounds) == (["human", "easy"], 10)


def test_retuning_an_opponent_leaves_the_stand_ins_as_they_are():
    game = find_game("pong")
    book, setup = shipped_book(game), make_setup(game, 1)
    book["predictor"]["hard"]["error"] = 1.0
    assert resolve(parse_player("casual"), game, 0, setup, book).params["error"] == 80
