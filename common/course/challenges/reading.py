"""Reads a challenge's TOML file. Whatever is wrong with it is reported with its line."""

from functools import cache
from pathlib import Path
from typing import Annotated, Any

from msgspec import structs

from common.course.challenges.challenge import Challenge
from common.course.challenges.goal_reading import check_names, line_in, read_goals, seat_in
from common.course.challenges.shelf import SHIPPED
from common.errors import InputError, printable, unknown
from common.files.text import tidy_name
from common.files.toml_file import TomlFile
from common.sim.brain import params_of
from common.sim.config.checking import BadValueError, check_all, table_at
from common.sim.config.param_book import ParamBook, load_book
from common.sim.config.players import fill_seats, parse_player, resolve
from common.sim.config.setups import make_setup
from common.sim.config.tables import Table, faults_at, text_in, tidied
from common.sim.game import TICKS_PER_SECOND, AnyGame, Setup
from common.sim.games import find_game
from common.sim.match import Match
from common.sim.params import Field, Param, Params, declared
from common.sim.player import HUMAN, Player

MOST_UNLOCKED = 5
LONGEST = {"title": 40, "goal": 110, "story": 420, "hint": 420, "idea": 420}
"""In letters, which is what the screens have room for."""
NEEDED = {
    "game": '"pong"',
    "goal": '"Win the match."',
    "players": '["hard", "medium"]',
    "unlocked": '["reaction"]',
}


class Numbers(Params, frozen=True):
    seed: Annotated[int, Param("The scene's seed.", 0, 1_000_000_000)] = 1
    level: Annotated[int, Param("The level.", 0, 1000)] = 0
    seconds: Annotated[int, Param("When the scene ends, if the match has not.", 1, 600)] = 180
    par: Annotated[int, Param("The most changes that earn the second star.", 1, MOST_UNLOCKED)] = 1
    minutes: Annotated[int, Param("About how long it takes to solve.", 1, 120)] = 5


SETTINGS = (*LONGEST, *NEEDED, *declared(Numbers), "names", "tuned", "hide", "values", "rules", "goals")


def read_challenge(path: Path) -> Challenge:
    file = TomlFile(path)
    try:
        return _challenge(tidied(file.typed), path)
    except BadValueError as error:
        raise file.error_at(error.keys, str(error)) from None


@cache
def _book(game: str) -> ParamBook:
    """Challenges have their own copy of the AI's values, so that retuning a game spoils no puzzle."""
    pinned = SHIPPED / "values" / f"{game}.toml"
    return load_book(find_game(game), pinned)


def _challenge(top: Table, path: Path) -> Challenge:
    check_names(top, SETTINGS)
    for name, example in NEEDED.items():
        if not top.get(name):
            raise BadValueError(
                f"a challenge needs a line such as {name} = {example}, above any [table].", name
            )
    with faults_at("game"):
        game = find_game(text_in(top, "game"))
    given = check_all(declared(Numbers), {name: top[name] for name in declared(Numbers) if name in top})
    numbers = Numbers(**given)  # type: ignore[arg-type]
    typed = _words(top, "players")
    setup = _setup(game, top, numbers.seed, len(typed), numbers.level if "level" in top else None)
    with faults_at("players"):
        players = [_player(game, setup, seat, who) for seat, who in enumerate(fill_seats(typed, setup))]
    seat = seat_in(top, "tuned", len(players), usual=0)
    if players[seat].stand_in:
        raise BadValueError("a stand-in has no values to change. Let tuned name another player.", "players")
    fields = declared(params_of(game.brain(players[seat].brain)))
    values = check_all(fields, table_at(top.get("values", {}), "values"), "values")
    players[seat] = structs.replace(players[seat], params=players[seat].params | values)
    unlocked = _unlocked(top, fields)
    with faults_at("rules"):
        start = Match(game, setup, players)
    texts = {name: line_in(top, name, longest) for name, longest in LONGEST.items()}
    return Challenge(
        title=texts["title"] or printable(path.stem, LONGEST["title"]),
        story=texts["story"],
        goal=texts["goal"],
        hint=texts["hint"],
        idea=texts["idea"],
        game=game,
        setup=setup,
        ticks=numbers.seconds * TICKS_PER_SECOND,
        players=players,
        names=_names(top, len(players), seat),
        seat=seat,
        unlocked=unlocked,
        par=numbers.par,
        goals=read_goals(top.get("goals"), start, seat, unlocked),
        hidden_layers=_words(top, "hide") if "hide" in top else [],
    )


def _setup(game: AnyGame, top: Table, seed: int, seats: int, level: int | None) -> Setup[Any]:
    """Built up a step at a time, so that a fault is laid at the right line."""
    rules = table_at(top.get("rules", {}), "rules")
    with faults_at("level"):
        make_setup(game, seed, level=level)
    with faults_at("players"):
        make_setup(game, seed, seats, level)
    with faults_at("rules"):
        return make_setup(game, seed, seats, level, rules)


def _player(game: AnyGame, setup: Setup[Any], seat: int, typed: str) -> Player:
    spec = parse_player(typed)
    if spec.is_code or spec.is_param_file or spec.saved or spec.who == HUMAN:
        raise InputError(
            "a challenge's players are built in, so that the scene is the same on every computer. "
            'Write values after a name, as in "hard,reaction=30".'
        )
    return resolve(spec, game, seat, setup, _book(game.name))


def _unlocked(top: Table, fields: dict[str, Field]) -> dict[str, Field]:
    names = [tidy_name(name) for name in _words(top, "unlocked")]
    if len(names) > MOST_UNLOCKED:
        raise BadValueError(f"at most {MOST_UNLOCKED} parameters can be unlocked.", "unlocked")
    for name in names:
        if name not in fields:
            raise BadValueError(unknown("parameter", name, fields), "unlocked")
    return {name: fields[name] for name in names}


def _names(top: Table, seats: int, tuned: int) -> list[str]:
    if "names" not in top:
        rivals = ["Rival"] if seats == 2 else [f"Rival {number}" for number in range(1, seats)]
        return [*rivals[:tuned], "Yours", *rivals[tuned:]]
    names = _words(top, "names")
    if len(names) != seats:
        raise BadValueError(f"there are {seats} players, so it takes {seats} names.", "names")
    return [printable(name, 20) for name in names]


def _words(top: Table, name: str) -> list[str]:
    words = [top[name]] if isinstance(top[name], str) else top[name]
    if not (isinstance(words, list) and all(isinstance(word, str) for word in words)):
        raise BadValueError(f'{name} is a list of words in quotes, as in ["one", "two"].', name)
    return words
