from importlib.resources import files

import numpy as np
import pygame
import pytest

from common.sim.games import GAME_NAMES
from common.ui.sound import EFFECT_CHANNELS, EFFECT_PEAK, MUSIC_PEAK, RATE, Mood
from common.ui.sound.score import piece_of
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
        assert peak * (EFFECT_CHANNELS * EFFECT_PEAK + MUSIC_PEAK) <= 1, name
        assert max(abs(sound[0]), abs(sound[-1])) < 0.01, f"{name} would click"
        assert len(sound) < 3 * RATE, name


@pytest.mark.parametrize("name", BANKS)
def test_music_runs_two_minutes_before_it_repeats_in_every_place(name):
    piece = piece_of(name)
    count = len(piece.bars())
    for place in range(len(piece.places)):
        bars = [piece.voices(number, place, 1) for number in range(count)]
        assert all(bars != bars[shift:] + bars[:shift] for shift in range(1, count))
        (steps,) = {len(voice.notes.split()) for bar in bars for voice in bar if voice.notes != "."}
        assert count * steps * bars[0][0].ms >= 120_000
        sound = mix(bars[place])
        assert 0.2 < np.abs(sound).max() < 1  # at 1 it would have been turned down, unlike its neighbours
        assert max(abs(sound[0]), abs(sound[-1])) < 0.01


@pytest.mark.parametrize("name", GAME_NAMES)
def test_music_follows_the_place_and_the_tension(window, name):
    piece, audio = piece_of(name), window.app.audio
    window.start(name, "hard", "hard")
    at_first = audio.mood
    while audio.mood.tension < at_first.tension + 0.25:
        assert not window.match.outcome
        for _ in range(30):
            window.play.session.step()
        window.app.update(0)
    assert piece.voices(0, 0, audio.mood.tension) != piece.voices(0, 0, at_first.tension)
    window.start(name, "hard", "hard", level=window.match.game.level_numbers[-1])
    assert audio.mood.place != at_first.place


def test_the_next_bar_waits_in_the_queue_and_a_match_starts_its_own_piece(window):
    audio = window.app.audio
    audio.start()
    window.until(lambda: audio.music.bars_played >= 2)
    assert audio.music.channel.get_queue().get_length() == pytest.approx(8 * 0.27, abs=0.01)
    window.start("pong", "hard", "hard")
    window.until(lambda: audio.music.bars_played >= 1)
    assert audio.music.channel.get_sound().get_length() == pytest.approx(8 * 0.22, abs=0.01)


def test_mute_silences_effects_and_music(window):
    window.app.audio.start()
    window.app.audio.wait_until_loaded()
    window.keys("m")
    window.keys("down")
    assert window.app.audio.music.channel.get_volume() == 0
    assert window.app.audio.banks["common"]["move"].get_num_channels() == 0


def test_a_piece_can_be_cut_short_again_and_again_with_a_bar_in_the_queue(window):
    audio = window.app.audio
    audio.start()
    for name in ["pong", "common"] * 10:
        while True:
            audio.music.update(name, Mood(), volume=1)
            audio.music.wait_for_bar()
            if audio.music.bars_played >= 2:
                break
        assert audio.music.channel.get_busy()
