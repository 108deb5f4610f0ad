"""A path search after some number of openings: on the field, and in the panel."""

from math import cos, pi, sin

from pygame import FRect

from common.tracing.trace import PathSearch
from common.ui.draw.canvas import Canvas
from common.ui.draw.theme import ACCENT, GOOD, MUTED, PLAYER, TEXT, Colour, faded

METHODS = {"astar": "A*", "dijkstra": "Dijkstra", "bfs": "Breadth-first"}
LEGEND = (("opened", PLAYER), ("found, and waiting", GOOD), ("this one, and the way to it", ACCENT))
ROW = 20
LIST_WIDTH = 250


def title_of(search: PathSearch) -> str:
    return f"{METHODS.get(search.method, search.method)} from {search.names[0]}"


def sentence_of(search: PathSearch, step: int) -> str:
    opening = search.openings[step]
    reasons = {
        "astar": f"its cost of {opening.cost:.4g} plus an estimate of {opening.priority - opening.cost:.4g} "
        f"makes {opening.priority:.4g}, the lowest of those waiting",
        "dijkstra": f"its cost of {opening.cost:.4g} is the lowest of those waiting",
    }
    reason = reasons.get(search.method, "it has waited longest") if step else "it is the start"
    waiting = f"{opening.found - step - 1} are waiting."
    if step == len(search.openings) - 1:
        waiting = "It is a goal, so the search ends." if search.path else "Nothing else is in reach."
    return f"It opens {search.names[opening.node]}: {reason}. {waiting}"


def draw_cells(world: Canvas, search: PathSearch, step: int) -> None:
    opened = {opening.node: opening.parent for opening in search.openings[: step + 1]}
    now = search.openings[step]
    for node in range(now.found):
        _draw_cell(world, search, node, ACCENT if node == now.node else PLAYER if node in opened else GOOD)
    way = [now.node]
    while opened[way[-1]] != way[-1]:
        way.append(opened[way[-1]])
    if len(way) > 1:
        world.marker([search.places[node] for node in way], ACCENT)


def _draw_cell(world: Canvas, search: PathSearch, node: int, colour: Colour) -> None:
    (x, y), size = search.places[node], (search.size or 1) * 0.88
    if search.shape == "hex":
        turns = [pi / 6 + corner * pi / 3 for corner in range(6)]
        world.polygon([(x + size * 0.4 * cos(turn), y + size * 0.4 * sin(turn)) for turn in turns], colour)
    else:
        world.fill(FRect(x - size / 2, y - size / 2, size, size), faded(colour, 0.75))


def draw_path_search(canvas: Canvas, area: FRect, search: PathSearch, step: int) -> None:
    table = (
        FRect(area.right - LIST_WIDTH, area.y, LIST_WIDTH, area.h) if search.places else area.move_to(w=420)
    )
    _draw_table(canvas, table, search, step)
    if not search.places:
        return
    x = area.x
    for words, colour in LEGEND:
        canvas.fill(FRect(x, area.y + 4, 12, 12), colour)
        x += canvas.text(words, x + 17, area.y + 10, 13, MUTED) + 34
    (xs, ys), size = zip(*search.places, strict=True), search.size or 1
    bounds = FRect(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys)).inflate(size, size)
    bounds = bounds.union(FRect(0, 0, 12 * size, 8 * size).move_to(center=bounds.center))
    draw_cells(
        canvas.camera(FRect(area.x, area.y + 28, area.w - LIST_WIDTH - 16, area.h - 28), bounds), search, step
    )


def _draw_table(canvas: Canvas, area: FRect, search: PathSearch, step: int) -> None:
    first = max(step + 2 - int(area.h // ROW), 0)
    rows = [(MUTED, "#", "Opened", "Cost", "Priority")]
    for number, opening in enumerate(search.openings[first : step + 1], first):
        figures = search.names[opening.node], f"{opening.cost:.4g}", f"{opening.priority:.4g}"
        rows.append((ACCENT if number == step else TEXT, str(number + 1), *figures))
    for place, (colour, order, name, cost, priority) in enumerate(rows):
        y = area.y + ROW * (place + 0.5)
        canvas.text(order, area.x + 30, y, 13, colour, align="right")
        canvas.text(name, area.x + 42, y, 13, colour, width=area.w - 160)
        canvas.text(cost, area.right - 68, y, 13, colour, align="right")
        canvas.text(priority, area.right, y, 13, colour, align="right")
