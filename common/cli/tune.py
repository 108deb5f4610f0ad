"""Find the blend of the Easy and Hard values that wins a chosen share of matches.

  glassbox tune pong --vs casual --win-rate 0.4 --out mine.toml
  glassbox play pong mine.toml

The result is confirmed on fresh seeds. Exits 1 if it is more than 5 points off, or out of reach.
"""

from argparse import ArgumentParser, ArgumentTypeError, Namespace
from pathlib import Path

from msgspec import to_builtins

from common.cli.arguments import add_game, print_json, user_path
from common.cli.measuring import add_measuring, add_seat, experiment_from
from common.cli.terminal import percent_range, say, show_table, warn
from common.files.home import unused_path
from common.files.output import check_file
from common.lab.experiment import seat_of
from common.lab.tuning import TOLERANCE, Tuner, Tuning
from common.sim.config.param_book import ParamBook, read_book
from common.sim.config.param_writing import save_values
from common.sim.games import find_game
from common.sim.params import show


def add_arguments(parser: ArgumentParser) -> None:
    add_game(parser)
    parser.add_argument("--vs", required=True, metavar="PLAYER", help="the opponent, such as casual")
    parser.add_argument(
        "--win-rate", required=True, type=share, metavar="R", help="for the tuned AI to win: 0.4 or 40%%"
    )
    parser.add_argument("--out", type=user_path, metavar="F.toml", help="default: mine.toml, never replaced")
    add_seat(parser)
    add_measuring(parser, 800, "matches to home in with, and again to confirm with (default: 800)")


def share(typed: str) -> float:
    try:
        return float(typed.removesuffix("%")) / (100 if typed.endswith("%") else 1)
    except ValueError:
        raise ArgumentTypeError("write a share as 0.4 or as 40%") from None


def run(args: Namespace) -> int:
    game = find_game(args.game)
    seat = seat_of(game, "medium", args.vs, args.seat, usual=1)
    out = args.out or unused_path(Path("mine.toml"))
    check_file(out, [".toml"])
    if out.exists():
        read_book(game, out)  # a file of another kind is refused now, not after the search
    with experiment_from(args, game) as experiment:
        tuning = Tuner(experiment, args.vs, args.win_rate, args.matches, seat).run()
    if tuning.reachable:
        save_values(game, out, {tuning.brain: {"medium": tuning.values}})
    if args.json:
        status = {"reachable": tuning.reachable, "on_target": tuning.on_target}
        written = {"out": str(out) if tuning.reachable else None}
        print_json(to_builtins(tuning.confirmed) | status | written | to_builtins(tuning))
    elif tuning.reachable:
        _show(tuning, experiment.book, args.vs, out)
    if not tuning.on_target:
        warn(_shortfall(tuning, args.vs))
    return 0 if tuning.on_target else 1


def _show(tuning: Tuning, book: ParamBook, opponent: str, out: Path) -> None:
    easy, hard, confirmed = book[tuning.brain]["easy"], book[tuning.brain]["hard"], tuning.confirmed
    say(f"{tuning.brain}, {confirmed.blend:.0%} of the way from Easy to Hard\n")
    rows = [
        [name, show(easy[name]), show(value), show(hard[name])]
        for name, value in tuning.values.items()
        if easy[name] != hard[name]
    ]
    show_table(["", "Easy", "Tuned", "Hard"], rows)
    say(
        f"\nOn fresh seeds it won {confirmed.win_rate:.1%} of {confirmed.matches} matches against {opponent} "
        f"(95% interval {percent_range(confirmed.interval)}; target {tuning.target:.0%})."
    )
    say(f"Wrote {out}. Name that file as a player.")


def _shortfall(tuning: Tuning, opponent: str) -> str:
    if tuning.reachable:
        return (
            f"That is more than {TOLERANCE * 100:.0f} points off. Try a larger -n; if it stays off, "
            "a whole-number parameter makes the win rate jump past the target."
        )
    end, rate = "Hard" if tuning.confirmed.blend else "Easy", tuning.confirmed.win_rate
    fix = "a weaker" if rate < tuning.target else "a stronger"
    return (
        f"{tuning.target:.0%} is out of reach: the nearest is {end} itself, which wins {rate:.0%} against "
        f"{opponent}. No file was written. Choose another share, or {fix} opponent."
    )
