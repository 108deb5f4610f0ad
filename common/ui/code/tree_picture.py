"""Minimax's tree after some number of visits: all of it small, and the branch at hand in words."""

from math import isinf

from pygame import FRect

from common.sim.point import Point
from common.tracing.trace import TreeSearch, Visit
from common.ui.draw.canvas import Canvas
from common.ui.draw.theme import ACCENT, CONTROL, DANGER, HOVER, MUTED, PLAYER, RIVAL, TEXT, Colour

LEGEND = (("my move", PLAYER), ("their move", RIVAL), ("cut (dashed)", DANGER), ("too weak to follow", HOVER))
ROW = 20
TREE_HEIGHT = 150


def title_of(search: TreeSearch) -> str:
    return f"Minimax, {search.depth} deep"


def sentence_of(search: TreeSearch, step: int) -> str:
    visit = search.visits[step]
    if visit.fate == "cut":
        bounds = f"I can get {_number(visit.alpha)} and they can hold me to {_number(visit.beta)}"
        other_side = "they" if visit.mine else "I"
        return f"Alpha-beta cuts {visit.move}: {bounds}, so {other_side} will never come here."
    if visit.fate == "narrow":
        return f"The width leaves out {visit.move}: it did not look good enough for a deeper search."
    tries = f"{'I try' if visit.mine else 'They try'} {visit.move}"
    if visit.value is None:
        return f"{tries}, but the budget of nodes runs out on the way, so this pass is dropped."
    worth = f", which is worth {_number(visit.value)} to me" if visit.known_at == step else ""
    return f"{tries}{worth}. So far alpha is {_number(visit.alpha)} and beta is {_number(visit.beta)}."


def draw_tree_search(canvas: Canvas, area: FRect, search: TreeSearch, step: int) -> None:
    visits, way = search.visits, [step]
    while (parent := visits[way[-1]].parent) is not None:
        way.append(parent)
    x = area.x
    for words, colour in LEGEND:
        canvas.fill(FRect(x, area.y + 8, 14, 3), colour)
        x += canvas.text(words, x + 19, area.y + 10, 13, MUTED) + 36
    _draw_tree(canvas, FRect(area.x, area.y + 28, area.w, TREE_HEIGHT), visits, way)
    # The moves that lead here, each among its fellows.
    listed = [n for n in range(step + 1) if visits[n].parent is None or visits[n].parent in way]
    top = area.y + TREE_HEIGHT + 40
    room = int((area.bottom - top) // ROW)
    fellows = [number for number in listed if number not in way]
    dropped = set(fellows[: max(len(listed) - room, 0)])
    for place, number in enumerate([number for number in listed if number not in dropped][-room:]):
        _draw_row(canvas, FRect(area.x, top + ROW * place, area.w, ROW), visits[number], number in way, step)


def _draw_row(canvas: Canvas, row: FRect, visit: Visit, on_the_way: bool, step: int) -> None:
    x, y = row.x + 8 + 22 * visit.level, row.centery
    if on_the_way:
        canvas.fill(row, CONTROL)
    canvas.text("Me" if visit.mine else "They", x, y, 13, PLAYER if visit.mine else RIVAL, "bold")
    colour = (
        DANGER if visit.fate == "cut" else ACCENT if on_the_way else TEXT if visit.fate == "tried" else MUTED
    )
    after = f"  (after the {visit.odds:.0%} outcome)" if visit.odds < 1 else ""
    canvas.text(visit.move + after, x + 42, y, 13, colour, width=row.right - x - 150)
    worth = _number(visit.value) if visit.value is not None and visit.known_at <= step else "…"
    canvas.text(
        {"cut": "cut", "narrow": "left out"}.get(visit.fate, worth),
        row.right - 8,
        y,
        13,
        colour,
        "bold",
        "right",
    )


def _draw_tree(canvas: Canvas, area: FRect, visits: list[Visit], way: list[int]) -> None:
    points, root = _points(visits, area), (area.centerx, area.y)
    for number in [*range(way[0]), *way]:
        visit = visits[number]
        start = root if visit.parent is None else points[visit.parent]
        colour = ACCENT if number in way else _colour(visit)
        canvas.line(
            [start, points[number]], colour, 3 if number in way else 1, dash=3 * (visit.fate == "cut")
        )
    canvas.disc(*root, 4, TEXT)
    canvas.disc(*points[way[0]], 5, DANGER if visits[way[0]].fate == "cut" else ACCENT)


def _points(visits: list[Visit], area: FRect) -> list[Point]:
    """The leaves are spread evenly, and each move stands over the middle of those below it."""
    leaves_before = [0]
    for number, visit in enumerate(visits):
        leaves_before.append(leaves_before[-1] + (visit.known_at == number))
    levels = max(visit.level for visit in visits) + 1
    return [
        (
            area.x
            + area.w * (leaves_before[number] + leaves_before[visit.known_at + 1]) / 2 / leaves_before[-1],
            area.y + area.h * (visit.level + 1) / levels,
        )
        for number, visit in enumerate(visits)
    ]


def _colour(visit: Visit) -> Colour:
    return {"cut": DANGER, "narrow": HOVER}.get(visit.fate, PLAYER if visit.mine else RIVAL)


def _number(value: float) -> str:
    return ("∞" if value > 0 else "−∞") if isinf(value) else f"{value:.1f}".replace("-", "−")
