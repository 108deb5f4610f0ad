"""What both turtle brains do alike: aim a little off, jump most rocks, and show where they are going."""

from typing import Annotated

from msgspec import field

from common.sim.brain import Memory
from common.sim.dice import Dice
from common.sim.params import Param
from common.sim.why import Why
from turtle_race.movement import jump_length
from turtle_race.state import WIDTH, Jump, TurtleLimits
from turtle_race.view import View


class HabitParams(TurtleLimits, frozen=True, kw_only=True):
    error: Annotated[
        float, Param("The size of its standing mistake in aim.", 0, 1, "", "Aim error", "Senses", True)
    ]
    error_scale: Annotated[
        float,
        Param("The share of the track's width that a mistake of 1 moves its aim.", 0, 1, group="Senses"),
    ]
    jump_chance: Annotated[
        float,
        Param("The chance that it jumps a rock that it sees in its way.", 0, 1, "", "", "Hazards", True),
    ]
    jump_margin: Annotated[
        float, Param("A rock this near its line is in its way.", 0, 200, "px", group="Hazards")
    ]


class HabitMemory(Memory):
    offset: float = 0.0
    offset_drawn_for: float | None = None
    will_jump: dict[int, bool] = field(default_factory=dict)
    """The roll for each rock in sight, by the rock's id."""


def mistake(params: HabitParams, memory: HabitMemory, dice: Dice) -> float:
    """How far to the right it aims, in px. Drawn at the start, and again when its `error` changes."""
    if memory.offset_drawn_for != params.error:
        memory.offset, memory.offset_drawn_for = (dice.random() - 0.5) * params.error, params.error
    return memory.offset * params.error_scale * WIDTH


def jumps(
    view: View, aim: float, params: HabitParams, memory: HabitMemory, dice: Dice, why: Why | None
) -> list[Jump]:
    """A jump over the next rock on the way to x = `aim`, if there is one and its roll came up."""
    # One roll for each rock. With a roll at each decision, a quick brain would jump nearly all of them.
    rolls = memory.will_jump
    memory.will_jump = rolls = {
        rock.id: rolls[rock.id] if rock.id in rolls else dice.chance(params.jump_chance)
        for rock in view.rocks
    }
    for rock in view.rocks:
        line = view.line(aim, rock.y)
        if rock.y < view.y and abs(rock.x - line) <= params.jump_margin:
            if why:
                why.note("Rock in my way", "I will jump" if rolls[rock.id] else "I failed my roll")
                why.ring("Planned jump", (rock.x, rock.y), 24, "jump" if rolls[rock.id] else "no jump")
                if rolls[rock.id]:
                    half = jump_length(view.velocity) / 2
                    why.arrow("Planned jump", (line, rock.y + half), (line, rock.y - half))
            return [Jump(over=rock.y)] if rolls[rock.id] else []
    return []


def show_course(view: View, aim: float, why: Why) -> None:
    """Marks what the turtle saw and the line that it will take."""
    top, bottom = view.y - view.sight, view.y + view.sight / 2
    why.box("Sight", (0, top), (WIDTH, bottom), f"sight {view.sight:.0f}")
    steps = [view.y - view.sight * step / 8 for step in range(9)]
    why.path("Way to target", [(view.line(aim, y), y) for y in steps])
