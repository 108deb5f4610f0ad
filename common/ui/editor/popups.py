"""What floats over the editor's text: the Find box, and the list of completions."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from common.sim.point import Point
from common.ui.draw.canvas import Canvas
from common.ui.draw.theme import ACCENT, CONTROL, HOVER, MUTED, NAVY, PANEL, TEXT
from common.ui.editor.buffer import Buffer
from common.ui.editor.completion import Completion
from common.ui.editor.listing import PITCH, SIZE
from common.ui.input.focus import Control
from common.ui.input.widgets import Widgets

OFFERS_SHOWN = 7
SELECTED = "#34508f"


def draw_find(canvas: Canvas, area: FRect, sought: str, selected: bool, buffer: Buffer) -> None:
    box, matches = FRect(area.right - 366, area.y + 6, 346, 30), buffer.matches(sought)
    canvas.panel(box, PANEL, 8, ACCENT)
    canvas.text("Find", box.x + 10, box.centery, 13, MUTED, "bold")
    shown = sought[-int(210 / canvas.measure("m", SIZE, "code")) :]
    if selected and sought:
        canvas.fill(FRect(box.x + 48, box.y + 6, canvas.measure(shown, SIZE, "code"), 18), SELECTED)
    width = canvas.text(shown, box.x + 48, box.centery, SIZE, TEXT, "code")
    canvas.fill(FRect(box.x + 49 + width, box.y + 7, 2, 16), ACCENT)
    here = buffer.selection
    count = f"{matches.index(here) + 1} of {len(matches)}" if here in matches else "none" * bool(sought)
    canvas.text(count, box.right - 10, box.centery, 13, MUTED, align="right")


def draw_completion(
    widgets: Widgets, area: FRect, completion: Completion, caret: Point, accept: Callable[[int], None]
) -> None:
    canvas, entries, (x, y) = widgets.canvas, completion.entries, caret
    first = max(completion.chosen + 1 - OFFERS_SHOWN, 0)
    shown, words = entries[first : first + OFFERS_SHOWN], entries[completion.chosen].help
    box = FRect(x - 30, y + PITCH + 2, 400, len(shown) * 22 + 28 + 36 * bool(words))
    if box.bottom > area.bottom:
        box.bottom = y - 2
    box.clamp_ip(area)
    canvas.panel(box, CONTROL, 8, HOVER)
    for number, entry in enumerate(shown, first):
        row = FRect(box.x + 4, box.y + 4 + 22 * (number - first), box.w - 8, 22)
        widgets.add(Control(f"offer {entry.name}", row, partial(accept, number), focusable=False))
        is_chosen = number == completion.chosen
        if is_chosen:
            canvas.panel(row, ACCENT, 5)
        canvas.text(
            entry.form, row.x + 6, row.centery, SIZE, NAVY if is_chosen else TEXT, "code", width=row.w - 12
        )
    canvas.paragraph(words, FRect(box.x + 10, box.bottom - 56, box.w - 20, 34), 12)
    hint = f"Tab takes it.  {completion.chosen + 1} of {len(entries)}"
    canvas.text(hint, box.right - 10, box.bottom - 13, 12, MUTED, align="right")
