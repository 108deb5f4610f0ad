"""The naive baseline: one term, no states, and no thought for energy, gulls or mud."""

from typing import Annotated

from common.ai.scoring import choose
from common.sim.brain import Brain
from common.sim.params import Param
from common.sim.why import Why
from turtle_race.ai.habits import HabitMemory, HabitParams, jumps, mistake, show_course
from turtle_race.state import Command, Head, Thing
from turtle_race.view import View


class NearestParams(HabitParams, frozen=True, kw_only=True):
    nearness: Annotated[float, Param("The score of an egg straight ahead.", 0, 400, "points")]


class Nearest(Brain[View, Command]):
    """Heads for the egg in sight that needs the least steering."""

    params: NearestParams
    memory: HabitMemory

    def decide(self, view: View, why: Why | None) -> list[Command]:
        params, memory = self.params, self.memory

        def terms(egg: Thing) -> dict[str, float]:
            return {"nearness": params.nearness - abs(egg.x - view.x)}

        ahead = [egg for egg in view.eggs if egg.y < view.y]
        egg = choose(ahead, terms, why=why, label=lambda egg: egg.kind, at=lambda egg: (egg.x, egg.y))
        aim = egg.x + mistake(params, memory, self.dice) if egg else view.x
        if why:
            why.say("This egg needs the least steering." if egg else "I see no egg, so I run straight on.")
            show_course(view, aim, why)
        return [Head(aim), *jumps(view, aim, params, memory, self.dice, why)]
