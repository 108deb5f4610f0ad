"""My turtle. To list all that it can see and do: glassbox info turtle_race --api"""

from common.ai.scoring import choose
from common.sim.why import Why
from turtle_race.state import FULL_ENERGY, Command, Head, Jump, Thing
from turtle_race.view import View

TOO_CLOSE = 35  # px: it jumps a rock that is nearer than this to its way


# The Tune panel (T) has a slider for each number that decide takes after why.
def decide(view: View, why: Why, hunger: float = 1.5) -> list[Command]:
    """Scores the food in reach, heads for the best, and jumps the next rock in its way.

    hunger: A berry's worth for each point of energy that it lacks.
    """

    def terms(food: Thing) -> dict[str, float]:
        # The X-ray (Tab) shows each term. Try this: add one that fears view.gulls.
        value = 50.0
        if food.kind == "berry":
            value = hunger * (FULL_ENERGY - view.energy)
        return {"value": value, "detour": -0.5 * abs(food.x - view.x)}

    in_reach = [food for food in view.eggs + view.berries if view.can_reach(food)]
    best = choose(in_reach, terms, why=why, label=lambda food: food.kind, at=lambda food: (food.x, food.y))
    if best:
        aim = best.x
        why.say(f"The {best.kind} scores best.")
    else:
        aim = view.x
        why.say("No food is in reach, so I run on.")

    for rock in view.rocks:  # in the order that I meet them
        is_ahead = rock.y < view.y  # y is the distance still to run
        gap = abs(rock.x - view.line(aim, rock.y))
        if is_ahead and gap < TOO_CLOSE:
            why.ring("Rock to jump", (rock.x, rock.y), TOO_CLOSE)
            return [Head(aim), Jump(over=rock.y)]
    return [Head(aim)]


if __name__ == "__main__":  # the Run button of your editor plays it
    from common.cli.editor import play

    play(__file__, "turtle_race")
