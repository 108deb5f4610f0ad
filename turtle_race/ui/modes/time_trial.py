"""A time trial: one person on a fixed layout, against the ghost of their best run."""

from functools import partial
from typing import Any

from msgspec import json, structs

from common.files.store import Store
from common.sim.config.param_book import shipped_book
from common.sim.config.players import PlayerSpec, resolve
from common.sim.config.setups import make_setup
from common.sim.game import Setup
from common.sim.match import Match
from common.sim.player import HUMAN
from common.sim.replay import Replay
from common.sim.replays.playback import Playback
from common.ui.app import App
from common.ui.play.launch import new_session
from common.ui.session.lineup import Lineup
from common.ui.session.session import Series
from turtle_race import GAME
from turtle_race.rules import seconds
from turtle_race.rules.ghost import TRAIL_TICKS
from turtle_race.state import Ghost, State
from turtle_race.ui.modes.cabinet import Cabinet

LAYOUT_SEED = 1
NOBODY = Ghost(trail=[], seconds=0.0)


def start_time_trial(app: App, cabinet: Store[Cabinet], level: int) -> None:
    """Until a person has set a time, the ghost is Medium's."""
    setup = trial_setup(level, cabinet.value.ghosts.get(level) or _mediums_ghost(level))
    session = new_session(app, setup, Lineup(GAME, setup, [PlayerSpec(HUMAN), PlayerSpec()], True))
    session.series = Series(
        enter=partial(_keep_if_best, app, cabinet),
        onward="Race your ghost",
        go_on=partial(start_time_trial, app, cabinet, level),
        sets_records=False,
    )
    app.go.match(session)


def trial_setup(level: int, ghost: Ghost) -> Setup[Any]:
    return structs.replace(make_setup(GAME, LAYOUT_SEED, level=level), map=json.encode(ghost).decode())


def _mediums_ghost(level: int) -> Ghost:
    setup = trial_setup(level, NOBODY)
    medium = resolve(PlayerSpec(), GAME, 0, setup, shipped_book(GAME))
    return ghost_of(Match(GAME, setup, [medium, medium]))


def ghost_of(race: Match[State]) -> Ghost:
    """Plays a race or a recording from its start, and traces the first seat."""
    trail = []
    while True:
        turtle = race.state.turtles[0]
        trail.append((round(turtle.x, 1), round(turtle.y, 1)))
        if turtle.place:
            return Ghost(trail, seconds(race.state, turtle))
        for _ in range(TRAIL_TICKS):
            race.step()


def _keep_if_best(app: App, cabinet: Store[Cabinet], replay: Replay) -> None:
    if replay.practice:
        return
    level, ghost = replay.setup.level, ghost_of(Playback(replay))

    def keep(mine: Cabinet) -> None:
        if level not in mine.ghosts or ghost.seconds < mine.ghosts[level].seconds:
            mine.ghosts[level] = ghost

    cabinet.update(keep)
    if cabinet.value.ghosts[level] == ghost:
        app.notices.say(f"Your best time here: {ghost.seconds:.2f} s. This run is your new ghost.")
