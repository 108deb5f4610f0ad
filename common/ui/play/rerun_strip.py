"""During a rerun: who has a person's seat, and the choice of who goes on once the runs have parted."""

from pygame import FRect

from common.ui.draw.clock import minutes
from common.ui.draw.theme import ACCENT, MUTED, NAVY, TEXT
from common.ui.input.widgets import Widgets
from common.ui.play.pace import Pace
from common.ui.screen import columns, last_row
from common.ui.session.earlier_run import Difference, changes_between
from common.ui.session.session import Session


def draw_rerun_strip(widgets: Widgets, area: FRect, session: Session, pace: Pace) -> None:
    repeats_a_person = any(seat in pace.stage.people for seat in session.repeating)
    if session.waiting and session.difference:
        _draw_choice(widgets, area, session, pace, session.difference, repeats_a_person)
    elif repeats_a_person:
        strip = _draw_strip(widgets, area, 520, "Repeating your moves")
        x = widgets.hotkey(strip.right - 6, strip.centery, "E", "Hand to a stand-in", pace.hand_over)
        widgets.hotkey(x, strip.centery, "Arrows", "Take over", pace.take_over)
    elif session.lineup.handed_over:
        strip = _draw_strip(widgets, area, 340, "A stand-in plays for you")
        widgets.hotkey(strip.right - 6, strip.centery, "E", "Take back", pace.take_back)


def _draw_strip(widgets: Widgets, area: FRect, width: float, words: str) -> FRect:
    strip = FRect(area.centerx - width / 2, area.y + 8, width, 34)
    widgets.canvas.panel(strip, NAVY, 17, ACCENT, 1.5)
    widgets.canvas.text(words, strip.x + 18, strip.centery, 14, ACCENT, "bold")
    return strip


def _draw_choice(
    widgets: Widgets, area: FRect, session: Session, pace: Pace, difference: Difference, for_a_person: bool
) -> None:
    canvas, box = widgets.canvas, FRect(area.centerx - 290, area.y + 8, 580, 132)
    inside = box.inflate(-32, -24)
    whose = "Your" if for_a_person else "The brain file's"
    if difference.ran_out:
        title, detail = f"The recording ends at {minutes(difference.tick)}", "Nothing has differed so far."
    else:
        title = f"First difference, at {minutes(difference.tick)}"
        cause = "The match looks different"
        if difference.seat is not None:
            cause = f"{pace.stage.names[difference.seat]} gives another command"
        detail = f"{cause}, so {whose.lower()} recorded moves stop here."
    canvas.panel(box, NAVY, 14, ACCENT, 1.5)
    canvas.text(title, inside.x, inside.y + 10, 17, ACCENT, "bold")
    canvas.text(detail, inside.x, inside.y + 34, 14, TEXT, width=inside.w)
    canvas.text(
        f"Changed: {_changes(session) or 'nothing'}", inside.x, inside.y + 55, 14, MUTED, width=inside.w
    )
    mine, other = columns(last_row(inside, 34), 2)
    if for_a_person:
        widgets.button(mine, "Take over  (Space)", pace.take_over, fill=ACCENT, size=14, focusable=False)
    label = "Hand to a stand-in  (E)" if for_a_person else "Let the default brain go on  (E)"
    widgets.button(other, label, pace.hand_over, size=14, focusable=False)


def _changes(session: Session) -> str:
    assert session.ghost
    seats = zip(session.ghost.seats, session.shown.seats, strict=True)
    return ", ".join(change for before, now in seats for change in changes_between(before.player, now.player))
