"""Makes every sound from a recipe in `assets/sounds`. `common.toml` there explains the recipes."""

import tomllib
import wave
from importlib.resources import files
from io import BytesIO
from typing import Literal

import numpy as np
from msgspec import Struct, convert
from numpy.typing import NDArray

from common.turns import TURNS
from common.ui.sound import RATE

SEMITONES = {"C": -9, "D": -7, "E": -5, "F": -4, "G": -2, "A": 0, "B": 2}
Wave = Literal["sine", "triangle", "square", "saw", "noise"]
Samples = NDArray[np.float32]


class Voice(Struct, forbid_unknown_fields=True):
    notes: str
    wave: Wave = "sine"
    ms: float = 100
    delay: float = 0
    slide: float = 0
    decay: float = 3
    volume: float = 1


def recipes(bank: str) -> dict[str, list[Voice]]:
    text = (files("assets") / "sounds" / f"{bank}.toml").read_text(encoding="utf-8")
    return convert(tomllib.loads(text), dict[str, list[Voice]])


def mix(voices: list[Voice]) -> Samples:
    """The voices together, never beyond −1 to 1."""
    steps = [(voice, *step) for voice in voices for step in _steps(voice)]
    sound = np.zeros(max(start + length for _, _, start, length in steps), np.float32)
    for voice, note, start, length in steps:
        if note != ".":
            TURNS.give_way()
            sound[start : start + length] += _note(voice, note, length)
    sound /= max(sound.max(), -sound.min(), 1.0)
    return sound


def as_wav(sound: Samples) -> BytesIO:
    """From a WAV file, SDL converts to whatever rate and channel count the device has."""
    file = BytesIO()
    with wave.open(file, "wb") as writer:
        writer.setparams((1, 2, RATE, 0, "NONE", ""))
        writer.writeframes((sound * 32767).astype("<i2").tobytes())
    file.seek(0)
    return file


def _steps(voice: Voice) -> list[tuple[str, int, int]]:
    """Each note or rest, with its start and its length in samples."""
    steps: list[tuple[str, int, int]] = []
    delay, length = round(RATE * voice.delay / 1000), round(RATE * voice.ms / 1000)
    for number, step in enumerate(voice.notes.split()):
        note, start, held = steps.pop() if step == "-" else (step, delay + number * length, 0)
        steps.append((note, start, held + length))
    return steps


def semitone_of(name: str) -> int:
    """How far a note such as "F#4" lies above A4."""
    return SEMITONES[name[0]] + name.count("#") - name.count("b") + 12 * (int(name[-1]) - 4)


def _note(voice: Voice, name: str, length: int) -> NDArray[np.float64]:
    semitone = semitone_of(name)
    progress = np.linspace(0, 1, length)
    cycles = np.cumsum(440 * 2 ** ((semitone + voice.slide * progress) / 12)) / RATE
    shape = _wave(voice.wave, cycles)
    # A few milliseconds of fade at both ends, or the speaker clicks.
    edges = np.minimum(np.minimum(progress, 1 - progress) * length / (RATE * 0.004), 1)
    return np.asarray(shape * edges * np.exp(-voice.decay * progress) * voice.volume)


def _wave(kind: str, cycles: NDArray[np.float64]) -> NDArray[np.float64]:
    if kind == "noise":  # one random level for each cycle, so that a low note rumbles and a high one hisses
        levels = np.random.default_rng(0).uniform(-1, 1, int(cycles[-1]) + 2)
        return np.interp(cycles, np.arange(len(levels)), levels)
    if kind == "saw":
        return (cycles % 1 * 2 - 1) * 0.7
    sine = np.sin(2 * np.pi * cycles)
    if kind == "triangle":
        return np.asarray(np.arcsin(sine) * 2 / np.pi)
    return np.tanh(4 * sine) * 0.7 if kind == "square" else sine
