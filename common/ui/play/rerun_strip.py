"""During a rerun: who has a person's seat, and the choice of who goes on once the runs have parted."""

from pygame import FRect

from common.ui.draw.clock import minutes
from common.ui.draw.theme import ACCENT, MUTED, NAVY, TEXT
from common.ui.input.widgets import Widgets
from common.ui.play.pace import Pace
from common.ui.screen import columns
from common.ui.session.earlier_run import Difference, changes_between
from common.ui.session.session import Session


def rerun_strip_height(session: Session, people: list[int]) -> float:
    """The room that it needs above the field."""
    if session.playback or session.finished:
        return 0
    if session.waiting:
        return 78
    return 50 if session.lineup.handed_over or any(seat in people for seat in session.repeating) else 0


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
    canvas, box = (
        widgets.canvas,
        FRect(area.centerx - 455, area.y + 6, 910, 66),
    )  # low, to leave the field in sight
    words = FRect(box.x + 14, box.y, box.w - 380, box.h)
    whose = "your" if for_a_person else "the brain file's"
    if difference.ran_out:
        title, detail = f"The recording ends at {minutes(difference.tick)}", "Nothing has differed so far."
    else:
        title = f"First difference, at {minutes(difference.tick)}"
        cause = "The match looks different"
        if difference.seat is not None:
            act = "gives another command" if difference.gave_command else "gives no command this time"
            cause = f"{pace.stage.names[difference.seat]} {act}"
        detail = f"{cause}, so {whose} recorded moves stop here."
    canvas.panel(box, NAVY, 14, ACCENT, 1.5)
    canvas.text(title, words.x, words.y + 15, 15, ACCENT, "bold")
    canvas.text(detail, words.x, words.y + 34, 13, TEXT, width=words.w)
    canvas.text(f"Changed: {_changes(session) or 'nothing'}", words.x, words.y + 52, 13, MUTED, width=words.w)
    mine, other = columns(FRect(words.right + 6, box.centery - 18, 348, 36), 2, 8)
    if for_a_person:
        widgets.button(mine, "Take over  (Space)", pace.take_over, fill=ACCENT, size=13, focusable=False)
    label = "Hand to a stand-in  (E)" if for_a_person else "Default brain  (E)"
    widgets.button(other, label, pace.hand_over, size=13, focusable=False)


def _changes(session: Session) -> str:
    assert session.ghost
    seats = zip(session.ghost.seats, session.shown.seats, strict=True)
    return ", ".join(change for before, now in seats for change in changes_between(before.player, now.player))
