"""Play a game's ladder and recipes. With no ROW: those not played since the game last changed."""

import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Sequence
from fnmatch import fnmatch
from importlib import import_module

from common.errors import InputError, unknown
from common.sim.games import find_game
from tools.balance import results, table
from tools.balance.rows import Row, first_seed, play


def main(arguments: Sequence[str]) -> int:
    parser = ArgumentParser(prog="python -m tools.balance", description=__doc__)
    parser.add_argument("game", metavar="GAME")
    parser.add_argument(
        "rows", nargs="*", metavar="ROW", help="a row's name, or a pattern such as 'casual-*'"
    )
    parser.add_argument(
        "-n", type=int, dest="matches", metavar="N", help="matches a row, in place of its own number"
    )
    parser.add_argument("--jobs", type=int, metavar="J", help="worker processes")
    parser.add_argument("--no-play", action="store_true", help="only show, or write, the results so far")
    use = parser.add_mutually_exclusive_group()
    use.add_argument("--write", action="store_true", help="put the results so far in docs/games/GAME.md")
    use.add_argument("--tuning", action="store_true", help="play on seeds from 0, and keep no result")
    try:
        run(parser.parse_intermixed_args(arguments))
    except InputError as error:
        print(f"balance: {error}", file=sys.stderr)
        return 2
    return 0


def run(args: Namespace) -> None:
    game = find_game(args.game).name
    rows: list[Row] = import_module(f"tools.balance.{game}").ROWS
    source, kept = results.fingerprint(game), results.load(game)
    for row in _asked_for(rows, args.rows):
        figures = kept.get(row.name)
        is_current = figures is not None and figures.source == source
        if not args.no_play and (args.rows or args.tuning or not is_current):
            seed = 0 if args.tuning else first_seed(game)
            tally, remark = play(game, row, args.matches or row.matches, seed, args.jobs)
            figures = results.figures_of(tally, remark, source)
            if not args.tuning:
                results.keep(game, row.name, figures)
        if figures is None:
            print(f"| {row.name} | not played")
        else:
            stale = "" if figures.source == source else " The game has changed since."
            print(table.line(row, figures) + stale, flush=True)
    if args.write:
        table.write(game, rows, results.load(game))


def _asked_for(rows: list[Row], patterns: list[str]) -> list[Row]:
    for pattern in patterns:
        if not any(fnmatch(row.name, pattern) for row in rows):
            raise InputError(unknown("row", pattern, [row.name for row in rows]))
    return [row for row in rows if any(fnmatch(row.name, pattern) for pattern in patterns or ["*"])]


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
