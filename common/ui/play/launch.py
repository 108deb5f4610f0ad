"""The ways to a `Session`: from the saved choices, a set-up, a match that was left, or a replay."""

import random
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from msgspec import structs

from common.errors import InputError
from common.files.saves import Choices, GameProgress
from common.files.shell import command
from common.sim.config.players import PlayerSpec, fill_seats, parse_player
from common.sim.config.setups import make_setup
from common.sim.game import PLAIN, AnyGame, Setup
from common.sim.games import find_game
from common.sim.match import Match
from common.sim.player import HUMAN
from common.sim.replay import Replay
from common.sim.replays import replay_shelf
from common.sim.replays.damage import blaming_damage, setup_of
from common.sim.replays.named_brain import files_played_by
from common.sim.replays.playback import Playback
from common.sim.replays.replay_file import load_replay
from common.sim.replays.rerun import Rerun
from common.ui.app import App
from common.ui.scene import look_of
from common.ui.session.lineup import Lineup
from common.ui.session.practice import CHANGED_RULES, LOCKED_LEVEL, OWN_BRAIN
from common.ui.session.session import Session


def fresh_seed() -> int:
    return random.randrange(1, 1_000_000)


def chosen_setup(game: AnyGame, progress: GameProgress, choices: Choices, seed: int) -> Setup[Any]:
    level = choices.level if game.levels else game.level_numbers[0]
    earned = look_of(game).earned_rules
    rules = dict(earned(progress)) if earned else {}
    if is_staged(game, level):
        return make_setup(game, seed, level=level, rules=rules)
    return make_setup(
        game, seed, len(progress.players(choices, game.usual_rivals)), level, choices.rules | rules
    )


def is_staged(game: AnyGame, level: int) -> bool:
    """Whether the level sets the rules and the opponents, so that those chosen for the plain match rest."""
    return game.cast_of is not None and level != PLAIN


def chosen_players(game: AnyGame, progress: GameProgress, choices: Choices, setup: Setup[Any]) -> list[str]:
    players = progress.players(choices, game.usual_rivals)
    if not is_staged(game, setup.level):
        return players
    specs = map(parse_player, fill_seats(players, setup)[: setup.seats])
    return [spec.difficulty if spec.has_difficulty else spec.who for spec in specs]


def chosen_session(
    app: App,
    game: AnyGame,
    choices: Choices | None = None,
    seed: int | None = None,
    own: Mapping[int, Path] | None = None,
) -> Session:
    """With the game's last set-up, or with `choices`. `own` has the brain files that the user has seated."""
    progress = app.progress.value.of(game.name)
    choices = choices or progress.choices
    setup = chosen_setup(game, progress, choices, fresh_seed() if seed is None else seed)
    specs = [parse_player(typed) for typed in chosen_players(game, progress, choices, setup)]
    if any(spec.is_code or spec.is_param_file for spec in specs):
        raise InputError("progress.json names a file as a player. Only the command line can load one.")
    for seat, path in (own or {}).items():
        specs[seat : seat + 1] = [PlayerSpec(str(path), spec.difficulty) for spec in specs[seat : seat + 1]]
    practice = OWN_BRAIN if any(spec.is_code for spec in specs) else ""
    return new_session(app, setup, Lineup(game, setup, specs, choices.shipped_values), practice)


def new_session(
    app: App, setup: Setup[Any], lineup: Lineup, practice: str = "", taken_up: bool = False
) -> Session:
    """A match that is `taken_up` from a checkpoint counts if the one that it goes on from did."""
    game = lineup.game
    _refuse_unloaded(lineup)
    match = Match(game, setup, lineup.players, lineup.own_brains, record=True)
    assert match.replay
    progress = app.progress.value.of(game.name)
    if look_of(game).levels_unlock and not progress.is_open(setup.level):
        practice = LOCKED_LEVEL
    elif not practice and not taken_up and not _has_shipped_rules(game, progress, setup):
        practice = CHANGED_RULES
    match.replay.practice = practice
    return Session(lineup, match, app.notices.warn)


def _has_shipped_rules(game: AnyGame, progress: GameProgress, setup: Setup[Any]) -> bool:
    """Records compare like with like, so a shorter or easier match sets none."""
    usual = chosen_setup(game, progress, Choices(level=setup.level), setup.seed)
    # Where levels have no maps, a map is no rule: a time trial keeps its ghost there.
    has_shipped_map = game.map_of is None or setup.map == usual.map
    return bool(setup.options == usual.options) and has_shipped_map


def _refuse_unloaded(lineup: Lineup) -> None:
    if lineup.unloaded:
        fix = command("replay", "--brain", "F.py")
        raise InputError(f"A brain in this replay is a file. Name it to play it: {fix}")


def resumed_session(app: App, game: AnyGame, name: str) -> Session:
    path = replay_shelf.folder() / name
    replay = load_replay(path)
    if replay.game != game.name:
        raise InputError(f"{name} is not a match of {game.title}.")
    with blaming_damage(replay):
        match = Rerun(replay, replay.ticks)
        match.step()  # repeats what was built while paused, after the last tick
    match.repeating.clear()
    # A match that could set a record was played with shipped values, and goes on with today's.
    shipped_values = not replay.practice or app.progress.value.of(game.name).choices.shipped_values
    lineup = _lineup_of(replay, None, shipped_values)
    _refuse_unloaded(lineup)
    if replay.practice:
        for seat, player in enumerate(replay.players_at(replay.ticks)):
            for parameter in player.params.keys() & lineup.fields(seat):
                lineup.edit(seat, parameter, player.params[parameter])
    lineup.take_back()  # whoever continues a match wants to play it
    session = Session(lineup, match, app.notices.warn)
    session.starts_frozen, session.continues = True, path
    return session


def replay_session(app: App, path: Path, brain: Path | None = None) -> Session:
    replay = load_replay(path)
    lineup = _lineup_of(replay, brain)
    own = lineup.own_brains.get(str(brain))
    playback = Playback(replay, dict.fromkeys(files_played_by(replay, brain), own) if brain and own else None)
    return Session(lineup, playback, app.notices.warn)


def _lineup_of(replay: Replay, brain: Path | None, shipped_values: bool = False) -> Lineup:
    """The players at the end of a replay. A file that it names is never opened: only `brain` is."""
    game, specs, unloaded = find_game(replay.game), [], {}
    for seat, player in enumerate(replay.players_at(replay.ticks)):
        spec = PlayerSpec(player.stand_in or player.personality or player.brain, player.difficulty)
        if brain and player.brain in files_played_by(replay, brain):
            spec = structs.replace(spec, who=str(brain))
        elif spec.has_difficulty and spec.who not in game.minds(game.roles[seat]):
            unloaded[seat] = player
        specs.append(spec)
    if brain and not any(spec.who == str(brain) for spec in specs):
        raise InputError(f"no seat in this replay was played by {brain.name}.")
    lineup = Lineup(game, setup_of(game, replay), specs, shipped_values, unloaded)
    people = [seat for seat, player in enumerate(replay.players) if player.is_human]
    lineup.handed_over = [seat for seat in people if specs[seat].who != HUMAN]
    return lineup
