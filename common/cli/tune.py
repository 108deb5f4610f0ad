"""Find the blend of the Easy and Hard values that wins a chosen share of matches.

  glassbox tune pong --vs casual --win-rate 0.4 --out mine.toml
  glassbox play pong mine.toml
  glassbox tune pong mine.py lead=0:20 --vs easy --win-rate 0.7

The result is confirmed on fresh seeds. Exits 1 if it is more than 5 points off, or out of reach.
"""

from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Sequence
from pathlib import Path

from msgspec import to_builtins

from common.cli.arguments import add_game, print_json, user_path
from common.cli.measuring import add_measuring, add_seat, experiment_from
from common.cli.terminal import percent_range, say, show_table, warn
from common.errors import InputError
from common.files.home import unused_path
from common.files.output import check_file
from common.lab.experiment import seat_of
from common.lab.fixtures import Entrant
from common.lab.tuning import TOLERANCE, Tuner, Tuning, ends_of
from common.sim.config.param_book import read_book
from common.sim.config.param_writing import save_values
from common.sim.config.players import parse_player
from common.sim.game import AnyGame
from common.sim.games import find_game
from common.sim.params import show


def add_arguments(parser: ArgumentParser) -> None:
    add_game(parser)
    parser.add_argument(
        "brain", nargs="?", metavar="F.py", help="a brain of your own, in place of the default"
    )
    parser.add_argument("ranges", nargs="*", default=[], metavar="NAME=LOW:HIGH", help="its values to blend")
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
    seat = seat_of(game, args.brain or "medium", args.vs, args.seat, usual=0 if args.brain else 1)
    out = _checked_out(game, args)
    with experiment_from(args, game) as experiment:
        ends = ends_of(experiment, seat, args.brain, args.ranges)
        tuning = Tuner(experiment, ends, args.vs, args.win_rate, args.matches, seat).run()
    names = ("Low", "High") if args.ranges else ("Easy", "Hard")
    player = None
    if tuning.reachable and out:
        save_values(game, out, {tuning.brain: {"medium": tuning.values}})
        player = str(out)
    elif tuning.reachable:
        player = _typed(args.brain, tuning, ends)
    if args.json:
        status = {"reachable": tuning.reachable, "on_target": tuning.on_target}
        written = {"out": player if out else None, "player": player}
        print_json(to_builtins(tuning.confirmed) | status | written | to_builtins(tuning))
    elif tuning.reachable:
        _show(tuning, ends, names, args.vs)
        say(f"Wrote {out}. Name that file as a player." if out else f"Name it as a player: {player}")
    if not tuning.on_target:
        warn(_shortfall(tuning, names, args.vs))
    return 0 if tuning.on_target else 1


def _checked_out(game: AnyGame, args: Namespace) -> Path | None:
    """The file to write. A user's brain has none."""
    if args.brain:
        if args.out:
            raise InputError("a parameter file cannot hold your own brain's values. Leave out --out.")
        return None
    out: Path = args.out or unused_path(Path("mine.toml"))
    check_file(out, [".toml"])
    if out.exists():
        read_book(game, out)  # a file of another kind is refused now, not after the search
    return out


def _typed(brain: str, tuning: Tuning, ends: Sequence[Entrant]) -> str:
    """The user's brain with the tuned values, as a player is written."""
    spec, (low, high) = parse_player(brain), (end.player.params for end in ends)
    tuned = {name: value for name, value in tuning.values.items() if low[name] != high[name]}
    values = [
        f"{name}={str(value).lower() if isinstance(value, bool) else value}"
        for name, value in (spec.overrides | tuned).items()
    ]
    return ",".join([f"{spec.who}:{spec.difficulty}", *values])


def _show(tuning: Tuning, ends: Sequence[Entrant], names: tuple[str, str], opponent: str) -> None:
    (easy, hard), confirmed = (end.player.params for end in ends), tuning.confirmed
    say(f"{tuning.brain}, {confirmed.blend:.0%} of the way from {names[0]} to {names[1]}\n")
    rows = [
        [name, show(easy[name]), show(value), show(hard[name])]
        for name, value in tuning.values.items()
        if easy[name] != hard[name]
    ]
    show_table(["", names[0], "Tuned", names[1]], rows)
    say(
        f"\nOn fresh seeds it won {confirmed.win_rate:.1%} of {confirmed.matches} matches against {opponent} "
        f"(95% interval {percent_range(confirmed.interval)}; target {tuning.target:.0%})."
    )


def _shortfall(tuning: Tuning, names: tuple[str, str], opponent: str) -> str:
    if tuning.reachable:
        return (
            f"That is more than {TOLERANCE * 100:.0f} points off. Try a larger -n; if it stays off, "
            "a whole-number parameter makes the win rate jump past the target."
        )
    end, rate = names[bool(tuning.confirmed.blend)], tuning.confirmed.win_rate
    fix = "a weaker" if rate < tuning.target else "a stronger"
    return (
        f"{tuning.target:.0%} is out of reach: the nearest is {end} itself, which wins {rate:.0%} against "
        f"{opponent}. No file was written. Choose another share, or {fix} opponent."
    )
