"""Builds a match's `Setup` from what the user asked for."""

from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path
from typing import Any

from msgspec import structs

from common.errors import InputError, printable
from common.files.text import tidy_name
from common.files.toml_file import TomlFile
from common.sim.config.checking import BadValueError, overlay, table_at
from common.sim.game import PLAIN, AnyGame, Setup
from common.sim.params import Options

MAX_SEED = 2**53 - 1  # the largest whole number that every JSON reader keeps exact
MAX_NESTING = 4


def make_setup(
    game: AnyGame,
    seed: int,
    seats: int = 2,
    level: int | None = None,
    rules: Mapping[str, Any] | None = None,
    rules_file: Path | None = None,
) -> Setup[Any]:
    """`rules` may have dotted names, as in {"enemies.goblin.hp": 50}, and wins over `rules_file`.

    A level with a cast has a seat for each character, so it may have more than `seats`: see `fill_seats`.
    """
    check_seed(seed)
    if not 2 <= seats <= len(game.roles):
        allowed = "2" if len(game.roles) == 2 else f"2 to {len(game.roles)}"
        raise InputError(f"{game.title} takes {allowed} players, not {seats}.")
    level = game.level_numbers[0] if level is None else level
    if level not in game.level_numbers:
        has = f"levels 1 to {len(game.levels)}" if game.levels else "no levels"
        raise InputError(f"{game.title} has {has}, so there is no level {level}.")
    own_rules = game.rules_of(level) if game.rules_of and level != PLAIN else {}
    its_map = game.map_of(level) if game.map_of and level != PLAIN else ""
    file = TomlFile(rules_file) if rules_file else None
    given = dict(rules or {})
    its_map = _take_map(game, given) or (_take_files_map(game, file) if file else "") or its_map
    setup = Setup(seed, seats, level, _options(game.options, own_rules, given, file), its_map)
    cast = game.cast(setup)
    if cast and seats > len(cast):
        which = "this map" if level == PLAIN else f"level {level}"
        raise InputError(f"{which} of {game.title} takes {len(cast)} players, not {seats}.")
    return structs.replace(setup, seats=len(cast) or seats)


def check_seed(seed: int) -> int:
    if not 0 <= seed <= MAX_SEED:
        raise InputError(f"a seed is a whole number from 0 to {MAX_SEED}.")
    return seed


def parse_rules(typed: Iterable[str]) -> dict[str, str]:
    """The `--rule NAME=VALUE` arguments, as a table."""
    rules = {}
    for rule in typed:
        name, equals, value = rule.partition("=")
        if not equals:
            raise InputError(f"write a rule as NAME=VALUE, not '{printable(rule, 60)}'.")
        rules[name] = value.strip().lower()
    return rules


def _take_map(game: AnyGame, rules: dict[str, Any]) -> str:
    """The level that these rules draw, if any. Its table is taken out, which leaves the rule options."""
    if game.own_map is None or game.own_map[0] not in rules:
        return ""
    name, read = game.own_map
    try:
        return read(table_at(rules.pop(name), name))
    except InputError as error:
        raise BadValueError(str(error), name) from None


def _take_files_map(game: AnyGame, file: TomlFile) -> str:
    try:
        return _take_map(game, file.table)
    except BadValueError as error:
        raise file.error_at(error.keys, str(error)) from None


def _options(
    kind: type[Options], level_rules: Mapping[str, Any], rules: Mapping[str, Any], file: TomlFile | None
) -> Options:
    typed = {tidy_name(str(name)): rules[name] for name in rules}
    options = kind.base({**level_rules, **(file.table if file else {}), **typed})
    options = overlay(kind, options, _nested(level_rules))
    if file:
        try:
            options = overlay(kind, options, file.table)
        except BadValueError as error:
            raise file.error_at(error.keys, str(error)) from None
    return overlay(kind, options, _nested(rules))


def _nested(rules: Mapping[str, Any]) -> dict[str, Any]:
    root: dict[str, Any] = {}
    for dotted, value in _flattened(rules):
        *path, last = dotted.lower().split(".", MAX_NESTING)
        table = root
        for name in path:
            table = table.setdefault(name, {})
            if not isinstance(table, dict):
                raise _both_ways(name)
        if isinstance(table.get(last), dict):
            raise _both_ways(last)
        table[last] = value
    return root


def _both_ways(name: str) -> InputError:
    return InputError(f"the rule '{printable(name, 60)}' is given both as a value and as a table.")


def _flattened(rules: Mapping[str, Any], prefix: str = "") -> Iterator[tuple[str, Any]]:
    for name, value in rules.items():
        if not isinstance(value, Mapping) or prefix.count(".") >= MAX_NESTING:
            yield f"{prefix}{name}", value
        elif value:
            yield from _flattened(value, f"{prefix}{name}.")
        else:
            yield f"{prefix}{name}", {}  # so that its name is still checked
