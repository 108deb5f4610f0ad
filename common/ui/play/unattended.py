"""The real match screen with nobody at the keys, for pictures and the benchmark."""

from typing import Any

from common.sim.config.param_book import shipped_book
from common.sim.config.players import PlayerSpec, resolve
from common.sim.game import TICKS_PER_SECOND, Setup
from common.sim.match import Match
from common.ui.app import App
from common.ui.play.play_screen import PlayScreen
from common.ui.session.lineup import Lineup
from common.ui.session.session import Session

TICK = 1 / TICKS_PER_SECOND
ANIMATED_TICKS = 90


def unattended_match(app: App, setup: Setup[Any], lineup: Lineup) -> PlayScreen:
    match = Match(lineup.game, setup, lineup.players, lineup.own_brains, record=True)
    screen = PlayScreen(app, Session(lineup, match, app.notices.warn))
    screen.stage.first_time = False
    app.push(screen)
    return screen


def advance(screen: PlayScreen, tick: int) -> None:
    """Runs to `tick` with a stand-in in each person's seat, then gives the seats back."""
    match = screen.session.shown
    match.impatient = False
    book = shipped_book(match.game)
    people = {seat.index: seat.player for seat in match.seats if seat.player.is_human}
    for index in people:
        match.change(index, resolve(PlayerSpec("casual"), match.game, index, match.setup, book))
    while match.tick < tick - ANIMATED_TICKS and not match.outcome:
        match.step()
    screen.pace.cut()
    animate_until(screen, tick)
    for seat in match.seats:
        seat.finish_thought()
    for index, player in people.items():
        match.change(index, player)
    match.impatient = True


def animate_until(screen: PlayScreen, tick: int) -> None:
    """Steps with the scene looking on, so that trails and sparks are there."""
    match = screen.session.shown
    while match.tick < tick and not match.outcome:
        screen.match_view.tick(screen.session.step)
        screen.match_view.scene.effects.update(TICK)
