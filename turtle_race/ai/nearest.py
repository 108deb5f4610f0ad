"""The naive baseline: one term, no states, and no thought for energy, gulls or mud."""

from typing import Annotated

from common.ai.scoring import choose
from common.sim.brain import Brain
from common.sim.params import Param
from common.sim.why import Why
from turtle_race.ai.habits import HabitMemory, HabitParams, jumps, mistake, show_course
from turtle_race.state import Command, Head, Thing
from turtle_race.view import View

TERMS = {"nearness": "The less steering an egg needs, the more it scores, however far ahead it is."}


class NearestParams(HabitParams, frozen=True, kw_only=True):
    nearness: Annotated[
        float,
        Param(
            "The score of an egg straight ahead. It lifts all scores alike, so changes no choice.",
            low=0,
            high=400,
            unit="points",
        ),
    ]


class Nearest(Brain[View, Command]):
    """Heads for the egg in sight that needs the least steering."""

    params: NearestParams
    memory: HabitMemory

    def decide(self, view: View, why: Why | None) -> list[Command]:
        params = self.params
        memory = self.memory

        def terms(egg: Thing) -> dict[str, float]:
            across = abs(egg.x - view.x)
            return {"nearness": params.nearness - across}

        # y is the distance still to run, so an egg ahead has a smaller y.
        ahead = [egg for egg in view.eggs if egg.y < view.y]
        target = choose(
            ahead, terms, why=why, label=lambda egg: egg.kind, at=lambda egg: (egg.x, egg.y), meanings=TERMS
        )

        aim = view.x
        if target:
            aim = target.x + mistake(params, memory, self.dice)

        if why:
            if target:
                why.say(f"I go for the {target.kind}: {why.because}.")
            else:
                why.say("I see no egg ahead, so I run straight on.")
            show_course(view, aim, why)
        # The jump goes last, because a new Head calls off a planned jump.
        return [Head(x=aim), *jumps(view, aim, params, memory, self.dice, why)]
