"""The column beside the map: a mission's goal, the tutorial, the empires and commanders, and the log."""

from collections.abc import Sequence
from typing import NamedTuple

from pygame import FRect

from common.ui.draw.canvas import Canvas
from common.ui.draw.theme import ACCENT, CONTROL, DANGER, MUTED, PANEL, SEATS, TEAL, TEXT
from common.ui.input.widgets import Widgets
from galactic_conquest.campaign import mission_of
from galactic_conquest.campaign.commanders import COMMANDERS
from galactic_conquest.position import NAMES
from galactic_conquest.reports import Report, describe
from galactic_conquest.rules import actions
from galactic_conquest.state import State
from galactic_conquest.ui.campaign.banter import commander_in, plan_of
from galactic_conquest.ui.campaign.goal import Note, note_on, plain_note
from galactic_conquest.ui.scenery.shapes import ART, draw_emblem
from galactic_conquest.ui.tutorial import Step
from galactic_conquest.ui.viewpoint import Viewpoint
from galactic_conquest.ui.words import counted, of_handicap

SIDEBAR_WIDTH = 250
GROUND = "#10132b"
LINE = 17
TALLEST_CARD = 115
OPENING_ROUNDS = 3
"""A plain match shows its goal for this long, and then gives the room to the log."""
NO_HANDICAPS = "No handicaps"


class Card(NamedTuple):
    seat: int
    name: str
    figures: str
    handicap: str
    alive: bool
    to_play: bool
    commander: str | None
    """The name of its portrait."""
    mind: str
    says: str

    def shortened(self) -> "Card":
        return self._replace(says="", handicap="" if self.handicap == NO_HANDICAPS else self.handicap)


class Sidebar(NamedTuple):
    """All that the column says. It is painted again only when this changes."""

    goal: Note | None
    cards: tuple[Card, ...]
    tutorial: Step | None
    log: tuple[tuple[int, str], ...]
    """Whom each line is about, and its words; newest first."""

    def draw(self, widgets: Widgets, area: FRect) -> None:
        with widgets.canvas.clipped(area):
            widgets.still("sidebar", area, self, lambda: self._paint(widgets.canvas, area))

    def _paint(self, canvas: Canvas, area: FRect) -> None:
        canvas.fill(area, GROUND)
        rest = area.inflate(-16, -16)
        if self.goal:
            rest = _below(rest, _paint_goal(canvas, self.goal, rest) + 6)
        if self.tutorial:
            rest = _below(rest, _paint_tutorial(canvas, self.tutorial, rest) + 6)
        has_room = rest.h >= TALLEST_CARD * len(self.cards)
        for card in self.cards:
            rest = _below(rest, _paint_card(canvas, card if has_room else card.shortened(), rest) + 6)
        if rest.h < 26 + LINE:
            return
        canvas.text("LOG", rest.x + 4, rest.y + 12, 12, MUTED, "bold")
        rest = _below(rest, 26)
        for age, (seat, words) in enumerate(self.log):
            lines = canvas.wrapped(words, rest.w - 24, 13)
            if LINE * len(lines) > rest.h:
                return
            draw_emblem(canvas, seat, (rest.x + 10, rest.y + LINE / 2), 12)
            for number, line in enumerate(lines):
                canvas.text(line, rest.x + 22, rest.y + LINE * (number + 0.5), 13, MUTED if age else TEXT)
            rest = _below(rest, LINE * len(lines) + 6)


