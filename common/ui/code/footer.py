"""The words under the code: where the step is, all of its values, and what the decision came to."""

from collections.abc import Mapping, Sequence
from pathlib import PurePath

from pygame import FRect

from common.sim.params import declared
from common.tracing.trace import Trace
from common.ui.code.desk import Desk
from common.ui.code.notes import note_of
from common.ui.draw.canvas import Canvas
from common.ui.draw.clock import minutes
from common.ui.draw.theme import ACCENT, DANGER, MUTED, PINK, TEXT
from common.ui.editor.colours import Span
from common.ui.input.keymap import BINDINGS

PITCH, SIZE = 18, 13
TYPING_KEYS = "Tab completes or indents, Ctrl+Space lists names, Ctrl+Z undoes, and Ctrl+/ makes a comment."


def draw_footer(
    canvas: Canvas, area: FRect, desk: Desk, slider: str, readers: Mapping[str, Sequence[int]]
) -> None:
    words, editor = area.move_to(h=3 * PITCH), desk.editor
    syntax = editor and editor.syntax_mistake
    if fault := (editor and editor.document.failure) or (syntax and f"Line {syntax.line}: {syntax.cause}"):
        canvas.paragraph(fault, area, SIZE, DANGER, "code")
        return
    if desk.fault:
        folder = str(PurePath(desk.subject.brain).parent / "_")[:-1] if desk.subject else ""
        canvas.paragraph(desk.fault.replace(folder, ""), area, SIZE, DANGER, "code")
        return
    if desk.stepper:
        canvas.paragraph(desk.stepper.sentence, words, 14)
    elif desk.hunt:
        canvas.paragraph(f"Looking for the line… as far as {minutes(desk.hunt.tick)}.", words, 14, ACCENT)
    elif slider and not desk.typing:
        canvas.paragraph(_readers(desk, slider, readers), words, 14, PINK)
    else:
        _flow(canvas, words, _step(desk))
    outcome, colour = _outcome(desk)
    canvas.text(outcome, area.x, area.y + 3.5 * PITCH, SIZE, colour, width=area.w)


def _readers(desk: Desk, slider: str, readers: Mapping[str, Sequence[int]]) -> str:
    places = [f"{PurePath(file).name}, line {', '.join(map(str, lines))}" for file, lines in readers.items()]
    if places:
        return f"{slider} is read in {'; '.join(places)}."
    if slider in declared(desk.session.game.roles[desk.session.watched].limits):
        return f"{slider} is a limit of the seat. The rules apply it, and no line of the brain reads it."
    return f"No line reads params.{slider}."


def _step(desk: Desk) -> list[Span]:
    trace, number, cursor = desk.cursor.trace, desk.cursor.step, desk.cursor
    if desk.editor and desk.typing and (number is None or not desk.is_current):
        return [(desk.editor.status, MUTED), (TYPING_KEYS, MUTED)]
    if trace is None or not desk.is_current:
        return []
    if number is None:
        runs = trace.runs.get(cursor.file, {}).get(cursor.line)
        unkept = f"Line {cursor.line} ran {runs} times, in calls beyond those that are kept."
        return [
            (
                unkept
                if runs
                else BINDINGS.hint(
                    f"Line {cursor.line} did not run. [B] goes to the next decision in which it does."
                ),
                MUTED,
            )
        ]
    step = trace.steps[number]
    readings = sorted(step.readings, key=lambda reading: reading.kind == "read")
    verdict = [] if step.verdict is None else [("It holds." if step.verdict else "It does not hold.", TEXT)]
    return [(_place(trace, number), ACCENT), *verdict, *map(note_of, readings)]


def _place(trace: Trace, number: int) -> str:
    step, call = trace.steps[number], trace.call_of(number)
    stack = " › ".join(trace.call_of(each).function for each in trace.stack(number)[-5:])
    runs, count = trace.steps_at(call.file, step.line), trace.runs[call.file][step.line]
    which = f", run {runs.index(number) + 1} of {count}" if count > 1 else ""
    return f"{stack}, line {step.line}{which}" + (f" ({len(runs)} are kept)" if len(runs) < count else "")


def _outcome(desk: Desk) -> Span:
    trace = desk.cursor.trace
    if desk.tick is None:
        return "It has made no decision yet.", MUTED
    if trace is None or not desk.is_current:
        return "Tracing…", MUTED
    when, commands = (
        f"At {minutes(trace.tick)} (tick {trace.tick})",
        ", ".join(trace.commands) or "no command",
    )
    if trace.otherwise:
        return f"{when} this code would decide otherwise: {commands}", ACCENT
    return f"{when} it gave {commands}", TEXT


def _flow(canvas: Canvas, area: FRect, spans: Sequence[Span]) -> None:
    """Side by side, on as many lines as there are."""
    x, y = area.x, area.y + PITCH / 2
    for words, colour in spans:
        if x > area.x and x + canvas.measure(words, SIZE, enlarged=True) > area.right:
            x, y = area.x, y + PITCH
        if y < area.bottom:
            x += canvas.text(words, x, y, SIZE, colour, width=area.right - x) + 16
