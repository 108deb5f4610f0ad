"""What a player has earned against a rival: trophies, and after two losses a hint."""

from collections.abc import Mapping

from common.files.saves import Record
from common.sim.player import DIFFICULTIES
from common.ui.draw.canvas import Canvas
from common.ui.draw.theme import ACCENT, GOOD, HOVER, MUTED, NAVY, Colour
from common.ui.input.keymap import BINDINGS
from pong.league import LeagueMatch

LOSSES_FOR_A_HINT = 2
METALS = {"easy": "#d98b52", "medium": "#d5dcee", "hard": ACCENT}


def trophies(records: Mapping[str, Record]) -> list[str]:
    """The difficulties at which the rival has been beaten."""
    return [difficulty for difficulty in DIFFICULTIES if records.get(difficulty, Record()).wins]


def hint_is_due(records: Mapping[str, Record]) -> bool:
    return sum(record.played - record.wins for record in records.values()) >= LOSSES_FOR_A_HINT


def advice(match: LeagueMatch, records: Mapping[str, Record]) -> tuple[str, Colour]:
    """The tell itself stays secret until it has been earned."""
    if trophies(records):
        return f"The tell: {match.tell}", GOOD
    if hint_is_due(records):
        return BINDINGS.prompt(f"Hint: {match.hint}"), ACCENT
    key = BINDINGS.prompt_name("Tab")
    return (
        f"{match.name} can be read: every rival has a weakness, and the X-ray ({key}) gives it away.",
        MUTED,
    )


def draw_trophies(canvas: Canvas, x: float, y: float, size: float, records: Mapping[str, Record]) -> None:
    """Bronze, silver and gold in a row, centred on a point. One that has been won bears its letter."""
    won = trophies(records)
    for place, difficulty in enumerate(DIFFICULTIES, -1):
        left, has_it = x + place * size * 1.12, difficulty in won
        colours = ((ACCENT, METALS[difficulty] if has_it else HOVER),)
        canvas.sprite("pong/trophy", left, y, size, colours=colours, opacity=1 if has_it else 0.5)
        if has_it:
            canvas.text(difficulty[0].upper(), left, y - size * 0.14, 13, NAVY, "bold", "centre")
