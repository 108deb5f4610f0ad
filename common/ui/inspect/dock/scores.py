"""The ranked options as bars of score terms, under a legend of the few terms that matter."""

from functools import partial
from math import fsum

from pygame import FRect

from common.sim.explain.verdict import NOISE, figure
from common.sim.explain.words import ordinal
from common.sim.why import Option, Why
from common.ui.draw.canvas import Canvas
from common.ui.draw.theme import ACCENT, CONTROL, MUTED, NAVY, TEXT, Colour
from common.ui.inspect.dock.blocks import Sheet, flow
from common.ui.inspect.palette import REST, REST_COLOUR, Palette

MOST_TERMS = 5
MOST_OPTIONS = 5
RANK_WIDTH, SCORE_WIDTH, WIDEST_LABEL = 28, 44, 130
NOISE_MEANING = "A random amount added to each score, so that it does not always choose alike."
PENALTY_KEY = "Striped bars, left of the line, are penalties."


def listed(why: Why) -> dict[int, Option]:
    """The best few by their place, and always the one that the sentence names."""
    places = {*range(MOST_OPTIONS), why.rival}
    return {place: option for place, option in enumerate(why.options) if place in places}


def terms_of(option: Option) -> dict[str, float]:
    terms = (option.terms or {"score": option.score - option.noise}) | {NOISE: option.noise}
    return {name: value for name, value in terms.items() if 0 < abs(value) < 1e18}


def telling_terms(why: Why, palette: Palette) -> list[str]:
    """The one that decided, then those that differ most between the options. No two share a colour."""
    scores = [terms_of(option) for option in listed(why).values()]
    names = list(dict.fromkeys(name for terms in scores for name in terms))

    def weight(name: str) -> tuple[bool, float, float]:
        values = [terms.get(name, 0.0) for terms in scores]
        return name == why.decided_by, max(values) - min(values), max(map(abs, values))

    by_colour: dict[Colour | None, str] = {}
    for name in sorted(names, key=weight, reverse=True):
        by_colour.setdefault(palette.colour(name), name)
    room = MOST_TERMS + (len(names) == MOST_TERMS + 1)  # folding a single term would save nothing
    kept = list(by_colour.values())[:room]
    return [name for name in dict.fromkeys([*why.meanings, *names]) if name in kept]


