"""What the commands that play many matches have in common."""

from argparse import ArgumentParser, Namespace
from collections.abc import Iterator
from contextlib import contextmanager

from common.cli.arguments import add_json, add_match, setup_from
from common.cli.terminal import progress_bar, warn
from common.lab.experiment import Experiment
from common.lab.workers.pool_choice import open_pool
from common.sim.config.param_book import shipped_book
from common.sim.game import AnyGame

INTERRUPTED = 130


def add_measuring(parser: ArgumentParser, matches: int | None, meaning: str) -> None:
    parser.add_argument("-n", "--matches", type=int, default=matches, metavar="N", help=meaning)
    parser.add_argument("--jobs", "-j", type=int, metavar="J", help="processes to use (default: all cores)")
    parser.add_argument("--scheduler", metavar="ADDRESS", help="play on this Dask cluster instead")
    add_json(parser)
    add_match(parser)


def add_seat(parser: ArgumentParser) -> None:
    parser.add_argument("--seat", metavar="ROLE", help="where seats differ: such as defender or attacker")


@contextmanager
def experiment_from(
    args: Namespace, game: AnyGame, seats: int = 2, hint: bool = True
) -> Iterator[Experiment]:
    setup = setup_from(args, game, seats)
    with open_pool(game.name, args.jobs, args.scheduler) as pool, progress_bar() as progress:
        experiment = Experiment(game, setup, shipped_book(game), pool, progress)
        yield experiment
    if hint and (line := experiment.hint()):
        warn(line)
