"""Watch a replay, verify it, or describe it."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from common.cli.arguments import print_json, user_path
from common.errors import InputError
from common.sim.replay import Replay
from common.sim.replays import replay_shelf
from common.sim.replays.playback import verify
from common.sim.replays.replay_file import load_replay


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("file", nargs="?", type=user_path, metavar="FILE", help="default: the newest")
    parser.add_argument(
        "--brain", type=user_path, metavar="F.py", help="while watching, run it for its reasons"
    )
    mode = parser.add_mutually_exclusive_group()
    mode.add_argument("--verify", action="store_true", help="simulate it again; exit 1 at the first mismatch")
    mode.add_argument("--json", action="store_true", help="describe it as one JSON document")


def run(args: Namespace) -> int:
    path = args.file or _newest()
    replay = load_replay(path)
    if args.json:
        print_json(_describe(replay))
        return 0
    if args.verify:
        mismatch = verify(replay)
        print(f"Verified: all {replay.ticks} ticks." if mismatch is None else f"Mismatch at tick {mismatch}.")
        if replay.staged:
            print("It starts from a situation that a check staged. That start is taken as recorded.")
        return 0 if mismatch is None else 1

    from common.ui.navigator import open_app
    from common.ui.play.launch import replay_session

    app = open_app()
    app.go.match(replay_session(app, path, args.brain))
    app.run()
    return 0


def _newest() -> Path:
    if not (paths := replay_shelf.newest_first()):
        raise InputError(f"there is no replay in {replay_shelf.folder()} yet. Play a match, or name a file.")
    return paths[0]


def _describe(replay: Replay) -> dict[str, object]:
    return {
        "game": replay.game,
        "seed": replay.setup.seed,
        "level": replay.setup.level,
        "ticks": replay.ticks,
        "players": [player.label for player in replay.players],
        "finished": replay.outcome is not None,
        "winner": replay.outcome.winner if replay.outcome else None,
        "changes": [
            {
                "tick": change.tick,
                "seat": change.seat,
                "brain": change.player.stand_in or change.player.brain,
                "difficulty": change.player.difficulty,
                "params": change.player.params,
            }
            for change in replay.changes
        ],
    }
