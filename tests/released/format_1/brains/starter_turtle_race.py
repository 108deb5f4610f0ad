"""My turtle. All that it can see is in turtle_race/view.py, and turtle_race/ai/ has brains to learn from."""

from typing import Annotated

from common.ai.scoring import choose
from common.sim.brain import Brain
from common.sim.params import Param, Params
from common.sim.why import Why
from turtle_race.state import Command, Head, Jump, Thing
from turtle_race.view import View


class MyParams(Params, frozen=True):
    # Each of these gets a slider in the Tune panel, and works as mine.py,hunger=3.
    hunger: Annotated[float, Param("A berry's worth for each point of energy that I lack.", 0, 5)] = 1.5


class MyBrain(Brain[View, Command]):
    """Scores the food in reach, heads for the best, and jumps the next rock in its way."""

    params: MyParams

    def decide(self, view: View, why: Why | None) -> list[Command]:
        def terms(food: Thing) -> dict[str, float]:
            # The X-ray (Tab) shows each term. Try this: add one that fears view.gulls.
            value = self.params.hunger * (100 - view.energy) if food.kind == "berry" else 50
            return {"value": value, "detour": -0.5 * abs(food.x - view.x)}

        in_reach = [food for food in view.eggs + view.berries if view.can_reach(food)]
        best = choose(in_reach, terms, why=why, label=lambda food: food.kind, at=lambda f: (f.x, f.y))
        aim = best.x if best else view.x
        if why:  # None unless the X-ray is open
            why.say(f"The {best.kind} scores best." if best else "No food is in reach, so I run on.")
        rocks = [rock for rock in view.rocks if rock.y > view.y and abs(rock.x - view.line(aim, rock.y)) < 35]
        return [Head(aim), Jump(over=rocks[0].y)] if rocks else [Head(aim)]
