"""The running program: the window, the stack of screens and the frame loop."""

import gc
import io
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from importlib import import_module
from math import inf
from pathlib import Path
from threading import Thread

import pygame

from common.errors import DamagedReplayError, InputError
from common.files.home import home, unused_path, write_atomically
from common.files.saves import Settings, open_progress, open_settings
from common.turns import TURNS
from common.ui.draw import pictures
from common.ui.draw.clock import LONGEST_FRAME
from common.ui.draw.fonts import INSTALLED
from common.ui.draw.letters import LetterLoader
from common.ui.draw.notices import Notices
from common.ui.draw.painter import PAINTER
from common.ui.draw.ration import Ration
from common.ui.draw.text_size import TEXT_SIZE
from common.ui.input import keymap
from common.ui.input.inputs import Inputs, Press
from common.ui.routes import Routes
from common.ui.sound.audio import Audio
from common.ui.stackable import Stackable
from common.ui.window import Window

# Wanted soon, but not for the first frame.
SLOW_IMPORTS = ("concurrent.futures.thread", "charset_normalizer", "filelock", "numpy", "tomlkit")
RETRY_SECONDS = 2.0
USUAL_THRESHOLDS, NEVER = gc.get_threshold(), 2**31 - 1
LONGEST_TURN = 0.0001
"""Seconds for which a thread in the background may keep a frame waiting. Python's default is 0.005."""


