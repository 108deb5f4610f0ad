"""The live match on the menu's selected card."""

from pygame import FRect

from common.sim.config.param_book import shipped_book
from common.sim.config.players import parse_player, resolve
from common.sim.config.setups import make_setup
from common.sim.game import AnyGame
from common.sim.match import Match
from common.ui.draw.canvas import Canvas
from common.ui.match_view import MatchView
from common.ui.scene import Stage, look_of

FIELD = FRect(0, 0, 930, 614)
"""The scene draws a field of its usual size, which the card shows scaled down."""


class Demo:
    def __init__(self, game: AnyGame, calm: bool) -> None:
        self._game, self._calm, self._seed = game, calm, 0
        self._start()

    def _start(self) -> None:
        game, look = self._game, look_of(self._game)
        self._seed += 1
        setup, book = (
            make_setup(game, self._seed, len(look.demo_players), look.demo_level),
            shipped_book(game),
        )
        players = [
            resolve(parse_player(who), game, n, setup, book) for n, who in enumerate(look.demo_players)
        ]
        self.match = Match(game, setup, players)
        while self.match.tick < look.demo_start and not self.match.outcome:
            self.match.step()
        self._match_view = MatchView(
            Stage(
                setup=setup,
                names=[player.label for player in players],
                players=list(players),
            ),
            self.match,
        )
        self._match_view.scene.effects.calm = self._calm

    def update(self, seconds: float) -> None:
        match_view = self._match_view
        for _ in range(match_view.clock.ticks_for(seconds)):
            match_view.tick(self.match.step)
            if self.match.outcome:
                self._start()
                return
        self.match.ponder()
        match_view.blend = match_view.clock.blend
        match_view.scene.effects.update(seconds)

    def draw(self, canvas: Canvas, area: FRect) -> None:
        draw_small(self._match_view, canvas, area)


def draw_small(match_view: MatchView, canvas: Canvas, area: FRect) -> None:
    small = canvas.camera(area, FIELD)
    small.ink = 0  # any text would be too small to read
    with canvas.clipped(area):
        match_view.draw(small, FIELD)
