"""Play a round robin of a class's .py and .toml files, in a folder or zip, all with the same limits.

  glassbox tournament pong entries -n 2 --out results

This runs the code in those .py files with your rights. To isolate a run, see docs/brains.md.
Where seats differ, every entry faces the same opponent on the same seeds. Ctrl+C reports what is done.
"""

from argparse import ArgumentParser, Namespace
from collections.abc import Mapping, Sequence
from pathlib import Path

from msgspec import to_builtins

from common.cli.arguments import add_game, print_json, user_path
from common.cli.measuring import INTERRUPTED, add_measuring, add_seat, experiment_from
from common.cli.terminal import say, show_flags, show_list, show_table
from common.course.lessons import all_lessons
from common.course.starters import starter_of
from common.errors import InputError, printable
from common.files.home import unused_path
from common.lab.experiment import Experiment, seat_named
from common.lab.hand_ins.fair_play import Piece, flag, piece_of
from common.lab.hand_ins.people import open_download
from common.lab.hand_ins.unpacking import Ignored, summary
from common.lab.tournament.entries import Entry, find_entries, load_entries
from common.lab.tournament.report import PAGE, Remarks, check_report_folder, write_report
from common.lab.tournament.schedule import run_tournament
from common.lab.tournament.standings import Standings
from common.sim.game import PLAIN, AnyGame
from common.sim.games import find_game
from common.sim.player import DIFFICULTIES

MATCHES_A_PAIR, MATCHES_AN_ENTRY = 10, 40


def add_arguments(parser: ArgumentParser) -> None:
    add_game(parser)
    parser.add_argument("folder", type=user_path, metavar="DIR", help="the entries: a folder or a zip")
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
    game = find_game(args.game)
    seat = seat_named(game, args.seat) if args.seat else 0
    if args.vs and game.seats_alike:
        raise InputError(f"in {game.title} the entries play each other. Leave out --vs.")
    if args.matches is None:
        args.matches = MATCHES_A_PAIR if game.seats_alike else MATCHES_AN_ENTRY
    out = args.out or unused_path(Path(f"{game.name}-results"))
    check_report_folder(out)
    with open_download(args.folder, [out]) as download, experiment_from(args, game, hint=False) as experiment:
        entries = find_entries(download, args.folder)
        remarks = _remarks(game, seat, entries)
        opponent = None if game.seats_alike else experiment.enter(args.vs or "medium", 1 - seat)
        contestants = load_entries(experiment, entries, seat, args.difficulty)
        standings = Standings(run_tournament(experiment, contestants, args.matches, seat, opponent))
        try:
            write_report(out, experiment, standings, _terms(args, experiment, standings, seat), remarks)
        finally:  # the standings are shown even if a file cannot be written
            if args.json:
                _print_json(standings, remarks, download.ignored, out)
            else:
                _show(standings, remarks, download.ignored)
    if not args.json:
        say(f"\nThe page is {out / PAGE}, with the CSV files and replays beside it.")
    return INTERRUPTED if standings.tournament.interrupted else 0


def _remarks(game: AnyGame, seat: int, entries: Sequence[Entry]) -> dict[str, Remarks]:
    """An entry may have grown from the starter of `new`, or from any lesson's."""
    lessons = [lesson for lesson in all_lessons() if lesson.data.game == game.name]
    starters = [starter_of(game, seat), *(lesson.starter.read_text(encoding="utf-8") for lesson in lessons)]
    pieces = [piece_of(entry.name, entry.path) if entry.path else Piece(entry.name, ()) for entry in entries]
    return {
        entry.name: Remarks(entry.id, entry.notes, flags)
        for entry, flags in zip(entries, flag(game, pieces, starters), strict=True)
    }


def _print_json(
    standings: Standings, remarks: Mapping[str, Remarks], ignored: list[Ignored], out: Path
) -> None:
    rows = []
    for row in standings.rows:
        own = remarks[row.name]
        more = {"id": own.id or None, "notes": own.notes + own.flags.all, "flags": own.flags.all}
        rows.append(to_builtins(row) | more)
    tournament = standings.tournament
    facts = {"matches": len(tournament.bouts), "out": str(out), "interrupted": tournament.interrupted}
    print_json({"standings": rows, "ignored": to_builtins(ignored)} | facts)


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


def _show(standings: Standings, remarks: Mapping[str, Remarks], ignored: list[Ignored]) -> None:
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
    show_list("Notes", [f"{name}: {note}" for name, own in remarks.items() for note in own.notes])
    show_flags([f"{name}: {flag}" for name, own in remarks.items() for flag in own.flags.all])
    show_list("Files that did not play", summary(ignored))
