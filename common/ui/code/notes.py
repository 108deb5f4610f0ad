"""From a trace to what is drawn on and beside each line."""

from collections.abc import Iterable

from msgspec import structs

from common.tracing.trace import Reading, Trace
from common.ui.draw.theme import ACCENT, DANGER, GOOD, MUTED, PINK, TEXT
from common.ui.editor.colours import Span
from common.ui.editor.listing import LineLook

RAN, CHOSEN, READS = "#1d2547", "#464428", "#4a2c5e"
VERDICTS: dict[bool | None, Span] = {True: ("✓", GOOD), False: ("✗", DANGER)}


def note_of(reading: Reading, alone: bool = False) -> Span:
    """A condition that is `alone` on its line needs no repeating."""
    if reading.kind == "condition":
        words = reading.value if alone else f"{reading.text} is {reading.value}"
        return words, GOOD if reading.value == "True" else DANGER
    if reading.text in ("returns", "raises", "the loop is"):
        return f"{reading.text} {reading.value}", DANGER if reading.text == "raises" else TEXT
    sign = "→" if reading.text.endswith(")") else "="
    return f"{reading.text} {sign} {reading.value}", TEXT if reading.kind == "result" else MUTED


def notes_of(readings: Iterable[Reading]) -> tuple[Span, ...]:
    """What came of the line first, since the end may be cut off. No value is told twice."""
    readings = list(readings)
    results = [reading for reading in readings if reading.kind == "result"]
    conditions = [reading for reading in readings if reading.kind == "condition"]
    told = {reading.value for reading in results}
    reads = [
        each for each in readings if each.kind == "read" and (len(each.value) < 6 or each.value not in told)
    ]
    if len(conditions) == 1 and conditions[0].value in told:
        conditions = []
    return tuple(note_of(reading, alone=len(conditions) == 1) for reading in results + conditions + reads)


def looks_of(trace: Trace, file: str, step: int, dimmed: bool) -> dict[int, LineLook]:
    """With `dimmed`, the lines that did not run are faint."""
    source = trace.sources.get(file, "").split("\n")
    looks = {
        number: LineLook(faint=True)
        for number, line in enumerate(source if dimmed else (), 1)
        if line.startswith(" ") and not line.lstrip().startswith("def ")
    }
    runs = trace.runs.get(file, {})
    for line in runs:
        looks[line] = LineLook(stripe=MUTED, notes=(("ran in another call", MUTED),))
    for line, number in trace.on_show(file, step).items():
        shown = trace.steps[number]
        for each in range(line, shown.last_line + 1):
            notes = notes_of(reading for reading in shown.readings if reading.line == each)
            sign = VERDICTS.get(shown.verdict) if each == line else None
            times = ((f"×{runs[line]}", MUTED),) if each == line and runs[line] > 1 else ()
            looks[each] = LineLook(RAN, GOOD, sign, notes + times)
    return looks


def light(looks: dict[int, LineLook], chosen: range, reading: Iterable[int]) -> dict[int, LineLook]:
    """Adds the cursor, and the lines that read a parameter."""
    lit = dict(looks)
    for lines, ground, stripe in ((chosen, CHOSEN, ACCENT), (reading, READS, PINK)):
        for line in lines:
            lit[line] = structs.replace(lit.get(line, LineLook()), ground=ground, stripe=stripe, faint=False)
    return lit