class ScoreChart:
    def __init__(self, sheet: Sheet, why: Why, palette: Palette) -> None:
        self.sheet, self.canvas, self.why = sheet, sheet.canvas, why
        self.options = listed(why)
        self._meanings = {NOISE: NOISE_MEANING} | why.meanings
        self.colours = {name: palette.colour(name) or REST_COLOUR for name in telling_terms(why, palette)}
        self.folded = list(
            dict.fromkeys(
                name
                for option in self.options.values()
                for name in terms_of(option)
                if name not in self.colours
            )
        )
        self.bars = {place: self._parts(option) for place, option in self.options.items()}
        self.gains = max((fsum(v for _, v in parts if v > 0) for parts in self.bars.values()), default=0)
        self.losses = max((-fsum(v for _, v in parts if v < 0) for parts in self.bars.values()), default=0)
        widest = max(
            (self.canvas.measure(option.label, 13, enlarged=True) for option in self.options.values()),
            default=0,
        )
        self.stacked = widest > WIDEST_LABEL
        """Long labels get a line of their own, above the bar."""
        self.label_width = 0 if self.stacked else min(-(-widest // 30) * 30, WIDEST_LABEL) + 8

    def add(self) -> None:
        sheet = self.sheet
        if not self.options:
            return
        if (term := self._main_term()) and (meaning := self._meanings.get(term)):
            sheet.text(f"{_words(term)}: {meaning}", 12, MUTED)
        sheet.gap(8)
        names = [*self.colours, *([REST] if self.folded else [])]
        widths = [min(self.canvas.measure(_words(name), 12, "bold") + 22, sheet.width) for name in names]
        for row in flow(widths, sheet.width, 2):
            sheet.add(19, partial(self._draw_legend, [(names[n], x, widths[n]) for n, x in row]))
        sheet.gap(4)
        height = (27 if self.stacked else 19) + 4 * (not sheet.compact)
        for place in self.options:
            sheet.add(height, partial(self._draw_option, place))
        if self.losses and not sheet.compact:
            sheet.text(PENALTY_KEY, 12, MUTED)

    def _main_term(self) -> str:
        """The one that decided or, with nothing to beat, the one that makes the option worth taking."""
        if len(self.options) > 1:
            return self.why.decided_by
        terms = self.options[0].terms
        return max(terms, key=lambda name: terms[name], default="")

    def _parts(self, option: Option) -> list[tuple[Colour, float]]:
        terms = terms_of(option)
        parts = [(colour, terms[name]) for name, colour in self.colours.items() if name in terms]
        rest = fsum(value for name, value in terms.items() if name not in self.colours)
        return [*parts, (REST_COLOUR, rest)] if rest else parts

    def _meaning(self, name: str) -> str:
        if name == REST:
            return f"Terms that matter less here: {', '.join(map(_words, self.folded))}."
        meaning = self._meanings.get(name)
        decided = " It decided this choice." if name == self.why.decided_by else ""
        return (
            f"{_words(name)}: {meaning or 'Give it a line of help with choose(..., meanings=...).'}{decided}"
        )

    def _draw_legend(self, chips: list[tuple[str, float, float]], row: FRect) -> None:
        for name, x, width in chips:
            chip, decided = FRect(row.x + x, row.y + 1, width, 17), name == self.why.decided_by
            if decided:
                self.canvas.panel(chip, CONTROL, 5, ACCENT, 1)
            self.sheet.hint(f"term {name}", chip, self._meaning(name))
            self.canvas.bar(
                FRect(chip.x + 4, chip.centery - 5, 10, 10), self.colours.get(name, REST_COLOUR), 2
            )
            colour = TEXT if decided else MUTED
            self.canvas.text(
                _words(name),
                chip.x + 18,
                chip.centery,
                12,
                colour,
                "bold" if decided else "text",
                width=width - 18,
            )

    def _draw_option(self, place: int, row: FRect) -> None:
        canvas, option = self.canvas, self.options[place]
        terms = ", ".join(f"{_words(name)} {_signed(value)}" for name, value in terms_of(option).items())
        self.sheet.hint(
            f"option {place}", row.inflate(0, -2), f"{option.label}: {terms or 'every term is 0'}."
        )
        y = row.y + 9 if self.stacked else row.centery
        left, right = row.x + RANK_WIDTH, row.right - SCORE_WIDTH
        with canvas.with_room(False):
            canvas.text(ordinal(place + 1), row.x, y, 12, MUTED if place else ACCENT, "bold")
        canvas.text(option.label, left, y, 13, TEXT if place else ACCENT, width=right - left)
        canvas.text(figure(option.score), row.right, y, 13, TEXT, "bold", "right", SCORE_WIDTH - 2)
        track = FRect(left + self.label_width, y - 6, right - left - self.label_width, 13)
        if self.stacked:
            track = FRect(left, y + 9, row.right - left, row.h - 21)
        scale = track.w / (self.gains + self.losses or 1)
        _draw_bar(canvas, track, track.x + self.losses * scale, [(c, v * scale) for c, v in self.bars[place]])


def _draw_bar(canvas: Canvas, track: FRect, zero: float, parts: list[tuple[Colour, float]]) -> None:
    """Gains stack to the right of zero. Penalties stack to the left, and are striped."""
    left = right = zero
    for colour, length in parts:
        piece = FRect(right if length > 0 else left + length, track.y, max(abs(length) - 1, 1), track.h)
        canvas.bar(piece, colour, 2)
        if length > 0:
            right += length
            continue
        left += length
        with canvas.clipped(piece):
            for x in range(round(piece.x - piece.h), round(piece.right), 7):
                canvas.line([(x, piece.bottom), (x + piece.h, piece.y)], NAVY, 1)
    canvas.fill(FRect(zero - 1, track.y - 2, 1, track.h + 4), TEXT)


def _signed(value: float) -> str:
    return f"{'+' * (value > 0)}{figure(value)}"


def _words(name: str) -> str:
    return name.replace("_", " ")