class App:
    def __init__(self, navigator: "Callable[[App], Routes]", size: tuple[int, int] | None = None) -> None:
        self.window = Window(size)
        self.notices = Notices()
        self.settings = open_settings(self.notices.warn)
        self.progress = open_progress(self.notices.warn)
        self.audio = Audio(self.settings.value)
        self.inputs = Inputs()
        self.screens: list[Stackable] = []
        self.go = navigator(self)
        self.ration = Ration()
        self.field_is_resizing = False
        self.in_real_time = False
        """Someone is watching, so a frame must not wait for slow work. Otherwise each is drawn in full."""
        self._letters = LetterLoader()
        self._frame_seconds = inf
        self._warming_up = Thread(target=self._warm_up, daemon=True)
        self._last_game = ""
        self._since_retry = 0.0
        self._quit_question: Stackable | None = None
        self._follow_settings()

    @property
    def top(self) -> Stackable:
        return self.screens[-1]

    @property
    def is_opening(self) -> bool:
        """A screen or panel is not all there yet, so other slow work should wait."""
        return self.in_real_time and (self.ration.refusals > 0 or self.field_is_resizing)

    def push(self, screen: Stackable) -> None:
        if self.screens:
            self.top.widgets.release()
            self.top.widgets.pointer = (-1, -1)
        self.screens.append(screen)
        self._time_collections()
        if screen.is_a_match:  # which pauses to load anyway, and is better shown whole
            self.ration.end()
        else:
            self.ration.begin()

    def pop(self) -> None:
        self.screens.pop().close()
        self._time_collections()
        if self.screens:
            self.top.uncovered()

    def _time_collections(self) -> None:
        """Collecting old garbage can cost two frames, so it waits until no match is open."""
        young, middle, old = USUAL_THRESHOLDS
        must_wait = self.in_real_time and any(screen.is_a_match for screen in self.screens)
        gc.set_threshold(young, middle, NEVER if must_wait else old)

    def pop_to(self, screen: Stackable) -> None:
        while self.top is not screen:
            self.pop()

    def close_all(self, kind: type[Stackable]) -> None:
        """Every screen of that kind, with whatever lies over it."""
        while any(isinstance(screen, kind) for screen in self.screens):
            self.pop()

    def quit(self) -> None:
        while self.screens:
            self.pop()

    def ask_to_quit(self) -> None:
        """Asks only if something would be lost. Quitting again is a yes."""
        unsaved = " ".join(screen.unsaved for screen in self.screens if screen.unsaved)
        if unsaved and self.top is not self._quit_question:
            self.go.ask("Quit?", unsaved, {"Stay": None, "Quit without them": self.quit})
            self._quit_question = self.top
        elif not unsaved or self.top.age > 0:  # one click on the window's cross sends two events
            self.quit()

    def run(
        self, now: Callable[[], float] = time.perf_counter, sleep: Callable[[float], None] = time.sleep
    ) -> None:
        """Frames until the last screen closes. `Clock.tick` rounds to milliseconds, so this paces itself."""
        try:
            if self.settings.value.fullscreen:
                self.window.set_fullscreen(True)
            self.frame(0)
            self.start_devices()
            due = last = now()
            while self.screens:
                started = now()
                self.frame(started - last)
                last, due = started, max(due + self._frame_seconds, now())
                sleep(max(due - now(), 0))
        finally:
            self.close()

    def start_devices(self) -> None:
        self.in_real_time = pictures.CACHE.paints_ahead = True
        self._frame_seconds = self.window.frame_seconds
        sys.setswitchinterval(LONGEST_TURN)
        self._warming_up.start()
        self.audio.start()
        self.inputs.start_pads()
        self._time_collections()

    def _warm_up(self) -> None:
        for name in SLOW_IMPORTS:
            import_module(name)
        self.go.warm_up()
        gc.freeze()  # a full collection that walks every module would cost a frame

    def make_room_for(self, game: str) -> None:
        """Before a match, when a pause does no harm: ends the warm-up and frees what earlier ones left."""
        if self._warming_up.is_alive():
            self._warming_up.join()
        if game != self._last_game:
            self._last_game = game
            pictures.CACHE.forget()
        gc.collect()

    def close(self) -> None:
        self.quit()
        self._retry_saving()
        pictures.CACHE.paints_ahead = False
        PAINTER.finish()
        self.audio.close()
        self.window.close()

    def frame(self, seconds: float) -> None:
        with TURNS.for_a_frame(self._frame_seconds):
            self.update(seconds)
            if not self.screens:
                return
            self.draw()
            with self.telling_of_bad_input():
                self.top.after_drawing()
            if self.in_real_time:
                self._letters.go_on(self.window.canvas)
        self.window.show()

    def update(self, seconds: float) -> None:
        seconds = min(seconds, LONGEST_FRAME)
        pictures.STOPWATCH.seconds = 0
        with self.telling_of_bad_input():
            for event in pygame.event.get():
                if self.screens:
                    self._handle(event)
            for press in self.inputs.repeats(seconds):
                self.press(press)
            if self.screens:
                self.top.update(seconds)
        self.notices.update(seconds)
        self.audio.update(self.settings.value)
        self._since_retry += seconds
        if self._since_retry >= RETRY_SECONDS:
            self._retry_saving()

    def _retry_saving(self) -> None:
        """What a full disk refused is saved as soon as there is room."""
        self._since_retry = 0.0
        self.settings.retry()
        self.progress.retry()

    def draw(self) -> None:
        if INSTALLED.take_up():
            pictures.CACHE.forget()
            pictures.wrap.cache_clear()
            pictures.text_width.cache_clear()
        canvas = self.window.fit()
        if self.in_real_time:
            canvas.ration = self.ration.for_next_frame()
        base = next(screen for screen in reversed(self.screens) if not screen.see_through)
        # Of several dialogs only the top one shows.
        with self.telling_of_bad_input():
            for screen in dict.fromkeys((base, self.top)):
                screen.paint(canvas)
        self.notices.draw(canvas, base.problem, self.top.notice_area)

    @contextmanager
    def telling_of_bad_input(self) -> Iterator[None]:
        try:
            try:
                yield
            except InputError:
                raise
            except Exception as error:
                for screen in self.screens:
                    screen.blame_input(error)
                raise
        except InputError as error:
            self.audio.play("error")
            self.notices.warn(str(error))
            if isinstance(error, DamagedReplayError) and self.screens:
                self.pop_to(self.screens[0])

    def press(self, press: Press) -> None:
        anywhere = {
            "quit": self.ask_to_quit,
            "mute": self.toggle_mute,
            "fullscreen": self.toggle_fullscreen,
            "screenshot": self.screenshot,
        }
        if press.action in anywhere:
            anywhere[press.action]()
        elif self.screens and self.top.widgets.typing:  # from a pad, which cannot type
            self.top.widgets.typing = None
        elif self.screens:
            self.top.press(press)

    def change_setting(self, name: str, value: object) -> None:
        self.change_settings(lambda settings: setattr(settings, name, value))

    def change_settings(self, change: Callable[[Settings], None]) -> None:
        before = TEXT_SIZE.larger, keymap.BINDINGS.keys, keymap.BINDINGS.buttons
        self.settings.update(change)
        self._follow_settings()
        if before != (TEXT_SIZE.larger, keymap.BINDINGS.keys, keymap.BINDINGS.buttons):
            pictures.CACHE.forget()  # some pictures have writing on them

    def _follow_settings(self) -> None:
        TEXT_SIZE.larger = self.settings.value.larger_text
        keymap.BINDINGS.follow(self.settings.value)

    def toggle_mute(self) -> None:
        self.change_setting("muted", not self.settings.value.muted)
        self.notices.say("Sound off" if self.settings.value.muted else "Sound on")

    def toggle_fullscreen(self) -> None:
        self.change_setting("fullscreen", not self.settings.value.fullscreen)
        self.window.set_fullscreen(self.settings.value.fullscreen)

    def screenshot(self) -> None:
        path = unused_path(home() / "screenshots" / time.strftime("%Y-%m-%d %H.%M.%S.png"))
        self.draw()
        self.save_picture(path)
        self.notices.say(f"Saved {path}")

    def save_picture(self, path: Path) -> None:
        picture = io.BytesIO()
        pygame.image.save(self.window.canvas.surface, picture, "png")  # it does not notice a full disk
        try:
            write_atomically(path, picture.getvalue())
        except OSError as error:
            raise InputError(f"Cannot write {path}: {error.strerror}.") from error

    def _handle(self, event: pygame.Event) -> None:
        self.inputs.note_device(event, self.top.is_a_match)
        if event.type in (pygame.QUIT, pygame.WINDOWCLOSE):
            self.ask_to_quit()
        elif event.type in (pygame.WINDOWFOCUSLOST, pygame.CONTROLLERDEVICEREMOVED):
            self.inputs.translate(event)
            self.inputs.release_all()
            self.top.widgets.release()
            self.top.interrupt()
            if event.type == pygame.CONTROLLERDEVICEREMOVED:
                seat = self.inputs.hand_of(event.instance_id) + 1
                self.notices.say(f"Gamepad {seat} was unplugged. Plug it in again to get its seat back.")
        elif event.type == pygame.DROPFILE:
            self.go.dropped(Path(event.file))
        elif not (self._handle_typing(event) or self._handle_mouse(event)) and (
            press := self.inputs.translate(event)
        ):
            self.press(press)

    def _handle_typing(self, event: pygame.Event) -> bool:
        """While a field is being typed in, hotkeys are off."""
        widgets = self.top.widgets
        if widgets.typing is None and self.top.take(event):
            return True
        if widgets.typing is None or event.type not in (pygame.KEYDOWN, pygame.TEXTINPUT):
            return False
        if event.type == pygame.TEXTINPUT:
            if event.text.strip() or not widgets.typing.selected:  # not the Space that opened the field
                widgets.typing.add(event.text)
        elif event.mod & pygame.KMOD_CTRL:
            return False
        elif event.key == pygame.K_BACKSPACE:
            widgets.typing.erase()
        elif event.key == pygame.K_ESCAPE:
            widgets.typing = None
        elif event.key in (pygame.K_RETURN, pygame.K_KP_ENTER, pygame.K_TAB):
            widgets.finish_typing()
        return True

    def _handle_mouse(self, event: pygame.Event) -> bool:
        if event.type == pygame.MOUSEMOTION:
            self.top.move(self.window.point_at(event.pos))
        elif event.type == pygame.MOUSEBUTTONDOWN and event.button in (1, 3):
            as_right_click = keymap.ON_MAC and pygame.key.get_mods() & pygame.KMOD_CTRL
            self.top.click(self.window.point_at(event.pos), 3 if as_right_click else event.button)
        elif event.type == pygame.MOUSEBUTTONUP:
            self.top.widgets.release()
        elif event.type == pygame.MOUSEWHEEL and event.y:
            self.top.scroll(-1 if event.y > 0 else 1)
        else:
            return False
        return True
