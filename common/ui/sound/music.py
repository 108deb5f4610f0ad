"""Plays a piece a bar at a time, so that it can follow the match and only a few bars are ever held."""

from collections import deque
from threading import Thread

import pygame

from common.ui.sound import MUSIC_PEAK, Mood

FADE_IN_MS = 150


class Music:
    def __init__(self, channel: pygame.Channel) -> None:
        self.channel = channel
        self.bars_played = 0
        self._piece = ""
        self._bars_ordered = 0
        # The one playing, the one queued, and one that replaces both. If pygame held the last reference
        # to a sound that is cut short while another is queued, it would free it twice and crash.
        self._held: deque[pygame.Sound] = deque(maxlen=3)
        self._composer: Thread | None = None
        self._ready: tuple[str, pygame.Sound] | None = None

    def update(self, piece: str, mood: Mood, volume: float) -> None:
        self.channel.set_volume(volume)
        if self._composer and self._composer.is_alive():
            return
        if piece != self._piece:
            self._piece, self.bars_played, self._bars_ordered = piece, 0, 0
        ready, self._ready = self._ready, None
        if ready and ready[0] == piece:
            self._play(ready[1])
        elif volume and self._wants_a_bar():
            self._bars_ordered += 1
            self._composer = Thread(target=self._compose, args=(piece, self.bars_played, mood), daemon=True)
            self._composer.start()

    def _wants_a_bar(self) -> bool:
        """Not after one that could not be made: its error is printed once, and the piece stays silent."""
        has_room = self.bars_played == 0 or self.channel.get_queue() is None or not self.channel.get_busy()
        return has_room and self._bars_ordered == self.bars_played

    def wait_for_bar(self) -> None:
        if self._composer:
            self._composer.join()

    def _play(self, bar: pygame.Sound) -> None:
        self._held.append(bar)
        if self.bars_played and self.channel.get_busy():
            self.channel.queue(bar)
        else:  # in place of the last piece, or after a silence
            self.channel.play(bar, fade_ms=FADE_IN_MS)
        self.bars_played += 1

    def _compose(self, piece: str, number: int, mood: Mood) -> None:
        """In the background, while the bar before it plays."""
        from common.ui.sound.score import piece_of
        from common.ui.sound.synth import as_wav, mix

        samples = mix(piece_of(piece).voices(number, mood.place or 0, mood.tension)) * MUSIC_PEAK
        self._ready = piece, pygame.Sound(as_wav(samples))
