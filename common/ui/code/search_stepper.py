"""Steps through the searches that a decision made."""

from functools import partial

from pygame import FRect

from common.tracing.trace import PathSearch, Trace, TreeSearch
from common.ui.code import path_picture, tree_picture
from common.ui.draw.canvas import Canvas
from common.ui.draw.theme import MUTED, NAVY
from common.ui.input.widgets import Widgets

STRIDES = {"up": -1, "down": 1, "left": -10, "right": 10, "page_up": -100, "page_down": 100}


class SearchStepper:
    def __init__(self, trace: Trace) -> None:
        self.searches = searches_in(trace)
        self.step = 0
        # Of minimax's passes the deepest tells most.
        trees = [number for number, search in enumerate(self.searches) if isinstance(search, TreeSearch)]
        self.chosen = trees[-1] if trees else 0

    @property
    def search(self) -> PathSearch | TreeSearch:
        return self.searches[self.chosen]

    @property
    def length(self) -> int:
        return _length(self.search)

    @property
    def sentence(self) -> str:
        if isinstance(self.search, PathSearch):
            return path_picture.sentence_of(self.search, self.step)
        return tree_picture.sentence_of(self.search, self.step)

    def choose(self, number: int) -> None:
        self.chosen, self.step = number, 0

    def go(self, step: int) -> None:
        self.step = min(max(step, 0), self.length - 1)

    def press(self, action: str) -> bool:
        """At the first step, up and left go to the controls around it."""
        if action not in STRIDES or (STRIDES[action] < 0 and self.step == 0):
            return False
        self.go(self.step + STRIDES[action])
        return True

    def draw_on_field(self, world: Canvas) -> bool:
        """Returns whether this search has a place there."""
        search = self.search
        if isinstance(search, PathSearch) and search.size:
            path_picture.draw_cells(world, search, self.step)
            return True
        return False

    def draw_tools(self, widgets: Widgets, row: FRect) -> None:
        search, count = self.search, len(self.searches)
        title = (
            path_picture.title_of(search) if isinstance(search, PathSearch) else tree_picture.title_of(search)
        )
        label = f"{title}  {self.chosen + 1}/{count}"
        widgets.chooser(row.move_to(w=250), "which search", range(count), self.chosen, label, self.choose)
        for place, (name, stride) in enumerate((("↑ Back", -1), ("↓ Next", 1))):
            rect = FRect(row.x + 256 + 72 * place, row.y, 66, row.h)
            widgets.button(rect, name, partial(self.go, self.step + stride), size=13, focusable=False)
        last = max(self.length - 1, 1)
        track = FRect(row.x + 410, row.centery - 3, row.w - 500, 6)
        widgets.slider(track, "search", self.step / last, lambda share: self.go(round(share * last)))
        widgets.canvas.text(
            f"{self.step + 1} of {self.length}", row.right, row.centery, 13, MUTED, align="right"
        )

    def draw(self, widgets: Widgets, area: FRect) -> None:
        widgets.still(
            "search", area, (self, self.chosen, self.step), partial(self._draw, widgets.canvas, area)
        )

    def _draw(self, canvas: Canvas, area: FRect) -> None:
        canvas.fill(area, NAVY)
        if isinstance(self.search, PathSearch):
            path_picture.draw_path_search(canvas, area.inflate(-28, -16), self.search, self.step)
        else:
            tree_picture.draw_tree_search(canvas, area.inflate(-28, -16), self.search, self.step)


def searches_in(trace: Trace | None) -> list[PathSearch | TreeSearch]:
    return [search for search in trace.searches if _length(search)] if trace else []


def _length(search: PathSearch | TreeSearch) -> int:
    return len(search.openings if isinstance(search, PathSearch) else search.visits)
