"""List a game's brains, rule options and levels. With --level, describe that level."""

from argparse import ArgumentParser, Namespace
from collections.abc import Iterator, Mapping
from typing import Any

from msgspec import structs, to_builtins

from common.cli.api_text import show_api
from common.cli.arguments import add_game, add_json, add_match, print_json, setup_from
from common.cli.terminal import say, show_table
from common.files.shell import command
from common.sim.game import AnyGame, Setup
from common.sim.games import find_game
from common.sim.params import Params, declared, show
from common.user_code.api_listing import api_of


def add_arguments(parser: ArgumentParser) -> None:
    add_game(parser)
    parser.add_argument("--api", action="store_true", help="list every view field, command and helper")
    add_json(parser)
    add_match(parser)


def run(args: Namespace) -> int:
    game = find_game(args.game)
    if args.api:
        _show_api(game, args.json)
        return 0
    setup = setup_from(args, game, seats=2)
    about, level = _about(game, setup), to_builtins(game.describe(setup) if game.describe else {})
    if args.json:
        print_json(about | {"level": setup.level} | level)
    elif args.level and level:
        say(f"{game.title}, level {setup.level}: {game.level_name(setup.level)}\n")
        _show_level(level)
    else:
        _show_game(about)
    return 0


def _show_api(game: AnyGame, as_json: bool) -> None:
    if as_json:
        print_json({"game": game.name, "api": to_builtins(api_of(game.name))})
    else:
        show_api(game.name)


def _about(game: AnyGame, setup: Setup[Any]) -> dict[str, Any]:
    defaults = [game.default_brain(setup, seat) for seat in range(setup.seats)]
    return {
        "game": game.name,
        "title": game.title,
        "teaches": game.teaches,
        "seats": [role.name for role in game.roles],
        "brains": {
            name: {
                "seat": role.name,
                "default": name in defaults,
                "about": game.about(name),
            }
            for role in game.roles
            for name in game.minds(role)
        },
        "rules": dict(_rules(setup.options)),
        "levels": list(game.levels),
    }


def _rules(options: Params, prefix: str = "") -> Iterator[tuple[str, dict[str, Any]]]:
    """Every option under the dotted name that --rule takes."""
    fields = declared(type(options))
    for name, value in structs.asdict(options).items():
        if field := fields.get(name):
            facts = {"value": value, "range": field.range, "unit": field.param.unit, "help": field.param.help}
            yield prefix + name, facts
        elif isinstance(value, Params):
            yield from _rules(value, f"{prefix}{name}.")
        elif isinstance(value, dict):
            for key, entry in value.items():
                yield from _rules(entry, f"{prefix}{name}.{key}.")


def _show_game(about: Mapping[str, Any]) -> None:
    seats = about["seats"]
    alike = len(set(seats)) == 1
    players = " and ".join(seats) if not alike else "2" if len(seats) == 2 else f"2 to {len(seats)}"
    say(f"{about['title']}. {about['teaches']}\nPlayers: {players}\n")
    brains = [
        [name + " (default)" * brain["default"], *([] if alike else [brain["seat"]]), brain["about"]]
        for name, brain in about["brains"].items()
    ]
    show_table(["Brain", *([] if alike else ["Seat"]), "How it plays"], brains, left=range(3))
    say()
    rules = [
        [name, show(rule["value"]), f"{rule['help']} ({rule['range']} {rule['unit']}".strip() + ")"]
        for name, rule in about["rules"].items()
    ]
    show_table(["--rule", "Value", "Meaning (range)"], rules, left=[0, 2])
    if about["levels"]:
        say()
        show_table(["--level", "Name"], enumerate(about["levels"], 1), left=[1])
        say(f"\nFor one level: {command('info', about['game'], '--level', 'N')}")


def _show_level(facts: Mapping[str, Any]) -> None:
    tables = {name: rows for name, rows in facts.items() if _is_table(rows)}
    for name, value in facts.items():
        if name not in tables:
            say(f"{name.replace('_', ' ').capitalize()}: {_text(value)}")
    for name, rows in tables.items():
        flat = [_flatten(row) for row in rows]
        columns = list(dict.fromkeys(column for row in flat for column in row))
        cells = [[number, *(_text(row.get(c, "")) for c in columns)] for number, row in enumerate(flat, 1)]
        say()
        show_table([name.capitalize(), *columns], cells)


def _is_table(value: object) -> bool:
    return isinstance(value, list | tuple) and bool(value) and all(isinstance(row, dict) for row in value)


def _flatten(row: Mapping[str, Any]) -> dict[str, Any]:
    flat: dict[str, Any] = {}
    for name, value in row.items():
        flat |= value if isinstance(value, dict) else {name: value}
    return flat


def _text(value: Any) -> str:
    if isinstance(value, dict):
        return ", ".join(f"{name} {_text(part)}" for name, part in value.items())
    if isinstance(value, list | tuple):
        return ", ".join(map(_text, value)) or "none"
    return show(round(value, 2) if isinstance(value, float) else value)
