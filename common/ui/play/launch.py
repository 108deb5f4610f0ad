"""The ways into a match: from the saved choices, from the command line, from a replay."""

import random
from functools import partial
from pathlib import Path, PurePath
from typing import TYPE_CHECKING, Any

from msgspec import structs

from common.errors import InputError, refusing_nonsense
from common.files.saves import Choices, GameProgress
from common.sim.config.players import PlayerSpec, parse_player
from common.sim.config.setups import make_setup
from common.sim.game import AnyGame, Setup
from common.sim.games import find_game
from common.sim.match import Match
from common.sim.player import Player
from common.sim.replay import Replay
from common.sim.replays import replay_shelf
from common.sim.replays.playback import Playback, setup_of
from common.sim.replays.replay_file import load_replay
from common.sim.replays.rerun import Rerun
from common.ui.play.lineup import Lineup
from common.ui.play.play_screen import PlayScreen
from common.ui.play.records import PRACTICE_LEVEL
from common.ui.play.session import Session
from common.ui.scene import look_of

if TYPE_CHECKING:
    from common.ui.app import App


def fresh_seed() -> int:
    return random.randrange(1, 1_000_000)


def chosen_setup(game: AnyGame, progress: GameProgress, choices: Choices, seed: int) -> Setup[Any]:
    earned = look_of(game).earned_rules
    rules = {**choices.rules, **(earned(progress) if earned else {})}
    return make_setup(game, seed, len(progress.players(choices)), choices.level, rules)


def start_chosen(
    app: "App", game: AnyGame, choices: Choices | None = None, seed: int | None = None
) -> PlayScreen:
    """Starts a game with its last set-up, or with `choices`."""
    progress = app.progress.value.of(game.name)
    choices = choices or progress.choices
    setup = chosen_setup(game, progress, choices, fresh_seed() if seed is None else seed)
    specs = [parse_player(typed) for typed in progress.players(choices)]
    if any(spec.is_code or spec.is_param_file for spec in specs):
        raise InputError("progress.json names a file as a player. Only the command line can load one.")
    return start(app, setup, Lineup(game, setup.options, specs, choices.shipped_values))


def play_from_menu(app: "App", game: AnyGame) -> None:
    """A campaign that is under way goes by its map, where stars are spent."""
    if look_of(game).level_map and app.progress.value.of(game.name).cleared:
        open_map(app, game)
    else:
        start_chosen(app, game)


def open_map(app: "App", game: AnyGame, seed: int | None = None) -> None:
    def start_level(level: int) -> None:
        app.progress.update(lambda progress: setattr(progress.of(game.name).choices, "level", level))
        start_chosen(app, game, seed=seed)

    if level_map := look_of(game).level_map:
        app.push(level_map(app, start_level))


def start(app: "App", setup: Setup[Any], lineup: Lineup, practice: str = "") -> PlayScreen:
    game = lineup.game
    _refuse_unloaded(lineup)
    match = Match(game, setup, lineup.players, lineup.own_brains, record=True)
    assert match.replay
    locked = look_of(game).levels_unlock and not app.progress.value.of(game.name).is_open(setup.level)
    match.replay.practice = PRACTICE_LEVEL if locked else practice
    return _show(app, Session(lineup, match, app.notices.warn))


def _refuse_unloaded(lineup: Lineup) -> None:
    if lineup.unloaded:
        raise InputError("A brain in this replay is a file. Name it to play it: glassbox replay --brain F.py")


def resume(app: "App", game: AnyGame) -> PlayScreen:
    """Goes on with the match that was left."""
    path = replay_shelf.folder() / PurePath(app.progress.value.of(game.name).left).name
    replay = load_replay(path)
    match = Rerun(replay, replay.ticks)
    match.step()  # repeats what was built while paused, after the last tick
    match.repeating.clear()
    lineup = _lineup_of(replay, None, app.progress.value.of(game.name).choices.shipped_values)
    _refuse_unloaded(lineup)
    for seat, player in enumerate(replay.players_at(replay.ticks)):
        for name in player.params.keys() & lineup.fields(seat):
            lineup.edit(seat, name, player.params[name])
    screen = _show(app, Session(lineup, match, app.notices.warn))
    screen.frozen = True
    return screen


def watch_replay(app: "App", path: Path, brain: Path | None = None) -> PlayScreen:
    replay = load_replay(path)
    lineup = _lineup_of(replay, brain)
    own = lineup.own_brains.get(str(brain))
    recorded = {player.brain for player in _everyone(replay) if own and _is_file(player.brain, brain, replay)}
    playback = Playback(replay, dict.fromkeys(recorded, own) if own else None)
    with refusing_nonsense():
        screen = _show(app, Session(lineup, playback, app.notices.warn))
    screen.shows_a_file = True
    return screen


def drop_replay(app: "App", path: Path) -> None:
    watch = partial(watch_replay, app, path)
    if playing := next((screen for screen in app.screens if isinstance(screen, PlayScreen)), None):
        playing.flow.ask_before_leaving("Watch this replay?", watch)
    else:
        watch()


def _everyone(replay: Replay) -> list[Player]:
    return [*replay.players, *(change.player for change in replay.changes)]


def _is_file(recorded: str, brain: Path | None, replay: Replay) -> bool:
    """Whether `brain` is the file that played: by its name, or because only one file did."""
    files = {player.brain for player in _everyone(replay) if PlayerSpec(player.brain).is_code}
    return (
        brain is not None and recorded in files and (len(files) == 1 or PurePath(recorded).name == brain.name)
    )


def _lineup_of(replay: Replay, brain: Path | None, shipped_values: bool = False) -> Lineup:
    """The players at the end of a replay. A file that it names is never opened: only `brain` is."""
    game, specs, unloaded = find_game(replay.game), [], {}
    for seat, player in enumerate(replay.players_at(replay.ticks)):
        spec = PlayerSpec(player.stand_in or player.brain, player.difficulty)
        if _is_file(player.brain, brain, replay):
            spec = structs.replace(spec, who=str(brain))
        elif spec.has_difficulty and spec.who not in game.roles[seat].brains:
            unloaded[seat] = player
        specs.append(spec)
    if brain and not any(spec.who == str(brain) for spec in specs):
        raise InputError(f"no seat in this replay was played by {brain.name}.")
    return Lineup(game, setup_of(game, replay).options, specs, shipped_values, unloaded)


def _show(app: "App", session: Session) -> PlayScreen:
    screen = PlayScreen(app, session)
    while any(isinstance(old, PlayScreen) for old in app.screens):
        app.pop()
    app.push(screen)
    screen.open()
    return screen
