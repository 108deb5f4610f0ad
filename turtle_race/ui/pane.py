"""What lies over one pane of the race: place, item, map, rivals out of view, signposts and hints."""

from itertools import groupby

from pygame import FRect

from common.sim.game import TICKS_PER_SECOND
from common.ui.draw.canvas import TAG_GROWTH, Canvas
from common.ui.draw.seat_shapes import draw_seat_shape
from common.ui.draw.theme import ACCENT, DANGER, HOVER, MUTED, NAVY, SEATS, TEXT
from common.ui.input.keymap import BINDINGS
from common.ui.scene import Stage
from turtle_race.movement import TIRED, sand_speed
from turtle_race.rules import seconds, standings
from turtle_race.state import WIDTH, Route, State, Turtle
from turtle_race.tracks import TRACKS
from turtle_race.tracks.rhythms import is_flooded, tide_turns_in
from turtle_race.tracks.shape import things_between
from turtle_race.ui.camera import Pane
from turtle_race.ui.hud import ORDINALS

GLASS = NAVY + "d0"
NAME_ROOM = 70
"""A turtle nearer than this to the bottom of a pane has no room for its name below it."""
LONGEST_NAME = 20
NARROW, ROOMY = 300, 720
SIGN_SEEN = 430
"""A fork's signpost shows from this far off."""
KEYS_TICKS, ADVICE_TICKS = 150, 420


def draw_overlay(canvas: Canvas, pane: Pane, state: State, stage: Stage) -> None:
    turtle, area = state.turtles[pane.seat], pane.area
    _draw_out_of_view(pane, state, stage)
    if area.w > ROOMY or pane.seat in stage.people:
        _draw_map(canvas, area, state)
    playing = stage.live and pane.seat in stage.people
    # A pane of a split screen has no room beside the track, so these go behind the turtle.
    corner = area.right - 94, area.y + 8 if area.w > ROOMY else area.bottom - (188 if playing else 94)
    _draw_place(canvas, FRect(corner, (86, 88)), state, turtle)
    if playing:
        key = BINDINGS.prompt_name("/" if stage.people.index(pane.seat) else "X")
        _draw_item(canvas, FRect(corner, (86, 86)).move(0, 94), turtle, key)
        room = area.inflate(-186, 0) if area.w > ROOMY else area.move_to(w=corner[0] - area.x)
        _draw_hint(canvas, room, hint(state, stage, turtle))
    # A racer needs the signs before their eyes. For a watcher they stand aside, clear of the X-ray.
    aside = not playing and area.w > ROOMY
    _draw_signpost(canvas, pane, state, turtle, spread=350 if aside else 112 * min(area.w / ROOMY, 1.3))


def _draw_place(canvas: Canvas, box: FRect, state: State, turtle: Turtle) -> None:
    place = standings(state).index(turtle)
    canvas.panel(box, GLASS, 14)
    canvas.text(ORDINALS[place], box.centerx, box.y + 25, 36, TEXT if place else ACCENT, "title", "centre")
    canvas.text(f"{seconds(state, turtle):.1f} s", box.centerx, box.y + 55, 15, TEXT, "bold", "centre")
    boost = sand_speed(state, turtle) / state.options.speed - 1
    colour = ACCENT if turtle.eggs >= state.options.most_eggs else MUTED
    canvas.text(f"Eggs +{boost:.0%}", box.centerx, box.y + 74, 12, colour, "bold", "centre")


def _draw_item(canvas: Canvas, box: FRect, turtle: Turtle, key: str) -> None:
    canvas.panel(box, GLASS, 14, ACCENT if turtle.item else None)
    if turtle.item:
        canvas.sprite(f"turtle_race/{turtle.item}", box.centerx, box.y + 34, 54)
        canvas.text(f"Press {key}", box.centerx, box.bottom - 14, 13, TEXT, "bold", "centre", box.w - 8)
    else:
        canvas.text("No item", *box.center, 13, MUTED, align="centre")


def _draw_map(canvas: Canvas, area: FRect, state: State) -> None:
    """The whole track as one rail, with every turtle on it."""
    rail = FRect(area.x + 29, area.y + 50, 6, 200)
    canvas.panel(FRect(rail.x - 21, rail.y - 42, 48, rail.h + 56), GLASS, 18)
    canvas.panel(rail, HOVER, 3)
    canvas.sprite("turtle_race/flag", rail.centerx, rail.y - 24, 20)
    for turtle in reversed(standings(state)):
        x = rail.centerx + 30 * (turtle.seat / (len(state.turtles) - 1) - 0.5)  # so that none hides another
        draw_seat_shape(canvas, turtle.seat, x, rail.y + rail.h * max(turtle.y, 0) / state.length, 14)


