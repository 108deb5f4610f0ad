"""Plays effects and music. With no audio device, everything here quietly does nothing."""

from contextlib import suppress
from threading import Thread

import pygame

from common.files.saves import Settings
from common.turns import TURNS
from common.ui.sound import EFFECT_CHANNELS, EFFECT_PEAK, RATE, Mood
from common.ui.sound.music import Music


class Audio:
    def __init__(self, settings: Settings) -> None:
        self.settings = settings
        self.banks: dict[str, dict[str, pygame.Sound]] = {}
        self._loaders: list[Thread] = []
        self._started = False
        self._game = ""
        self.music: Music | None = None
        self.mood = Mood()
        self._this_frame: set[str] = set()

    def start(self) -> None:
        with suppress(pygame.error):
            # SDL converts for the device as it plays, so sounds are held at a quarter of the usual size.
            pygame.mixer.init(RATE, channels=1, buffer=256, allowedchanges=0)
            pygame.mixer.set_num_channels(EFFECT_CHANNELS + 1)
            pygame.mixer.set_reserved(1)
            self._started, self.music = True, Music(pygame.Channel(0))
            self._load("common")
            self.enter(self._game)

    def enter(self, game: str) -> None:
        """Switches to a game's sounds and music; "" for the menu's."""
        self._game, self.mood = game, Mood()
        if game and self._started:
            self._load(game)

    def play(self, name: str) -> None:
        """A name that the game has no sound for plays the common one, if there is one."""
        sound = self.banks.get(self._game, {}).get(name) or self.banks.get("common", {}).get(name)
        if sound and name not in self._this_frame and not self.settings.muted:
            self._this_frame.add(name)
            sound.set_volume(self.settings.effects_volume * EFFECT_PEAK)
            if sound.play() is None:  # all are busy: a new sound matters more than the tail of an old one
                pygame.mixer.Channel(1).play(sound)

    def update(self, settings: Settings) -> None:
        self.settings = settings
        self._this_frame.clear()
        if self.music:
            volume = 0 if settings.muted else settings.music_volume
            self.music.update(self._game or "common", self.mood, volume)

    def wait_until_loaded(self) -> None:
        TURNS.hand_over()
        while self._loaders:
            self._loaders.pop().join()
        if self.music:
            self.music.wait_for_bar()

    def close(self) -> None:
        self.wait_until_loaded()
        pygame.mixer.quit()
        self.music = None

    def _load(self, bank: str) -> None:
        """In the background: importing numpy alone would cost eight frames."""

        def synthesise() -> None:
            from common.ui.sound.synth import as_wav, mix, recipes

            self.banks[bank] = {
                name: pygame.Sound(as_wav(mix(voices))) for name, voices in recipes(bank).items()
            }

        if bank not in self.banks:
            self.banks[bank] = {}
            self._loaders.append(Thread(target=synthesise, daemon=True))
            self._loaders[-1].start()
