"""What both turtle brains do alike: aim a little off, jump most rocks, and show where they are going."""

from typing import Annotated

from common.sim.brain import Memory
from common.sim.dice import Dice
from common.sim.explain.verdict import figures
from common.sim.params import Param
from common.sim.why import Why
from turtle_race.movement import jump_length
from turtle_race.state import WIDTH, Jump, Thing, TurtleLimits
from turtle_race.view import View

JUMP_ROLL = "Jump the rock"
JUMP_LAYER = "Planned jump"
NO_JUMP = "no jump"


class HabitParams(TurtleLimits, frozen=True, kw_only=True):
    error: Annotated[
        float,
        Param(
            "The size of its standing mistake in aim.",
            low=0,
            high=1,
            label="Aim error",
            group="Senses",
            telling=True,
        ),
    ]
    error_scale: Annotated[
        float,
        Param(
            "The share of the track's width that a mistake of 1 moves its aim.", low=0, high=1, group="Senses"
        ),
    ]
    jump_chance: Annotated[
        float,
        Param(
            "The chance that it jumps a rock that it sees in its way.",
            low=0,
            high=1,
            group="Hazards",
            telling=True,
        ),
    ]
    jump_margin: Annotated[
        float, Param("A rock this near its line is in its way.", low=0, high=200, unit="px", group="Hazards")
    ]


class HabitMemory(Memory):
    lean: float | None = None
    """From −0.5 (left) to 0.5 (right): which way its aim is off in this race."""


def mistake(params: HabitParams, memory: HabitMemory, dice: Dice) -> float:
    """How far to the right it aims, in px."""
    # One draw for the whole race, so that a smaller `error` always means a smaller mistake.
    if memory.lean is None:
        memory.lean = dice.random() - 0.5
    offset = memory.lean * params.error
    return offset * params.error_scale * WIDTH


def jumps(
    view: View, aim: float, params: HabitParams, memory: HabitMemory, dice: Dice, why: Why | None
) -> list[Jump]:
    """A jump over the next rock on the way to x = `aim`, if there is one and its roll passes.

    It needs neither `memory` nor `dice`, since `view.roll` is the same each time it is asked.
    """
    rock = rock_in_the_way(view, aim, params.jump_margin)
    if rock is None:
        return []
    will_jump = view.roll(rock) < params.jump_chance
    if why:
        show_jump(view, aim, rock, params, will_jump, why)
    return [Jump(over=rock.y)] if will_jump else []


def rock_in_the_way(view: View, aim: float, margin: float) -> Thing | None:
    """The first rock ahead that lies within `margin` px of the turtle's line."""
    for rock in view.rocks:
        is_ahead = rock.y < view.y
        off_my_line = abs(rock.x - view.line(aim, rock.y))
        if is_ahead and off_my_line <= margin:
            return rock
    return None


def tell_first(why: Why, words: str) -> None:
    """Puts a sentence before what has been said so far, since a later rule overrules an earlier one."""
    why.say(f"{words} {why.sentence}".strip())


def show_jump(view: View, aim: float, rock: Thing, params: HabitParams, will_jump: bool, why: Why) -> None:
    """Says how the roll went, and marks the rock and the jump."""
    roll = view.roll(rock)
    chance = params.jump_chance
    why.roll(JUMP_ROLL, rolled=roll, chance=chance)
    rolled, needed = figures(roll, chance)
    under = "under" if roll < chance else "not under"
    plan = "I jump the rock" if will_jump else "I do not jump the rock"
    link = ":" if will_jump == (roll < chance) else ", although"
    tell_first(why, f"{plan}{link} my roll of {rolled} is {under} {needed}.")
    why.ring(JUMP_LAYER, (rock.x, rock.y), radius=24, label="jump" if will_jump else NO_JUMP)
    if will_jump:
        show_leap(view, aim, rock.y, why)


def show_leap(view: View, aim: float, over: float, why: Why) -> None:
    """An arrow from take-off to landing."""
    x = view.line(aim, over)
    half_jump = jump_length(view.velocity) / 2
    why.arrow(JUMP_LAYER, (x, over + half_jump), (x, over - half_jump))


def show_course(view: View, aim: float, why: Why) -> None:
    """Marks what the turtle saw and the line that it will take."""
    top = view.y - view.sight
    bottom = view.y + view.sight / 2
    why.box("Sight", (0, top), (WIDTH, bottom))
    why.path("Sight", [(0, top), (-40, top)], label=f"I saw {view.sight:.0f} px, to here")
    heights = [view.y - view.sight * step / 8 for step in range(9)]
    why.path("Way to target", [(view.line(aim, y), y) for y in heights])
