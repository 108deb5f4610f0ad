"""Play many matches with no window, and say whether the first player is better.

  glassbox arena pong hard,spring=0.2 hard -n 200

Seeds count up from --seed (default 0). Where seats are alike, each seed is played once from each seat.
Ctrl+C prints what is done.
"""

from argparse import ArgumentParser, Namespace

from common.cli.arguments import PLAYER_HELP, add_game, print_json, user_path
from common.cli.measuring import INTERRUPTED, add_measuring, experiment_from
from common.cli.terminal import percent_range, say, show_table, warn
from common.files.output import check_file, check_folder, save_csv
from common.lab.arena import run_arena
from common.lab.tally import Tally
from common.sim.game import AnyGame
from common.sim.games import find_game


def add_arguments(parser: ArgumentParser) -> None:
    add_game(parser)
    parser.add_argument("players", nargs="+", metavar="PLAYER", help=PLAYER_HELP.replace("human, ", ""))
    add_measuring(parser, 100, "matches to play (default: 100)")
    parser.add_argument("--record", type=user_path, metavar="DIR", help="save every match's replay here")
    parser.add_argument(
        "--csv", type=user_path, metavar="F", help="write a row for each player in each match"
    )


def run(args: Namespace) -> int:
    game = find_game(args.game)
    if args.csv:
        check_file(args.csv, [".csv"])
    if args.record:
        check_folder(args.record)
    with experiment_from(args, game, len(args.players)) as experiment:
        tally = run_arena(experiment, args.players, args.matches, args.record)
    for name, count, error in zip(tally.players, tally.forfeits, tally.errors, strict=True):
        if error:
            warn(f"{name} forfeited {count} of {tally.matches} matches. The first time:\n{error}\n")
    for name, reasons in zip(tally.players, tally.refusals, strict=True):
        for reason, count in reasons.most_common(1):
            warn(
                f"{name} had {reasons.total():,} commands refused. Most often ({count:,} times):\n{reason}\n"
            )
    if tally.out_of_time:
        warn(
            f"{tally.out_of_time} of {tally.matches} matches reached the limit of six hours, and are draws.\n"
        )
    try:
        if args.json:
            print_json(tally.as_dict())
        else:
            _show(game, tally)
    finally:  # a reader such as `head` may close the pipe
        if args.csv:
            save_csv(args.csv, tally.rows())
    return INTERRUPTED if tally.interrupted else 0


def _show(game: AnyGame, tally: Tally) -> None:
    stopped = "Stopped early. " if tally.interrupted else ""
    say(f"{stopped}{game.title}: {tally.matches} matches in {tally.seconds:.1f} s, {tally.draws} drawn\n")
    rows: list[list[object]] = [
        ["Wins", *tally.wins],
        ["Win rate", *(f"{rate:.1%}" for rate in tally.win_rate)],
        ["95% interval", *map(percent_range, tally.interval)],
    ]
    if not game.seats_alike:
        rows.insert(0, ["Seat", *(role.name for role in game.roles)])
    if any(tally.forfeits):
        rows.append(["Forfeits", *tally.forfeits])
    stats = tally.stats
    for name in dict.fromkeys(name for table in stats for name in table):
        label = f"Mean {name.replace('_', ' ')}"
        rows.append([label, *(f"{table[name]:,.2f}" if name in table else "" for table in stats)])
    show_table(["", *tally.players], rows)
    say(f"\n{tally.summary}")
