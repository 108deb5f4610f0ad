"""Measure a player's win rate over a range of one parameter, or a grid of two.

  glassbox sweep pong medium spring=0.02:0.12:6 --vs medium --plot spring.png

Every point plays the same seeds. Ctrl+C prints the points that are done.
"""

from argparse import ArgumentParser, Namespace

from msgspec import to_builtins

from common.cli.arguments import add_game, print_json, user_path
from common.cli.measuring import INTERRUPTED, add_measuring, add_seat, experiment_from
from common.cli.terminal import percent_range, say, show_table, warn
from common.files.output import check_file, save_csv
from common.lab.experiment import seat_of
from common.lab.sweep import Sweep, run_sweep
from common.sim.games import find_game
from common.sim.params import show


def add_arguments(parser: ArgumentParser) -> None:
    add_game(parser)
    parser.add_argument("player", metavar="PLAYER", help="whose parameters change, such as hard or mine.py")
    parser.add_argument(
        "ranges", nargs="+", metavar="NAME=LOW:HIGH:STEPS", help="STEPS values, ends included; or NAME=A/B/C"
    )
    parser.add_argument("--vs", required=True, metavar="PLAYER", help="the opponent")
    parser.add_argument("--plot", type=user_path, metavar="F", help="draw it to a .png, .svg or .pdf")
    parser.add_argument("--csv", type=user_path, metavar="F", help="write a row for each point")
    add_seat(parser)
    add_measuring(parser, 100, "matches at each point (default: 100)")


def run(args: Namespace) -> int:
    game = find_game(args.game)
    seat = seat_of(game, args.player, args.vs, args.seat, usual=0)
    if args.plot:
        check_file(args.plot, [".png", ".svg", ".pdf", ".jpg"])
    if args.csv:
        check_file(args.csv, [".csv"])
    with experiment_from(args, game) as experiment:
        sweep = run_sweep(experiment, args.player, args.ranges, args.vs, args.matches, seat)
    for error in sweep.errors:
        warn(f"Matches were forfeited. The first time:\n{error}\n")
    try:
        if args.json:
            print_json(to_builtins(sweep))
        elif sweep.points:
            _show(sweep)
    finally:  # a reader such as `head` may close the pipe
        if args.csv:
            save_csv(args.csv, sweep.rows())
        if args.plot and sweep.points:
            from common.lab.plots import save_plot

            save_plot(args.plot, sweep)
    return INTERRUPTED if sweep.interrupted else 0


def _show(sweep: Sweep) -> None:
    stopped = "Stopped early. " if sweep.interrupted else ""
    say(
        f"{stopped}{sweep.player} against {sweep.opponent}, {sweep.points[0].matches} matches at each point\n"
    )
    columns = [*(axis.name for axis in sweep.axes), "Win rate", "95% interval", ""]
    rows = [
        [
            *map(show, p.values.values()),
            f"{p.win_rate:.1%}",
            percent_range(p.interval),
            "#" * round(25 * p.win_rate),
        ]
        for p in sweep.points
    ]
    show_table(columns, rows, left=[len(columns) - 1])
    best = max(sweep.points, key=lambda point: point.win_rate)
    setting = ",".join(f"{name}={show(value)}" for name, value in best.values.items())
    close = sum(point.interval[1] >= best.win_rate for point in sweep.points) - 1
    say(f"\nThe best was {setting}." + (f" Within luck of it: {close} of the others." if close else ""))
