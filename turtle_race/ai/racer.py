"""The classic Turtle Race opponent. A state says what it wants, and a score picks which one."""

from common.ai.scoring import choose
from common.ai.state_machine import StateMachine, Transition
from common.ai.steering import clamp, distance
from common.sim.brain import Brain
from common.sim.why import Why
from turtle_race.ai.habits import HabitMemory, jumps, mistake, show_course
from turtle_race.ai.racer_params import RacerParams
from turtle_race.state import CRUISE, GULL_REACH, MIDDLE, SPRINT, WIDTH, Command, Head, Thing
from turtle_race.view import SeenGull, View

# The first rule that matches wins, so the most urgent comes first.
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
    """The id of the egg or berry that it chose last time."""


class Racer(Brain[View, Command]):
    """Scores every egg and berry in sight, and changes its ways with its lives, energy and lead."""

    params: RacerParams
    memory: RacerMemory
    view: View

    def decide(self, view: View, why: Why | None) -> list[Command]:
        self.view = view  # for the rules in STATES, and the methods below
        params = self.params
        memory = self.memory

        # 1. Which state am I in?
        state = STATES.next(memory.state, self, why)
        memory.state = state
        self.hurry = state == "aggressive"
        # How far from the middle I may go. On my last life I stay near it, where hazards are fewer.
        band = params.defensive_band if state == "defensive" else WIDTH / 2

        # 2. Which egg or berry scores best?
        target = choose(
            self.options(state, band),
            self.terms,
            noise=params.noise,
            dice=self.dice,
            why=why,
            label=lambda thing: thing.kind,
            at=lambda thing: (thing.x, thing.y),
        )
        memory.target = target.id if target else None

        # 3. Where do I steer, and how fast do I run?
        error = 0.0 if state == "aggressive" else mistake(params, memory, self.dice)
        wanted_x = target.x if target else MIDDLE
        aim = clamp(wanted_x + error, low=MIDDLE - band, high=MIDDLE + band)
        aim = self.round_gulls(aim, target, why)
        pace = SPRINT if view.energy > params.sprint_energy else CRUISE

        if why:
            reason = REASONS.get(state, state).format(view=view)
            plan = f", so I go for the {target.kind}." if target else NO_TARGET
            why.say(reason + plan)
            why.note("Aim error", f"{error:+.0f} px")
            show_course(view, aim, why)

        # 4. Is a rock in the way? The jump goes last, because a new Head calls off a planned jump.
        return [Head(x=aim, pace=pace), *jumps(view, aim, params, memory, self.dice, why)]

    def options(self, state: str, band: float) -> list[Thing]:
        """The eggs and berries that are worth scoring."""
        view = self.view
        wanted = view.berries if state == "low energy" else view.eggs + view.berries
        allowed = [thing for thing in wanted if abs(thing.x - MIDDLE) <= band]
        reachable = [thing for thing in allowed if view.can_reach(thing)]
        if not reachable:
            return []
        # A far prize can wait, or I would run past the eggs on the way to it.
        # y is the distance still to run, so the thing that I meet first has the largest y.
        first_y = max(thing.y for thing in reachable)
        return [thing for thing in reachable if first_y - thing.y <= self.params.horizon]

    def terms(self, thing: Thing) -> dict[str, float]:
        """A target's score is the sum of these."""
        is_my_target = thing.id == self.memory.target
        return {
            "nearness": self.nearness(thing),
            "value": self.value(thing),
            "gull risk": -self.params.risk_weight * self.danger(thing),
            "surface": self.surface(thing),
            # Without this, I would swing between two targets that score alike, and miss both.
            "loyalty": self.params.loyalty if is_my_target else 0.0,
        }

    def nearness(self, thing: Thing) -> float:
        """Across and ahead have a cost each, because I run ahead anyway but must steer to go across."""
        params = self.params
        across = abs(thing.x - self.view.x)
        ahead = abs(thing.y - self.view.y)
        points = params.nearness - params.across_cost * across - params.ahead_cost * ahead
        return max(0.0, points)

    def value(self, thing: Thing) -> float:
        """An egg is always worth the same. A berry is worth more the more I need it."""
        params = self.params
        if thing.kind == "egg":
            return params.egg_value
        if thing.kind == "golden egg":
            return params.gold_value
        energy = self.view.energy
        value = params.low_berry_value if energy < params.low_energy else params.berry_value
        if energy < params.starving:
            value += params.starving_bonus
        return value

    def danger(self, thing: Thing) -> float:
        """Each gull adds more the nearer it is to the thing, and nothing from beyond `gull_radius`."""
        danger = 0.0
        for gull in self.view.gulls:
            gap = distance((gull.x, gull.y), (thing.x, thing.y))
            danger += max(0.0, self.params.gull_radius - gap)
        return danger

    def surface(self, thing: Thing) -> float:
        """Road is fast and mud is slow. One look, half way to the thing, stands for the whole way."""
        view = self.view
        ground = view.surface_at(x=(view.x + thing.x) / 2, y=(view.y + thing.y) / 2)
        if ground == "road":
            return self.params.road_bonus
        if ground == "mud":
            return -self.params.mud_penalty
        return 0.0

    def round_gulls(self, aim: float, target: Thing | None, why: Why | None) -> float:
        """Moves the aim aside if a gull is on the way. The more it fears gulls, the wider it passes."""
        view = self.view
        berth = self.params.risk_weight * self.params.gull_berth
        for gull in view.gulls:
            if why:
                why.ring("Gull danger", (gull.x, gull.y), radius=self.params.gull_radius)
            before_target = target is None or gull.y > target.y - berth
            not_passed = gull.y < view.y + GULL_REACH
            near_my_line = abs(view.line(aim, gull.y) - gull.x) < berth
            if before_target and not_passed and near_my_line:
                aim = self.way_past(gull, berth)
                if why:
                    why.arrow("Gull danger", (gull.x, gull.y), (aim, gull.y), label="swerve")
        return aim

    def way_past(self, gull: SeenGull, berth: float) -> float:
        """The x at which to pass a gull: on the side nearer to me, if the track has room there."""
        sides = [x for x in (gull.x - berth, gull.x + berth) if 0 < x < WIDTH]
        if not sides:  # the berth is too wide for the track, so the far rope is the best that I can do
            return 0.0 if gull.x > MIDDLE else WIDTH
        return min(sides, key=lambda x: abs(x - self.view.x))