def sidebar_of(
    state: State, viewpoint: Viewpoint, tutorial: Step | None, reports: Sequence[Report]
) -> Sidebar:
    seen, eyes, stage = viewpoint.position(state), viewpoint.eyes(state), viewpoint.stage
    cards = []
    for seat, empire in enumerate(seen.empires):
        hexes = counted(seen.owner.count(seat), "hex")
        if not empire.alive:
            figures = f"Knocked out in round {state.tallies[seat].out_in_round}"
        elif eyes is None or seat in eyes:
            figures = f"{hexes} · {empire.energy} energy · +{actions.income(seen, seat)} a round"
        else:
            figures = f"{hexes} in sight" if seat in seen.owner else "Hidden in the fog"
        handicap = of_handicap(empire.handicap) or NO_HANDICAPS * (seat not in stage.people)
        name, mind, says = stage.names[seat], "", ""
        if face := commander_in(stage, seat):
            commander = COMMANDERS[face]
            name, mind = commander.name, f"{stage.players[seat].difficulty.capitalize()} {commander.mind}"
            says = f"“{commander.lines[plan_of(seat, reports) if empire.alive else 'beaten']}”"
        title, to_play = f"{NAMES[seat]} · {name}", state.turn == seat
        cards.append(
            Card(seat, title, figures, handicap * empire.alive, empire.alive, to_play, face, mind, says)
        )
    log = [(_subject(report), describe(seen.galaxy, report)) for report in reversed(reports)]
    mission = mission_of(stage.setup)
    goal = None
    if mission:
        goal = note_on(mission, state)
    elif stage.people and not tutorial and state.round <= OPENING_ROUNDS:
        goal = plain_note(state)
    return Sidebar(goal, tuple(cards), tutorial, tuple(log))


def _subject(report: Report) -> int:
    """The empire that its line begins with."""
    return (report.defender if report.kind == "repelled" else report.seat) or 0


def _below(rect: FRect, height: float) -> FRect:
    return FRect(rect.x, rect.y + height, rect.w, rect.h - height)


def _paint_card(canvas: Canvas, card: Card, room: FRect) -> float:
    x, width = room.x + 9, room.w - 16
    lines = [(line, TEXT if card.alive else DANGER) for line in canvas.wrapped(card.figures, width, 12)]
    if card.handicap:
        ink = MUTED if card.handicap == NO_HANDICAPS else ACCENT
        lines += [(line, ink) for line in canvas.wrapped(card.handicap, width, 12)]
    lines += [(line, TEAL) for line in canvas.wrapped(card.says, width, 12) if line]
    top = 55 if card.commander else 35
    box = room.move_to(h=top - 3 + 16 * len(lines))
    canvas.panel(box, CONTROL if card.to_play else PANEL, 8, TEXT if card.to_play else None, 1.5)
    if card.commander:
        canvas.sprite(f"{ART}face_{card.commander}", x + 17, box.y + 25, 40, opacity=1 if card.alive else 0.4)
        draw_emblem(canvas, card.seat, (x + 49, box.y + 35), 13)
        canvas.text(card.mind, x + 59, box.y + 35, 12, MUTED)
    else:
        draw_emblem(canvas, card.seat, (x + 8, box.y + 16), 17, 1 if card.alive else 0.4)
    indent = 42 if card.commander else 22
    canvas.text(
        card.name,
        x + indent,
        box.y + 16,
        14,
        SEATS[card.seat] if card.alive else MUTED,
        "bold",
        width=width - indent,
    )
    for number, (line, ink) in enumerate(lines):
        canvas.text(line, x, box.y + top + 16 * number, 12, ink)
    return box.h


def _paint_goal(canvas: Canvas, note: Note, room: FRect) -> float:
    lines = [(line, TEXT) for line in canvas.wrapped(note.aim, room.w - 18, 13)] + [(note.progress, ACCENT)]
    lines += [(line, MUTED) for line in note.stars.split(", ") if line]
    box = room.move_to(h=34 + LINE * len(lines))
    canvas.panel(box, PANEL, 8)
    canvas.sprite(ART + "flag", box.x + 18, box.y + 16, 18)
    canvas.text(note.title, box.x + 31, box.y + 16, 16, TEXT, "title", width=box.w - 38)
    for number, (line, ink) in enumerate(lines):
        canvas.text(line, box.x + 9, box.y + 37 + LINE * number, 13, ink, width=box.w - 18)
    return box.h


def _paint_tutorial(canvas: Canvas, step: Step, room: FRect) -> float:
    lines = canvas.wrapped(step.words, room.w - 20, 14)
    box = room.move_to(h=44 + 19 * len(lines))
    canvas.panel(box, "#2e2a2c", 10, ACCENT)
    canvas.text(step.title, box.x + 10, box.y + 20, 18, ACCENT, "title")
    for number, line in enumerate(lines):
        canvas.text(line, box.x + 10, box.y + 44 + 19 * number, 14)
    return box.h
