"""Drives the real window, with SDL's dummy driver, through real events."""

import time

import pygame

from common.ui.navigator import open_app

FRAME = 1 / 60
NAMED_KEYS = {"enter": "RETURN", "esc": "ESCAPE"}


class Driver:
    def __init__(self, size=None):
        self.app = open_app(size)
        pygame.event.clear()
        self.frames()

    @property
    def top(self):
        return self.app.top

    @property
    def screen(self):
        """The name of the top screen's class."""
        return type(self.top).__name__

    @property
    def play(self):
        return next(screen for screen in self.app.screens if hasattr(screen, "session"))

    @property
    def match(self):
        return self.play.session.shown

    def frames(self, count=1, seconds=FRAME):
        """Only the last is drawn."""
        for _ in range(count - 1):
            self.app.update(seconds)
        self.app.frame(seconds)

    def wait(self, seconds):
        self.frames(round(seconds / FRAME))

    def until(self, condition):
        """Runs frames until it holds. A user's brain answers in real time, which frames here do not take."""
        deadline = time.monotonic() + 60
        while not condition():
            assert time.monotonic() < deadline, "it never happened"
            self.app.update(FRAME)
            time.sleep(0)
        self.frames()

    def post(self, kind, **fields):
        pygame.event.post(pygame.Event(kind, **fields))

    def key_event(self, kind, name, **overrides):
        name = NAMED_KEYS.get(name, name.upper())
        key = getattr(pygame, f"K_{name.lower() if len(name) == 1 else name}")
        self.post(kind, **{"key": key, "scancode": getattr(pygame, f"KSCAN_{name}"), "mod": 0} | overrides)

    def keys(self, *names, **overrides):
        for name in names:
            self.key_event(pygame.KEYDOWN, name, **overrides)
            self.key_event(pygame.KEYUP, name, **overrides)
            self.frames()

    def hold(self, name, seconds):
        self.key_event(pygame.KEYDOWN, name)
        self.wait(seconds)
        self.key_event(pygame.KEYUP, name)

    def type(self, text):
        self.post(pygame.TEXTINPUT, text=text)
        self.keys("enter")

    def write(self, text):
        """Types into an editor as a keyboard does: each letter is a key, and then its text."""
        for letter in text:
            if letter.isalnum() and letter.isascii():
                self.key_event(pygame.KEYDOWN, letter)
                self.key_event(pygame.KEYUP, letter)
            if letter == "\n":
                self.keys("enter")
            else:
                self.post(pygame.TEXTINPUT, text=letter)
        self.frames()

    def ctrl(self, *names, shift=False):
        self.keys(*names, mod=pygame.KMOD_LCTRL | pygame.KMOD_LSHIFT * shift)

    def pad(self, *buttons):
        for name in buttons:
            for kind in (pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP):
                self.post(kind, instance_id=0, button=getattr(pygame, f"CONTROLLER_BUTTON_{name}"))
            self.frames()

    def wheel(self, steps):
        """Positive is down."""
        self.post(pygame.MOUSEWHEEL, x=0, y=-steps)
        self.frames()

    def _move_mouse(self, point):
        """`point` is in the 1280×720 layout. Returns its pixel."""
        pixel = tuple(map(round, self.app.window.canvas.at(*point)))
        self.post(pygame.MOUSEMOTION, pos=pixel, rel=(0, 0), buttons=(0, 0, 0))
        return pixel

    def hover(self, point):
        self._move_mouse(point)
        self.frames()
        self.frames()  # a field learns what the mouse is over from the frame before

    def click_at(self, point, button=1):
        pixel = self._move_mouse(point)
        self.post(pygame.MOUSEBUTTONDOWN, pos=pixel, button=button)
        self.post(pygame.MOUSEBUTTONUP, pos=pixel, button=button)
        self.frames()

    def click(self, key, along=0.5):
        """Clicks the control with this key, which for a button is its label."""
        control = self.top.widgets.find(key)
        assert control, f"no {key!r} among {[control.key for control in self.top.widgets.controls]}"
        self.click_at((control.rect.x + control.rect.w * along, control.rect.centery))

    def click_card(self, game, button):
        """A button on a game's card, turning the menu's pages to find it."""
        from common.sim.games import GAME_NAMES

        for _ in GAME_NAMES:
            if not self.top.widgets.find(game):
                self.click("More")
        self.click(f"{game} {button}")

    def start(self, game, *players, seed=1, level=None, **rules):
        """Starts a match as the set-up screen does, and gets past the help and the countdown."""
        from common.files.saves import Choices
        from common.sim.games import find_game
        from common.ui.play.launch import chosen_session

        game = find_game(game)
        choices = Choices(list(players), game.level_numbers[0] if level is None else level, rules)
        self.app.go.match(chosen_session(self.app, game, choices, seed))
        self.frames()
        if self.screen == "HelpDialog":
            self.keys("enter")
        while self.play.pace.countdown > 0:
            self.app.update(FRAME)
        self.frames()

    def picture(self):
        self.app.draw()
        return pygame.image.tobytes(self.app.window.canvas.surface, "RGB")

    def notices(self):
        return " ".join(notice.text for notice in self.app.notices.shown)
