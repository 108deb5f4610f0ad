"""Spreads the lettering of a screen or panel that has just opened over a few frames, so that none is late."""

FIRST_RATION, GROWTH = 200, 100
"""Letters in the first frame, and how many more each later one gets, so that the last of them soon comes."""
LEAST_COST = 12
"""However short a text is, drawing it for the first time takes about as long as this many letters."""


class TextRation:
    def __init__(self) -> None:
        self.refusals = 0
        """Since the frame began. A picture of the screen that is taken meanwhile has gaps."""
        self._frames = self._left = 0

    def begin(self) -> None:
        self._frames, self.refusals = 0, 1

    def for_next_frame(self) -> "TextRation | None":
        """None once a frame has had all that it asked for."""
        if not self.refusals:
            return None
        self._left, self.refusals = FIRST_RATION + GROWTH * self._frames, 0
        self._frames += 1
        return self

    def allows(self, words: str) -> bool:
        """Whether a text that has not been drawn before may be drawn in this frame."""
        if self._left <= 0:
            self.refusals += 1
            return False
        self._left -= max(len(words), LEAST_COST)
        return True
