"""How large text is drawn, which may be larger than the layout asks for.

Enlarged text always gains its full height. On a roomy canvas it gains its full width too. Elsewhere, or when
it is given a width, it is narrowed to fit, so it never runs into its neighbours or loses a letter.
"""

SMALLEST_PIXELS = 12
LARGER = 1.25
LARGE_ENOUGH = 21
"""In layout units. Headings do not grow."""


class TextSize:
    def __init__(self) -> None:
        self.larger = False

    def pixels(self, size: float, ink: float) -> int:
        if self.larger:
            size = max(min(size * LARGER, LARGE_ENOUGH), size)
        return max(round(size * ink), SMALLEST_PIXELS)


TEXT_SIZE = TextSize()
