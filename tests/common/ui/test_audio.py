from importlib.resources import files

import numpy as np
import pygame
import pytest

from common.ui.sound import audio
from common.ui.sound.audio import RATE
from common.ui.sound.synth import mix, recipes

BANKS = sorted(path.name.removesuffix(".toml") for path in (files("assets") / "sounds").iterdir())


def test_with_no_audio_device_it_plays_silently(window, monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "no such driver")
    window.app.audio.start()
    window.start("pong")
    window.wait(3)
    assert pygame.mixer.get_init() is None
    assert window.match.tick > 170


@pytest.mark.parametrize(("rate", "channels"), [(48000, 6), (22050, 1)])
def test_sounds_keep_their_length_on_any_device(window, rate, channels):
    pygame.mixer.init(rate, channels=channels, allowedchanges=0)
    window.app.audio.start()
    window.app.audio.wait_until_loaded()
    assert pygame.mixer.get_init()[::2] == (rate, channels)
    assert window.app.audio.banks["common"]["go"].get_length() == pytest.approx(0.32, abs=0.01)


@pytest.mark.parametrize("bank", BANKS)
def test_every_sound_is_audible_and_the_mix_cannot_clip(bank):
    for name, voices in recipes(bank).items():
        sound = mix(voices)
        peak = np.abs(sound).max()
        assert peak > 0.05, name
        assert peak * (audio.EFFECT_CHANNELS * audio.EFFECT_PEAK + audio.MUSIC_PEAK) <= 1, name
        assert max(abs(sound[0]), abs(sound[-1])) < 0.01, f"{name} would click"
        assert name == "music" or len(sound) < 3 * RATE, name
    assert "music" in recipes(bank)


def test_mute_silences_effects_and_music(window):
    window.app.audio.start()
    window.app.audio.wait_until_loaded()
    window.keys("m")
    window.keys("down")
    assert window.app.audio.banks["common"]["music"].get_volume() == 0
    assert window.app.audio.banks["common"]["move"].get_num_channels() == 0
