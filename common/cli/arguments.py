"""Arguments that several subcommands share."""

import json
from argparse import ArgumentParser, Namespace
from pathlib import Path
from typing import Any

from common.errors import InputError
from common.files.home import expand_home
from common.files.shell import command
from common.sim.config.setups import make_setup, parse_rules
from common.sim.game import AnyGame, Setup
from common.sim.games import GAME_NAMES

PLAYER_HELP = (
    "WHO[:DIFFICULTY][,NAME=VALUE...], such as human, hard, predictor:hard, hard,sight=60, "
    "saved:hard, mine.py, mine.toml, or a stand-in for a person: novice, casual, expert"
)


def user_path(typed: str) -> Path:
    return Path(expand_home(typed))


def add_game(parser: ArgumentParser) -> None:
    parser.add_argument("game", metavar="GAME", help=f"{', '.join(GAME_NAMES)}; a unique prefix is enough")


def add_json(parser: ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print one JSON document and nothing else")


def add_match(parser: ArgumentParser) -> None:
    group = parser.add_argument_group("the match")
    group.add_argument("--seed", type=int, metavar="N", help="the same seed gives the same match")
    group.add_argument(
        "--level", type=int, metavar="N", help="the level, track, league match or mission, from 1"
    )
    group.add_argument(
        "--rule",
        action="append",
        default=[],
        metavar="NAME=VALUE",
        help=f"see '{command('info', 'GAME')}'; repeatable".replace("%", "%%"),
    )
    group.add_argument(
        "--rules",
        action="append",
        default=[],
        type=user_path,
        metavar="F.toml",
        help="rule numbers from a file",
    )


def setup_from(args: Namespace, game: AnyGame, seats: int, default_seed: int = 0) -> Setup[Any]:
    seed = default_seed if args.seed is None else args.seed
    if len(args.rules) > 1:
        raise InputError("--rules takes one file. Put both sets of rules in it, or add some with --rule.")
    return make_setup(game, seed, seats, args.level, parse_rules(args.rule), *args.rules)


def print_json(document: object) -> None:
    print(json.dumps(document))
