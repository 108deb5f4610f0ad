"""On the result screen: the graph of hexes held, where the match turned, and when each empire fell."""

from pygame import FRect

from common.ui.draw.canvas import Canvas
from common.ui.draw.theme import ACCENT, CONTROL, MUTED, SEATS, TEXT
from galactic_conquest.campaign.mission import PLAYER, Mission
from galactic_conquest.position import NAMES
from galactic_conquest.rules.results import led_from
from galactic_conquest.state import State
from galactic_conquest.ui.campaign.goal import rounds_held
from galactic_conquest.ui.scenery.shapes import draw_emblem
from galactic_conquest.ui.words import counted

LINE = 16
HEAVY_BLOW = 5
"""A lighter one is no part of the story."""


def story(state: State) -> list[str]:
    sentences = []
    winner = state.outcome.winner if state.outcome else None
    if winner is not None and (since := led_from(state, winner)):
        lead = f"It turned in round {since}: {NAMES[winner]} held the most hexes from then on."
        sentences.append(lead if since > 1 else f"{NAMES[winner]} held the most hexes from round 1.")
    if winner is not None and (blow := state.blows.get(winner)) and blow.weight >= HEAVY_BLOW:
        damage = [f"destroyed {blow.destroyed}"] if blow.destroyed else []
        damage += [f"cut off {counted(blow.cut_off, 'hex')}"] if blow.cut_off else []
        place = f"at {state.position.galaxy.name(blow.target)} in round {blow.round}"
        sentences.append(f"{NAMES[winner]}'s heaviest blow, {place}, {' and '.join(damage)}.")
    fallen = sorted(
        (tally.out_in_round, seat) for seat, tally in enumerate(state.tallies) if tally.out_in_round
    )
    return sentences + [f"{NAMES[seat]} fell in round {number}." for number, seat in fallen]


def draw_summary(canvas: Canvas, area: FRect, state: State, mission: Mission | None) -> None:
    sentences = story(state)
    if mission and mission.goal == "hold":
        sentences.append(f"{rounds_held(state)}.")
    lines = [(line, TEXT) for line in canvas.wrapped(" ".join(sentences), area.w, 13) if line]
    won = state.outcome is not None and state.outcome.winner == PLAYER
    if mission and mission.hint and not won:
        lines += [(line, ACCENT) for line in canvas.wrapped(f"A hint: {mission.hint}", area.w, 13)]
    graph = area.move_to(h=area.h - LINE * len(lines) - 4)
    _draw_territory(canvas, graph, state)
    for number, (line, ink) in enumerate(lines):
        canvas.text(line, area.x, graph.bottom + 14 + LINE * number, 13, ink)


def _draw_territory(canvas: Canvas, area: FRect, state: State) -> None:
    """The hexes of each empire, round by round. Emblems along each line tell them apart."""
    history = state.territory
    top = -(-max(map(max, history)) // 10) * 10
    plot = FRect(area.x + 30, area.y + 36, area.w - 42, area.h - 58)
    canvas.text("HEXES HELD", area.x, area.y + 13, 13, MUTED, "bold")
    for hexes in (0, top // 2, top):
        y = plot.bottom - plot.h * hexes / top
        canvas.fill(FRect(plot.x, y, plot.w, 1), CONTROL)
        canvas.text(str(hexes), plot.x - 9, y, 12, MUTED, align="right")
    canvas.text("Start", plot.x, plot.bottom + 16, 12, MUTED)
    canvas.text(f"Round {state.round}", plot.right, plot.bottom + 16, 12, MUTED, align="right")
    seats, last = range(len(history[0])), max(len(history) - 1, 1)
    winner = state.outcome.winner if state.outcome else None
    if winner is not None and (since := led_from(state, winner)):
        x = plot.x + plot.w * since / last
        canvas.line([(x, plot.y), (x, plot.bottom)], ACCENT, 1.5, dash=4)
    for seat in seats:
        points = [
            (plot.x + plot.w * number / last, plot.bottom - plot.h * held[seat] / top)
            for number, held in enumerate(history)
        ]
        canvas.line(points, SEATS[seat], 2.5)
        for point in (points[len(points) * (seat + 2) // 7], points[-1]):
            draw_emblem(canvas, seat, point, 14)
    x = area.right
    for seat in reversed(seats):
        x -= canvas.text(NAMES[seat], x, area.y + 13, 12, SEATS[seat], align="right") + 9
        draw_emblem(canvas, seat, (x, area.y + 13), 12)
        x -= 15
