"""A level in the real window, played through real events."""

import pygame

from castle_siege.field import centre
from castle_siege.waves import spawning
from tests.castle_siege.field_kit import OPEN_FIELD, PLAIN_WAVE, STRAIGHT_ROAD

GAME = "castle_siege"


class Siege:
    def __init__(self, window, level=OPEN_FIELD, gold=5000, own_map=False, **rules):
        self.window = window
        window.start(
            GAME,
            "human",
            "medium",
            level=level,
            **{"first_rest": 36_000} | ({} if own_map else STRAIGHT_ROAD) | rules,
        )
        self.state.castle.gold = gold

    @property
    def state(self):
        return self.window.match.state

    @property
    def scene(self):
        return self.window.play.match_view.scene

    @property
    def built(self):
        return {cell: building.kind for cell, building in self.state.castle.buildings.items()}

    def _on_screen(self, at):
        return self.window.app.window.canvas.point_under(self.scene.world.at(*at))

    def click(self, cell, button=1):
        self.click_at(centre(cell), button)

    def click_at(self, at, button=1):
        self.window.click_at(self._on_screen(at), button)

    def hover(self, cell):
        self.window.hover(self._on_screen(centre(cell)))

    def drag(self, start, *cells):
        window = self.window
        pixel = window._move_mouse(self._on_screen(centre(start)))
        window.post(pygame.MOUSEBUTTONDOWN, pos=pixel, button=1)
        for cell in cells:
            self.hover(cell)
        window.post(pygame.MOUSEBUTTONUP, pos=pixel, button=1)
        window.frames()

    def hover_card(self, name):
        self.window.hover(self.scene.bar.places[name].center)

    def build(self, kind, cell):
        self.window.click(kind)
        self.click(cell)
        self.click(cell, button=3)

    def place(self, kind, x, y):
        enemy = spawning.spawn(self.state, kind, PLAIN_WAVE)
        enemy.x, enemy.y = float(x), float(y)
        return enemy