def _draw_out_of_view(pane: Pane, state: State, stage: Stage) -> None:
    """Each such rival shows at the top or bottom edge, with its gap in seconds at my cruising speed."""
    world, me = pane.world, state.turtles[pane.seat]
    seen, pitch = world.visible, 25 * world.ink / world.scale
    ahead = [turtle for turtle in standings(state) if turtle.y < seen.top]
    behind = [turtle for turtle in reversed(standings(state)) if turtle.y > seen.bottom - NAME_ROOM]
    for turtles, edge, inward, arrow in ((ahead, seen.top, 1, "↑"), (behind, seen.bottom, -1, "↓")):
        for row, turtle in enumerate(turtles):
            gap = abs(turtle.y - me.y) / sand_speed(state, me) / TICKS_PER_SECOND
            words = "finished" if turtle.place else f"{gap:.1f} s"
            x, y = WIDTH * (0.3 + 0.4 * turtle.x / WIDTH), edge + inward * pitch * (row + 0.6)
            world.tag(
                f"{arrow} {stage.names[turtle.seat][:LONGEST_NAME]}: {words}", x, y, SEATS[turtle.seat], NAVY
            )
    if any(nut.prey == me.seat and nut.y > me.y for nut in state.coconuts):
        advice = " Jump as it reaches you" if me.seat in stage.people else ""
        world.tag(f"Coconut!{advice}", me.x, me.y + 80, DANGER, NAVY, 15)


def _draw_signpost(canvas: Canvas, pane: Pane, state: State, turtle: Turtle, spread: float) -> None:
    for fork in state.forks:
        if 0 < turtle.y - fork.bottom < SIGN_SEEN:
            for route, arrow in zip(fork.routes, ("←", "→"), strict=True):
                x = pane.area.centerx + (-spread if arrow == "←" else spread)
                lines = signpost_lines(route, state.tick)
                board = FRect(x - 72, pane.area.bottom - 178, 144, 30 + 19 * len(lines))
                canvas.panel(board, "#f0c484", 8, "#8c5a30", 3)
                for row, line in enumerate([arrow, *lines]):
                    canvas.text(line, x, board.y + 14 + 19 * row, 14, NAVY, "bold", "centre")


def signpost_lines(route: Route, tick: int) -> list[str]:
    lines: list[str] = []
    for surface, run in groupby(surface for surface, _ in route.ground):
        stretches = len(list(run))
        lines.append(("then " if lines else "") + surface + (f" ×{stretches}" if stretches > 1 else ""))
        if surface == "causeway":
            wait = tide_turns_in(tick) / TICKS_PER_SECOND
            lines.append(f"FLOODED for {wait:.0f} s" if is_flooded(tick) else f"floods in {wait:.0f} s")
    return lines + ([f"{route.rocks} rows of rocks"] if route.rocks else [])


def _draw_hint(canvas: Canvas, area: FRect, words: str) -> None:
    if words:
        # In a narrow pane it takes more lines, which must not reach up to the turtle.
        size, last_y = (16, area.bottom - 88) if area.w > NARROW else (13, area.bottom - 64)
        lines = canvas.wrapped(words, (area.w - 24) / TAG_GROWTH, size, "bold")
        for row, line in enumerate(lines):
            canvas.tag(line, area.centerx, last_y - (size + 10) * (len(lines) - 1 - row), size=size)


def hint(state: State, stage: Stage, turtle: Turtle) -> str:
    """What a person most needs to know just now, if anything."""
    track = TRACKS[state.level - 1]
    if turtle.place:
        return ""
    if not turtle.lives:
        return "No lives left: you hide for a moment, and then go on."
    if state.tick < KEYS_TICKS:
        if BINDINGS.on_pad:
            return BINDINGS.hint("The stick steers, and up sprints. [pad A] jumps, [pad X] uses an item")
        if len(stage.people) > 1 and turtle.seat == stage.people[0]:
            return BINDINGS.hint("[A] [D] steer, [W] sprints, [Space] jumps, [X] uses an item")
        if len(stage.people) > 1:
            return BINDINGS.hint("[←] [→] steer, [↑] sprints, [Enter] jumps, [/] uses an item")
        return BINDINGS.hint("[←] [→] steer, [↑] sprints, [Space] jumps, [X] uses an item")
    if state.tick < ADVICE_TICKS:
        return f"{track.name}. {track.advice}"
    return _advice(state, turtle) if stage.first_time else ""


def _advice(state: State, turtle: Turtle) -> str:
    if any(gull.swoop and 0 < turtle.y - gull.y < 300 for gull in state.gulls):
        return "A gull is diving. Steer out of the red ring!"
    ahead = things_between(state.things, turtle.y - 220, turtle.y)
    if any(thing.kind == "rock" and abs(thing.x - turtle.x) < 40 for thing in ahead):
        return "Rock ahead! Steer round it, or jump just before it."
    if turtle.surface in ("grass", "island"):
        return "Grass is slow. Get back on the track!"
    if turtle.energy < TIRED:
        return "You are tired and slow. Eat a berry!"
    if turtle.drafting:
        return "You are drafting: right behind a rival, you run faster."
    return "Mud is slow. Boards are fast." if turtle.surface == "mud" else ""
