"""The scores in the top bar, the map of the race, hints, and the table of results."""

from pygame import FRect

from common.ui.draw.canvas import Canvas
from common.ui.draw.theme import ACCENT, CONTROL, DANGER, GOOD, HOVER, MUTED, NAVY, PANEL, SEATS, TEXT
from common.ui.scene import Stage
from turtle_race.contact import things_between
from turtle_race.movement import TIRED
from turtle_race.rules import score, standings
from turtle_race.state import FULL_ENERGY, State, Turtle
from turtle_race.tracks import TRACKS
from turtle_race.ui.actors import shell_of

ORDINALS = ("1st", "2nd", "3rd", "4th")
EMPTY_HEART = ((DANGER, HOVER), ("#ffffff", HOVER))
HOME_STRETCH = 900


def draw_scores(canvas: Canvas, area: FRect, state: State, names: list[str]) -> None:
    width = min(area.w / len(names), 230)
    for turtle, name in zip(state.turtles, names, strict=True):
        card = FRect(area.x + turtle.seat * width, area.centery - 22, width - 6, 44)
        canvas.panel(card, PANEL, 10, SEATS[turtle.seat] if turtle.lives else CONTROL, 1.5)
        canvas.sprite("turtle_race/egg", card.x + 17, card.centery, 26)
        size = 23 if turtle.eggs < 100 else 19
        canvas.text(
            str(turtle.eggs), card.x + 29, card.centery, size, TEXT if turtle.lives else MUTED, "title"
        )
        left, right = card.x + 69, card.right - 50
        canvas.text(name, left, card.y + 14, 14, SEATS[turtle.seat], "bold", width=card.right - left - 6)
        _draw_lives(canvas, turtle.lives, state.options.lives, right, card.y + 31)
        bar = FRect(left, card.y + 26, right - left - 4, 10)
        canvas.panel(bar, CONTROL, 5)
        colour = DANGER if turtle.energy < TIRED else ACCENT if turtle.energy < 2 * TIRED else GOOD
        canvas.bar(FRect(bar.topleft, (bar.w * turtle.energy / FULL_ENERGY, bar.h)), colour, 5)


def _draw_lives(canvas: Canvas, lives: int, most: int, x: float, y: float) -> None:
    if most > 3:
        canvas.sprite("turtle_race/heart", x + 7, y, 14)
        canvas.text(f"×{lives}", x + 17, y, 13, TEXT, "bold")
        return
    for heart in range(most):
        whole = heart < lives
        canvas.sprite(
            "turtle_race/heart",
            x + 7 + heart * 14,
            y,
            14 if whole else 9,
            colours=() if whole else EMPTY_HEART,
        )


def draw_map(canvas: Canvas, area: FRect, state: State) -> None:
    """The whole track as one rail, with the leader on it."""
    rail, leader = FRect(area.x + 26, area.y + 60, 8, 220), min(state.turtles, key=lambda turtle: turtle.y)
    y = rail.y + rail.h * max(leader.y, 0) / state.length
    canvas.panel(FRect(rail.x - 14, rail.y - 46, 36, rail.h + 64), NAVY + "c0", 18)
    canvas.panel(rail, HOVER, 4)
    canvas.bar(FRect(rail.x, y, rail.w, rail.bottom - y), ACCENT, 4)
    canvas.sprite("turtle_race/flag", rail.centerx, rail.y - 26, 22)
    canvas.sprite("turtle_race/turtle_1", rail.centerx, y, 32, colours=shell_of(leader.seat))


def hint(state: State, stage: Stage) -> str:
    """What a person most needs to know just now, if anything."""
    people = [state.turtles[seat] for seat in stage.people]
    if not stage.live or not people or state.ends_at:
        return ""
    if not any(turtle.lives for turtle in people):
        return "Out! Press N to race again, or F to hurry the others home."
    if state.tick < 200:
        keys = "A, D and Space for one; ←, → and Enter for the other" if len(people) > 1 else ""
        return f"{TRACKS[state.level - 1].name}: {keys or '← → steer, ↑ sprint, Space jumps'}"
    if HOME_STRETCH - 400 < people[0].y < HOME_STRETCH:
        return "Home stretch! First over the line gets the biggest bonus."
    return _advice(state, people[0]) if stage.first_time and not people[0].place else ""


def _advice(state: State, turtle: Turtle) -> str:
    if any(gull.swoop and gull.y < turtle.y for gull in state.gulls):
        return "A gull is diving. Steer out of the red ring!"
    ahead = things_between(state.things, turtle.y - 220, turtle.y)
    if any(thing.kind == "rock" and abs(thing.x - turtle.x) < 40 for thing in ahead):
        return "Rock ahead! Steer round it, or jump just before it."
    if turtle.energy < TIRED:
        return "You are tired and slow. Eat a berry!"
    return "Mud is slow. Boards are fast." if turtle.surface == "mud" else ""


def draw_results(canvas: Canvas, area: FRect, state: State, names: list[str]) -> None:
    """How each score adds up, winner first."""
    pitch = min(area.h / len(names), 56)
    for rank, turtle in enumerate(standings(state)):
        row = FRect(area.x, area.centery + pitch * (rank - len(names) / 2), area.w, pitch - 4)
        won = rank == 0 and turtle.lives > 0
        canvas.panel(row, CONTROL, 10, ACCENT if won else None)
        canvas.sprite(
            "turtle_race/turtle_1", row.x + 26, row.centery, min(row.h, 40), colours=shell_of(turtle.seat)
        )
        canvas.text(names[turtle.seat], row.x + 54, row.centery - 9, 15, TEXT, "bold", width=row.w - 120)
        bonus = f"+ {score(turtle) - turtle.eggs} for {ORDINALS[turtle.place - 1]}"
        sums = f"{turtle.eggs} eggs {bonus}" if turtle.lives else f"out, with {turtle.eggs} eggs"
        canvas.text(sums, row.x + 54, row.centery + 10, 13, MUTED)
        canvas.text(
            str(score(turtle)), row.right - 14, row.centery, 24, ACCENT if won else TEXT, "title", "right"
        )
