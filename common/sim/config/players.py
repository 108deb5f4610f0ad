"""Who sits in a seat: from what the user types, `WHO[:DIFFICULTY][,NAME=VALUE...]`, to every value."""

import re
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from msgspec import Struct, structs

from common.errors import InputError, printable, unknown
from common.files.home import expand_home
from common.sim.brain import AnyBrain, params_of
from common.sim.config.checking import check_all
from common.sim.config.param_book import ParamBook, load_book, read_book, stand_in_values, values_in
from common.sim.game import AnyGame, Role, Setup
from common.sim.params import Field, Value, Values, declared
from common.sim.player import DIFFICULTIES, HUMAN, Difficulty, Player
from common.sim.stand_ins import SKILLS

MAX_TYPED = 4000
SAVED = "saved"
FILE_PLAYER = re.compile(r"(.*?\.(?:py|toml))(?::(\w*))?\s*(?:,(.*))?", re.IGNORECASE | re.DOTALL)
NAMED_PLAYER = re.compile(r"([^:,]*)(?::([^,]*))?(?:,(.*))?", re.DOTALL)


class PlayerSpec(Struct, frozen=True):
    """A player as asked for. `who` is "human", a stand-in, a brain, a file, or "" for the default brain."""

    who: str = ""
    difficulty: Difficulty = "medium"
    overrides: dict[str, Value] = {}
    saved: bool = False
    """Asks for the user's saved values, also where the shipped ones are the rule."""

    @property
    def is_code(self) -> bool:
        return self.who.lower().endswith(".py")

    @property
    def is_param_file(self) -> bool:
        return self.who.lower().endswith(".toml")

    @property
    def has_difficulty(self) -> bool:
        return self.who != HUMAN and self.who not in SKILLS


def parse_player(typed: str) -> PlayerSpec:
    if len(typed) > MAX_TYPED:
        raise InputError(f"a player is written in at most {MAX_TYPED} characters.")
    file = FILE_PLAYER.fullmatch(typed.strip())
    parts = file or NAMED_PLAYER.fullmatch(typed.lower())
    assert parts, "NAMED_PLAYER matches any text"
    who, level, rest = (part.strip() for part in parts.groups(""))
    if not who:
        raise InputError(f"'{printable(typed, 60)}' names no player. Try human, easy, medium or hard.")
    if "=" in who and not file:
        raise InputError(f"a value follows its player after a comma, as in hard,{printable(who, 60)}.")
    if who in DIFFICULTIES and not level:
        who, level = "", who
    difficulty = next((known for known in DIFFICULTIES if known == (level.lower() or "medium")), None)
    if difficulty is None:
        raise InputError(unknown("difficulty", level, DIFFICULTIES))
    if who == SAVED:
        return PlayerSpec("", difficulty, _parse_overrides(rest), saved=True)
    spec = PlayerSpec(expand_home(who) if file else who, difficulty, _parse_overrides(rest))
    if not spec.has_difficulty and (level or rest):
        raise InputError(f"{who} takes no difficulty and no values. Write just '{who}'.")
    return spec


def _parse_overrides(typed: str) -> dict[str, Value]:
    overrides: dict[str, Value] = {}
    # A comma before a digit is a decimal comma, which `check` explains.
    for part in filter(str.strip, re.split(r",(?!\d)", typed)):
        name, equals, value = part.partition("=")
        if not equals:
            raise InputError(f"write a value as NAME=VALUE, not '{printable(part, 60)}'.")
        overrides[name] = value
    return overrides


def fill_seats(typed: Sequence[str], setup: Setup[Any]) -> list[str]:
    """Seats for which nobody was named go to the level's characters, at the last player's difficulty."""
    return [*typed, *[parse_player(typed[-1]).difficulty] * (setup.seats - len(typed))]


def resolve(
    spec: PlayerSpec,
    game: AnyGame,
    seat: int,
    setup: Setup[Any],
    book: ParamBook,
    own_brains: Mapping[str, AnyBrain] | None = None,
) -> Player:
    """Fills in every value. For a `.py` player, `own_brains` holds the loaded class under `spec.who`."""
    role = game.roles[seat]
    if not spec.has_difficulty:
        return _person(spec.who, game, role)
    default = game.default_brain(setup, seat)
    if spec.is_code:
        brain, own = spec.who, (own_brains or {})[spec.who]
        fields = own_fields(role, own)
        values = _own_values(
            spec, fields, role, [book[name][spec.difficulty] for name in (default, *role.brains)]
        )
    else:
        who = default if spec.is_param_file or not spec.who else spec.who
        brain = game.brain_behind(who)
        if brain not in role.brains:
            people = (HUMAN, *SKILLS) if role.person else ()
            raise InputError(unknown(role.name, who, (*DIFFICULTIES, SAVED, *game.minds(role), *people)))
        fields = declared(params_of(game.brain(brain)))
        if spec.is_param_file:
            book = load_book(game, Path(spec.who))
        elif spec.saved:
            book = load_book(game)
        values = values_in(book, game, who, spec.difficulty)
    personality = spec.who if spec.who in game.personalities else ""
    return Player(brain, spec.difficulty, values | check_all(fields, spec.overrides), personality=personality)


def check_file_applies(spec: PlayerSpec, game: AnyGame, seat: int, setup: Setup[Any]) -> None:
    """Refuses a parameter file that has values, but none for the brain and difficulty that would play."""
    if not spec.is_param_file:
        return
    brain, book = game.default_brain(setup, seat), read_book(game, Path(spec.who))
    filled = [(name, level) for name, tables in book.items() for level in tables if tables[level]]
    if filled and (brain, spec.difficulty) not in filled:
        fix = f"Choose the seat, level or rules in which {filled[0][0]} is the default brain"
        if other := next((level for name, level in filled if name == brain), None):
            fix = f"Write {spec.who}:{other}"
        table = f"[{brain}.{spec.difficulty}]"
        raise InputError(f"none of the values in {spec.who} would be used. {fix}, or put them under {table}.")


def own_fields(role: Role, brain: AnyBrain) -> dict[str, Field]:
    """The parameters of a user's brain: its own, and the limits of its seat but for the handicaps."""
    limits = declared(role.limits)
    own = {name: field for name, field in declared(params_of(brain)).items() if name not in limits}
    return own | {name: field for name, field in limits.items() if field.default is None}


def _own_values(spec: PlayerSpec, fields: dict[str, Field], role: Role, built_in: list[Values]) -> Values:
    """A field with no default takes a built-in brain's value, so a copy of a built-in file plays as it is."""
    limits = {name: value for name, value in built_in[0].items() if name in declared(role.limits)}
    likest = max(built_in, key=lambda table: len(fields.keys() & table.keys()))
    values: Values = {}
    for name, field in fields.items():
        candidates = (field.default, *(table.get(name) for table in (limits, likest, *built_in)))
        value = next((candidate for candidate in candidates if candidate is not None), None)
        if value is None:
            raise InputError(f"{spec.who}: the parameter {name} needs a default, as in '{name}: … = 1'.")
        values[name] = value
    return values


def _person(who: str, game: AnyGame, role: Role) -> Player:
    if role.person is None or role.stand_in is None:
        raise InputError(f"{who} cannot be the {role.name} in {game.title}. Name {who} as the first player.")
    if who == HUMAN:
        return Player(HUMAN)
    judgement = stand_in_values(game, role.stand_in.brain, limits=role.limits)
    timing = {"reaction": SKILLS[who].gap, "reaction_jitter": 0}
    return Player(role.stand_in.brain, "hard", judgement | structs.asdict(role.person) | timing, stand_in=who)
