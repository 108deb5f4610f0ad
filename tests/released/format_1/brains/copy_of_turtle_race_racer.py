"""The classic Turtle Race opponent. A state says what it wants, and a score picks which one."""

from common.ai.scoring import choose
from common.ai.state_machine import StateMachine, Transition
from common.ai.steering import clamp, distance
from common.sim.brain import Brain
from common.sim.why import Why
from turtle_race.ai.habits import HabitMemory, jumps, mistake, show_course
from turtle_race.ai.racer_params import RacerParams
from turtle_race.state import CRUISE, GULL_REACH, MIDDLE, SPRINT, WIDTH, Command, Head, Thing
from turtle_race.view import View

STATES: StateMachine["Racer"] = StateMachine(
    Transition("defensive", when=lambda me: me.view.lives <= me.params.defensive_lives),
    Transition("low energy", when=lambda me: me.view.energy < me.params.low_energy),
    Transition("aggressive", when=lambda me: me.view.lead >= me.params.aggressive_lead),
    otherwise="hunting",
)
REASONS = {
    "defensive": "One more hit could put me out",
    "low energy": "Energy is down to {view.energy:.0f}",
    "aggressive": "I lead by {view.lead} eggs and press on",
    "hunting": "I am hunting",
}
NO_TARGET = ". Nothing that I want is in reach, so I keep to the middle."


class RacerMemory(HabitMemory):
    state: str = "hunting"
    target: int | None = None


class Racer(Brain[View, Command]):
    """Scores every egg and berry in sight, and changes its ways with its lives, energy and lead."""

    params: RacerParams
    memory: RacerMemory
    view: View

    def decide(self, view: View, why: Why | None) -> list[Command]:
        self.view, params, memory = view, self.params, self.memory
        memory.state = state = STATES.next(memory.state, self, why)
        self.hurry = state == "aggressive"
        band = params.defensive_band if state == "defensive" else MIDDLE

        wanted = view.berries if state == "low energy" else view.eggs + view.berries
        reachable = [thing for thing in wanted if abs(thing.x - MIDDLE) <= band and view.can_reach(thing)]
        soonest = max([thing.y for thing in reachable], default=0.0)
        target = choose(
            [thing for thing in reachable if soonest - thing.y <= params.horizon],
            self.terms,
            noise=params.noise,
            dice=self.dice,
            why=why,
            label=lambda thing: thing.kind,
            at=lambda thing: (thing.x, thing.y),
        )
        memory.target = target.id if target else None

        error = 0.0 if state == "aggressive" else mistake(params, memory, self.dice)
        aim = clamp((target.x if target else MIDDLE) + error, MIDDLE - band, MIDDLE + band)
        aim = self.round_gulls(aim, target, why)
        pace = SPRINT if view.energy > params.sprint_energy else CRUISE
        if why:
            plan = f", so I go for the {target.kind}." if target else NO_TARGET
            why.say(REASONS.get(state, state).format(view=view) + plan)
            why.note("Aim error", f"{error:+.0f} px")
            show_course(view, aim, why)
        return [Head(aim, pace), *jumps(view, aim, params, memory, self.dice, why)]

    def terms(self, thing: Thing) -> dict[str, float]:
        """A target's score is the sum of these."""
        view, params = self.view, self.params
        across, ahead = abs(thing.x - view.x), abs(thing.y - view.y)
        danger = 0.0
        for gull in view.gulls:
            danger += max(0.0, params.gull_radius - distance((gull.x, gull.y), (thing.x, thing.y)))
        halfway = view.surface_at((view.x + thing.x) / 2, (view.y + thing.y) / 2)
        return {
            "nearness": max(0.0, params.nearness - params.across_cost * across - params.ahead_cost * ahead),
            "value": self.value(thing),
            "gull risk": -params.risk_weight * danger,
            "surface": params.road_bonus if halfway == "road" else -params.mud_penalty * (halfway == "mud"),
            "loyalty": params.loyalty if thing.id == self.memory.target else 0.0,
        }

    def value(self, thing: Thing) -> float:
        energy, params = self.view.energy, self.params
        if thing.kind != "berry":
            return params.egg_value if thing.kind == "egg" else params.gold_value
        value = params.low_berry_value if energy < params.low_energy else params.berry_value
        return value + (params.starving_bonus if energy < params.starving else 0.0)

    def round_gulls(self, aim: float, target: Thing | None, why: Why | None) -> float:
        """Moves the aim aside if a gull is on the way. The more it fears gulls, the wider it passes."""
        view, berth = self.view, self.params.risk_weight * self.params.gull_berth
        for gull in view.gulls:
            if why:
                why.ring("Gull danger", (gull.x, gull.y), self.params.gull_radius)
            comes_first = target is None or gull.y > target.y - berth
            line = view.line(aim, gull.y)
            if comes_first and gull.y < view.y + GULL_REACH and abs(line - gull.x) < berth:
                sides = [x for x in (gull.x - berth, gull.x + berth) if 0 < x < WIDTH] or [aim]
                aim = min(sides, key=lambda x: abs(x - view.x))
                if why:
                    why.arrow("Gull danger", (gull.x, gull.y), (aim, gull.y), "swerve")
        return aim
