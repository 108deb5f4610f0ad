"""Start a game at once, skipping the menu and the set-up.

With no player named, you play against the last difficulty used. With one, you play against it.
"""

import sys
from argparse import ArgumentParser, Namespace
from typing import Any

from common.cli.arguments import PLAYER_HELP, add_game, add_match, setup_from
from common.files.saves import Choices, GameProgress, open_progress
from common.sim.config.players import PlayerSpec, check_file_applies, parse_player
from common.sim.config.setups import make_setup
from common.sim.game import AnyGame, Setup
from common.sim.games import find_game
from common.sim.player import HUMAN
from common.ui.navigator import open_app
from common.ui.play import launch
from common.ui.scene import look_of
from common.ui.session.lineup import Lineup
from common.ui.session.practice import COMMAND_LINE
from common.user_code.source import trouble_with_name


def add_arguments(parser: ArgumentParser) -> None:
    add_game(parser)
    parser.add_argument("players", nargs="*", default=[], metavar="PLAYER", help=PLAYER_HELP)
    parser.add_argument("--xray", action="store_true", help="start with the X-ray open")
    add_match(parser)


def run(args: Namespace) -> int:
    game = find_game(args.game)
    # Everything is checked before a window opens.
    progress = open_progress(print_warning).value.of(game.name)
    setup, lineup = prepare(args, game, progress, launch.fresh_seed())
    for trouble in filter(None, map(trouble_with_name, lineup.named_files)):
        print_warning(trouble)
    app = open_app()
    practice = COMMAND_LINE if _has_unoffered_rules(args, game, setup) else ""
    session = launch.new_session(app, setup, lineup, practice)
    session.look_inside(session.watched, args.xray)
    app.go.new_match(session)
    app.run()
    return 0


def print_warning(message: str) -> None:
    print("glassbox:", message, file=sys.stderr)


def prepare(args: Namespace, game: AnyGame, progress: GameProgress, seed: int) -> tuple[Setup[Any], Lineup]:
    specs = [parse_player(typed) for typed in args.players]
    if game.usual_rivals and specs in ([], [PlayerSpec(HUMAN)]):
        specs = [PlayerSpec(HUMAN), *(PlayerSpec(who, progress.difficulty) for who in game.usual_rivals)]
    elif len(specs) < 2:
        opponent = specs[0] if specs and (specs[0].who != HUMAN or game.roles[1].person) else None
        specs = [PlayerSpec(HUMAN), opponent or PlayerSpec(difficulty=progress.difficulty)]
    if args.level is None and not (args.rule or args.rules) and look_of(game).earned_rules:
        campaign = Choices([spec.who for spec in specs], progress.choices.level)
        setup = launch.chosen_setup(game, progress, campaign, seed if args.seed is None else args.seed)
    else:
        setup = setup_from(args, game, len(specs), seed)
    for seat, spec in enumerate(specs):
        check_file_applies(spec, game, seat, setup)
    return setup, Lineup(game, setup, specs)


def _has_unoffered_rules(args: Namespace, game: AnyGame, setup: Setup[Any]) -> bool:
    """Rules that the set-up screen could not have chosen make the match practice."""
    look = look_of(game)
    if look.earned_rules:
        return bool(args.level or args.rule or args.rules)
    on_offer = () if launch.is_staged(game, setup.level) else look.options
    offered = {name: getattr(setup.options, name) for name in on_offer}
    return bool(setup.options != make_setup(game, 0, level=setup.level, rules=offered).options)
