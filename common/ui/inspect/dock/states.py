"""A brain's states or rungs as pills, and its behaviour tree as an outline."""

from functools import partial

from pygame import FRect

from common.sim.why import TreeLine, Why
from common.ui.draw.theme import ACCENT, CONTROL, DANGER, GOOD, MUTED, NAVY, TEXT
from common.ui.inspect.dock.blocks import Sheet, flow

MOST_STATES, MOST_NODES = 16, 60
RESULTS = {True: ("yes", GOOD), False: ("no", DANGER), None: ("not asked", MUTED)}


def add_states(sheet: Sheet, why: Why, came_from: str) -> None:
    """`came_from` is the state before this one, which gets an outline."""
    states = why.states[:MOST_STATES]
    widths = [min(sheet.canvas.measure(_title(state), 12, "bold") + 14, sheet.width) for state in states]

    def draw(pills: list[tuple[int, float]], row: FRect) -> None:
        for number, x in pills:
            state, pill = states[number], FRect(row.x + x, row.y + 2, widths[number], row.h - 4)
            on = state == why.state
            sheet.hint(f"state {state}", pill, f"{_title(state)}: {_account(why, state, came_from)}")
            edge = ACCENT if state == came_from else None
            sheet.canvas.panel(pill, ACCENT if on else CONTROL, pill.h / 2, edge, 1)
            sheet.canvas.text(
                _title(state), *pill.center, 12, NAVY if on else MUTED, "bold", "centre", pill.w - 12
            )

    for pills in flow(widths, sheet.width, 4):
        sheet.add(24 if sheet.compact else 28, partial(draw, pills))


def _account(why: Why, state: str, came_from: str) -> str:
    if state == why.state:
        return f"in force. {_title(why.state_reason)}".strip().rstrip(".") + "."
    words = "not in force"
    if state in why.passed_over:
        words = f"passed over, since {why.passed_over[state] or 'its condition does not hold'}"
    return f"{words}. It was in this state before." if state == came_from else f"{words}."


def add_tree(sheet: Sheet, tree: list[TreeLine]) -> None:
    def draw(node: TreeLine, row: FRect) -> None:
        result, colour = RESULTS[node.succeeded]
        x = row.x + 12 * min(max(node.depth, 0), 10)
        room = (
            row.right - x - sheet.canvas.text(result, row.right, row.centery, 12, colour, "bold", "right") - 8
        )
        ink = MUTED if node.succeeded is None else TEXT
        sheet.canvas.text(node.label or node.kind, x, row.centery, 13, ink, width=room)

    if tree:
        sheet.heading("BEHAVIOUR TREE")
    for node in tree[:MOST_NODES]:
        sheet.add(18, partial(draw, node))


def _title(words: str) -> str:
    return words[:1].upper() + words[1:].replace("_", " ")
