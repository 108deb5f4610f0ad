"""Play a round robin of every .py and .toml file in a folder, all with the same limits.

  glassbox tournament pong entries -n 2 --out results

This runs the code in those .py files with your rights. To isolate a run, see docs/brains.md.
Where seats differ, every entry faces the same opponent on the same seeds. Ctrl+C reports what is done.
"""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from msgspec import to_builtins

from common.cli.arguments import add_game, print_json, user_path
from common.cli.measuring import INTERRUPTED, add_measuring, add_seat, experiment_from
from common.cli.terminal import say, show_table
from common.errors import InputError, printable
from common.files.home import unused_path
from common.lab.experiment import Experiment, seat_named
from common.lab.tournament.entries import entry_files, load_entries
from common.lab.tournament.report import PAGE, check_report_folder, write_report
from common.lab.tournament.schedule import run_tournament
from common.lab.tournament.standings import Standings
from common.sim.game import PLAIN
from common.sim.games import find_game
from common.sim.player import DIFFICULTIES

MATCHES_A_PAIR, MATCHES_AN_ENTRY = 10, 40


def add_arguments(parser: ArgumentParser) -> None:
    add_game(parser)
    parser.add_argument("folder", type=user_path, metavar="DIR", help="the entries; subfolders are not read")
    parser.add_argument(
        "--out", type=user_path, metavar="DIR", help="for the page, CSV and replays (default: GAME-results)"
    )
    parser.add_argument(
        "--difficulty",
        type=str.lower,
        choices=DIFFICULTIES,
        default="medium",
        help="whose reaction time and sight every entry gets (default: medium)",
    )
    add_seat(parser)
    parser.add_argument("--vs", metavar="PLAYER", help="where seats differ: the opponent (default: medium)")
    meaning = f"matches a pair (default: {MATCHES_A_PAIR}); where seats differ, an entry ({MATCHES_AN_ENTRY})"
    add_measuring(parser, None, meaning)


def run(args: Namespace) -> int:
    game, files = find_game(args.game), entry_files(args.folder)
    seat = seat_named(game, args.seat) if args.seat else 0
    if args.vs and game.seats_alike:
        raise InputError(f"in {game.title} the entries play each other. Leave out --vs.")
    if args.matches is None:
        args.matches = MATCHES_A_PAIR if game.seats_alike else MATCHES_AN_ENTRY
    out = args.out or unused_path(Path(f"{game.name}-results"))
    check_report_folder(out)
    with experiment_from(args, game, hint=False) as experiment:
        opponent = None if game.seats_alike else experiment.enter(args.vs or "medium", 1 - seat)
        entries = load_entries(experiment, files, seat, args.difficulty)
        standings = Standings(run_tournament(experiment, entries, args.matches, seat, opponent))
        write_report(out, experiment, standings, _terms(args, experiment, standings, seat))
    tournament = standings.tournament
    if args.json:
        facts = {"matches": len(tournament.bouts), "out": str(out), "interrupted": tournament.interrupted}
        print_json({"standings": to_builtins(standings.rows)} | facts)
    else:
        _show(standings, out)
    return INTERRUPTED if tournament.interrupted else 0


def _terms(args: Namespace, experiment: Experiment, standings: Standings, seat: int) -> dict[str, str]:
    game, setup, tournament = experiment.game, experiment.setup, standings.tournament
    terms = {"Entries": str(len(tournament.entries)), "Matches": f"{len(tournament.bouts):,}"}
    if tournament.opponent:
        terms["Format"] = f"{args.matches} each as {game.roles[seat].name} against {tournament.opponent}"
    else:
        terms["Format"] = f"round robin, {args.matches} a pair"
    terms |= {"Limits": args.difficulty.capitalize(), "First seed": str(setup.seed)}
    if game.levels and setup.level != PLAIN:
        terms["Level"] = f"{setup.level}, {game.level_name(setup.level)}"
    if rules := [*(file.name for file in args.rules), *args.rule]:
        terms["Rules"] = ", ".join(rules)
    return {name: printable(value) for name, value in terms.items()}


def _show(standings: Standings, out: Path) -> None:
    if standings.tournament.interrupted:
        say("Stopped early: not every match has been played.\n")
    rows = []
    for row in standings.rows:
        rating = ["", ""] if row.margin is None else [round(row.rating), round(row.margin)]
        rows.append([row.rank, row.name, *rating, row.wins, row.losses, row.draws, row.forfeits])
    show_table(["", "Entry", "Rating", "±", "Wins", "Losses", "Draws", "Forfeits"], rows, left=[1])
    for row in standings.rows:
        if row.error:
            say(f"\n{row.error}")
    say(f"\nThe page is {out / PAGE}, with the CSV files and replays beside it.")
