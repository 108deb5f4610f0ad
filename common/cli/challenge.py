"""List the challenges, open one, or see whether a parameter file solves one.

  glassbox challenge
  glassbox challenge 1
  glassbox challenge 1 mine.toml     exit code 0 if those values solve it, and 1 if not

The file has lines such as spring = 0.1, by themselves or under [BRAIN] or [BRAIN.DIFFICULTY].
Trying a file records no stars. Your own challenges go in the folder that the list names.
"""

from argparse import ArgumentParser, Namespace
from collections import Counter
from typing import Any

from common.cli.arguments import print_json, user_path
from common.cli.terminal import say, show_list, show_table, warn
from common.course.challenges.answers import read_answer
from common.course.challenges.attempt import Attempt, stats_of
from common.course.challenges.challenge import Challenge
from common.course.challenges.reading import read_challenge
from common.course.challenges.shelf import Cover, all_covers, find_cover, own_folder
from common.errors import InputError
from common.files.saves import MOST_STARS, open_progress
from common.files.shell import command
from common.sim.params import show


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("number", nargs="?", metavar="N", help="the challenge to open")
    parser.add_argument("file", nargs="?", type=user_path, metavar="F.toml", help="the values to try")
    form = parser.add_mutually_exclusive_group()
    form.add_argument("--text", action="store_true", help="print the challenge here, and open no window")
    form.add_argument("--json", action="store_true", help="print one JSON document; open no window")


def run(args: Namespace) -> int:
    if args.number is None:
        _list(args.json)
        return 0
    cover = find_cover(args.number)
    challenge = read_challenge(cover.path)
    if args.file:
        attempt = Attempt(challenge, read_answer(challenge, args.file)).finish()
        if args.json:
            print_json(_describe(cover, challenge) | _describe_attempt(attempt))
        else:
            _print_attempt(attempt)
        return 0 if attempt.scene.solved else 1
    if args.json:
        print_json({"challenges": [_describe(cover, challenge) | _earned(cover)]})
    elif args.text or not _open(cover):
        _print(cover, challenge)
    return 0


def _list(as_json: bool) -> None:
    """A faulty file of the user's is named, and hides no other challenge."""
    progress, sound, faults = open_progress(warn).value, [], []
    for cover in all_covers():
        try:
            sound.append((cover, read_challenge(cover.path)))
        except InputError as error:
            faults.append({"number": cover.number, "error": str(error)})
    if as_json:
        listed = [_describe(cover, each) | {"stars": cover.stars(progress)} for cover, each in sound]
        print_json({"challenges": listed, "faulty": faults})
        return
    rows = [
        [cover.number, each.title, each.game.title, cover.minutes, "*" * cover.stars(progress)]
        for cover, each in sound
    ]
    show_table(["", "Challenge", "Game", "Minutes", "Stars"], rows, left=[1, 2, 4])
    stars = sum(cover.stars(progress) for cover, _ in sound)
    unsolved = [cover.number for cover, _ in sound if not cover.stars(progress)]
    following = f" Next: {command('challenge', unsolved[0])}" if unsolved else ""
    say(f"\n{stars} of {MOST_STARS * len(sound)} stars.{following}\nYour own go in {own_folder()}")
    for fault in faults:
        warn(f"Challenge {fault['number']} is faulty. {fault['error']}")


def _earned(cover: Cover) -> dict[str, Any]:
    return {"stars": cover.stars(open_progress(warn).value)}


def _describe(cover: Cover, challenge: Challenge) -> dict[str, Any]:
    player = challenge.players[challenge.seat]
    return {
        "number": cover.number,
        "game": challenge.game.name,
        "title": challenge.title,
        "goal": challenge.goal,
        "parameters": list(challenge.unlocked),
        "brain": player.personality or player.brain,
        "difficulty": player.difficulty,
        "values": challenge.given,
        "par": challenge.par,
        "story": challenge.story,
        "hint": challenge.hint,
        "file": str(cover.path),
    }


def _describe_attempt(attempt: Attempt) -> dict[str, Any]:
    """With every figure that a goal could name, for whoever is writing a challenge."""
    scene = attempt.scene
    return {
        "solved": scene.solved,
        "stars": attempt.stars,
        "changes": attempt.changes,
        "goals": [
            {"label": each.goal.label, "need": each.goal.need, "got": each.figure, "met": each.met}
            for each in scene.readings
        ],
        "fresh_seeds": [{"seed": run.seed, "solved": run.solved} for run in attempt.fresh],
        "stats": [stats_of(scene.match, seat.index) for seat in scene.match.seats],
        "events": Counter(event.kind for event in scene.events),
    }


def _print_attempt(attempt: Attempt) -> None:
    challenge = attempt.challenge
    say(f"{challenge.title}: {challenge.goal}\nChanged: {challenge.describe(attempt.changes) or 'nothing'}\n")
    rows = [
        [each.goal.label, each.goal.need, each.goal.shown(each.figure), "met" if each.met else "missed"]
        for each in attempt.scene.readings
    ]
    show_table(["Goal", "Needs", "Got", ""], rows, left=[0, 1, 3])
    say(f"\n{attempt.verdict} {attempt.stars} of {MOST_STARS} stars.")
    if attempt.stars and challenge.idea:
        say(challenge.idea)


def _print(cover: Cover, challenge: Challenge) -> None:
    say(f"Challenge {cover.number}: {challenge.title} ({challenge.game.title})\n\n{challenge.story}")
    show_list(challenge.goal.rstrip("."), [f"{goal.label}: {goal.need}" for goal in challenge.goals])
    unlocked = [
        f"{name} = {show(challenge.given[name])}  # {field.range}. {field.param.help}"
        for name, field in challenge.unlocked.items()
    ]
    show_list("You may change", unlocked)
    show_list("Stars", list(challenge.star_rules))
    show_list("Hint", [challenge.hint] if challenge.hint else [])
    say(f"\nPut your values in a file, and try them: {command('challenge', cover.number, 'mine.toml')}")


def _open(cover: Cover) -> bool:
    """False if there is no display, since a challenge can be done without one."""
    from common.ui.navigator import open_app

    try:
        app = open_app()
    except InputError:
        return False
    app.go.challenges()
    app.go.challenge(cover.number)
    app.run()
    return True
