"""Turns a piece in `assets/music` into the voices of one bar. `common.toml` there explains the pieces."""

import tomllib
from functools import cache
from importlib.resources import files

from msgspec import Struct, convert, structs

from common.ui.sound.synth import Voice, Wave, semitone_of

SCALES = {
    "major": (0, 2, 4, 5, 7, 9, 11),
    "lydian": (0, 2, 4, 6, 7, 9, 11),
    "mixolydian": (0, 2, 4, 5, 7, 9, 10),
    "dorian": (0, 2, 3, 5, 7, 9, 10),
    "minor": (0, 2, 3, 5, 7, 8, 10),
    "phrygian": (0, 1, 3, 5, 7, 8, 10),
}
NOTE_NAMES = ("C", "C#", "D", "D#", "E", "F", "F#", "G", "G#", "A", "A#", "B")
TUNE_VOLUME, HIGH_TUNE_VOLUME = 0.22, 0.14
TUNE_DECAY = 2


class Place(Struct, forbid_unknown_fields=True):
    key: str
    scale: str
    wave: Wave = "sine"
    pace: float = 1

    def spelt(self, degrees: str, root: int = 1, octave: int = 0) -> str:
        """Degrees of the scale, counted from `root`, as notes such as "F#4"."""

        def note(degree: int) -> str:
            octaves, step = divmod(root - 1 + degree - 1, 7)
            above_c4 = semitone_of(self.key) - semitone_of("C4") + SCALES[self.scale][step]
            return f"{NOTE_NAMES[above_c4 % 12]}{4 + above_c4 // 12 + octaves + octave}"

        return " ".join(note(int(step)) if step.isdigit() else step for step in degrees.split())


class Layer(Struct, forbid_unknown_fields=True):
    notes: str
    octave: int = 0
    wave: Wave = "sine"
    slide: float = 0
    decay: float = 3
    volume: float = 1
    from_tension: float = 0
    to_tension: float = 2


class Part(Struct, forbid_unknown_fields=True):
    chords: str
    tune: str


class Bar(Struct):
    chord: int
    tune: str
    high: bool


class Piece(Struct, forbid_unknown_fields=True):
    step_ms: float
    form: str
    places: list[Place]
    layers: list[Layer]
    parts: dict[str, Part]

    def bars(self) -> list[Bar]:
        bars = []
        for section in self.form.split():
            part = self.parts[section.rstrip("^~")]
            for number, (chord, tune) in enumerate(
                zip(part.chords.split(), part.tune.split("|"), strict=True)
            ):
                left_out = "~" in section and number % 2 == 1
                bars.append(Bar(int(chord), "." if left_out else tune, high="^" in section))
        return bars

    def voices(self, number: int, place_number: int, tension: float) -> list[Voice]:
        """Of that bar. After the last comes the first."""
        bars, place = self.bars(), self.places[place_number % len(self.places)]
        bar, ms = bars[number % len(bars)], self.step_ms / place.pace
        tune = Voice(place.spelt(bar.tune), place.wave, ms, decay=TUNE_DECAY, volume=TUNE_VOLUME)
        if bar.high:
            tune = structs.replace(tune, notes=place.spelt(bar.tune, octave=1), volume=HIGH_TUNE_VOLUME)
        voices = [tune]
        for layer in self.layers:
            if layer.from_tension <= tension < layer.to_tension:
                root = 1 if layer.wave == "noise" or layer.slide else bar.chord  # a drum has one pitch
                notes = place.spelt(layer.notes, root, layer.octave)
                voices.append(Voice(notes, layer.wave, ms, 0, layer.slide, layer.decay, layer.volume))
        return voices


@cache
def piece_of(name: str) -> Piece:
    text = (files("assets") / "music" / f"{name}.toml").read_text(encoding="utf-8")
    return convert(tomllib.loads(text), Piece)
