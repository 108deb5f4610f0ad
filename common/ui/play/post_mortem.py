"""For the result of a loss: what went wrong most often near the end, and the moment that shows it."""

from collections import Counter

from common.sim.explain.mishaps import Mishap, investigate, mishap_marks
from common.sim.explain.words import seconds_in_words
from common.ui.session.session import Session

ENOUGH = 5
MOST_EXAMINED = 40


class PostMortem:
    def __init__(self, session: Session, seat: int) -> None:
        self._session, self._seat = session, seat
        places = mishap_marks(session.replay)
        self._waiting, self._whole_match = places[-MOST_EXAMINED:], len(places) <= MOST_EXAMINED
        self._suffered: dict[int, Mishap] = {}
        """By place in the replay's marks, the latest first. Minor ones make way for any other."""

    @property
    def done(self) -> bool:
        return not self._waiting or (len(self._suffered) >= ENOUGH and not self._only_minor)

    @property
    def _only_minor(self) -> bool:
        return all(mishap.cause.minor for mishap in self._suffered.values())

    def work(self) -> None:
        """Examines one mishap, so that the screen goes on moving."""
        if self.done:
            return
        place = self._waiting.pop()
        mishap = investigate(self._session.replay, place, self._session.shown.own_brains)
        if mishap is None or mishap.cause.seat != self._seat:
            return
        if mishap.cause.minor and not self._only_minor:
            return
        if not mishap.cause.minor and self._only_minor:
            self._suffered.clear()
        self._suffered[place] = mishap

    @property
    def place(self) -> int | None:
        """Of the latest mishap of the commonest kind."""
        kinds = Counter(mishap.cause.kind for mishap in self._suffered.values())
        return max(self._suffered, key=lambda place: kinds[self._suffered[place].cause.kind], default=None)

    def words(self) -> tuple[str, str]:
        """A heading, and a sentence."""
        if not self.done:
            return "What went wrong…", ""
        if self.place is None:
            when = "" if self._whole_match else " near the end"
            return (
                "What went wrong",
                f"You had no mishap{when}. Rewind with the X-ray to see how the winner got ahead.",
            )
        mishap = self._suffered[self.place]
        alike = sum(other.cause.kind == mishap.cause.kind for other in self._suffered.values())
        count, which = len(self._suffered), "" if self._whole_match and not self._waiting else "the last "
        share = f" ({alike} of {which}{count} mishaps in this match)" if count > 1 else ""
        return (
            f"What went wrong: {mishap.cause.kind}{share}",
            f"At {seconds_in_words(mishap.tick)}: {mishap.cause.sentence}",
        )
