"""Make it mine: a copy of a built-in brain takes over its seat."""

from collections.abc import Callable
from pathlib import Path

from common.course.own_brains import copy_brain
from common.sim.params import declared
from common.ui.code.subject import Subject
from common.ui.session.practice import OWN_BRAIN
from common.ui.session.session import Session


def seat_a_copy(session: Session, subject: Subject, say: Callable[[str], None]) -> dict[Path, Path]:
    """Gives each file's copy."""
    lineup, seat = session.lineup, subject.seat
    copies = copy_brain(session.game, seat, subject.brain)
    path, values = next(iter(copies.values())), lineup.player(seat).params
    lineup.seat_file(seat, path)
    session.mark_practice(OWN_BRAIN)
    session.note_own_save()
    session.apply_lineup()
    limits = declared(session.game.roles[seat].limits)
    lost = [
        limit.label.lower()
        for name, limit in limits.items()
        if limit.default is not None and values.get(name, limit.default) != limit.default
    ]
    note = (
        f" Your own brains get no handicaps, so these are back to normal: {', '.join(lost)}." if lost else ""
    )
    say(f"Your copy is in {path.parent}.{note}")
    return copies
