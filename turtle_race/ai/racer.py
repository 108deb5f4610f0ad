"""The classic Turtle Race opponent. A state says what it wants, and a score picks which one."""

from common.ai.scoring import choose
from common.ai.state_machine import StateMachine, Transition
from common.ai.steering import clamp, distance
from common.sim.brain import Brain
from common.sim.why import Why
from turtle_race.ai.dodging import dodge, shove
from turtle_race.ai.footing import aim_off, gap_jumps
from turtle_race.ai.habits import mistake, rock_in_the_way, show_course, show_jump
from turtle_race.ai.item_use import item_commands
from turtle_race.ai.racer_params import RacerParams
from turtle_race.ai.recall import NightMemory, with_memories
from turtle_race.ai.routes import choose_lane
from turtle_race.movement import DRAFT_WIDTH, GRIP
from turtle_race.state import CRUISE, SPRINT, Command, Head, Jump, Lane, Thing
from turtle_race.view import View

# The first rule that matches wins, so the most urgent comes first.
STATES: StateMachine["Racer"] = StateMachine(
    Transition(
        "defensive",
        when=lambda me: me.view.lives <= me.params.defensive_lives,
        reason=lambda me: f"my lives are down to {me.view.lives}",
    ),
    Transition(
        "low energy",
        when=lambda me: me.view.energy < me.params.low_energy,
        reason=lambda me: f"my energy is {int(me.view.energy)}, under {me.params.low_energy:g}",
    ),
    Transition(
        "aggressive",
        when=lambda me: me.view.lead >= me.params.aggressive_lead,
        reason=lambda me: f"I have {me.view.lead} more eggs than any rival",
    ),
    otherwise="hunting",
    otherwise_reason=lambda me: "I have lives and energy to spare, and no big lead in eggs",
)
TERMS = {
    "nearness": "The less steering and running a target needs, the more it scores.",
    "value": "What the thing is worth. A berry is worth far more to a tired turtle.",
    "gull risk": "A penalty for each gull near the target, times the fear of gulls.",
    "surface": "A bonus for road on the way, or a penalty for mud or other slow ground.",
    "loyalty": "A little extra for the target that it already has, so that it does not dither.",
    "draft": "A bonus for running right behind a rival, which is faster.",
}


class RacerMemory(NightMemory):
    state: str = "hunting"
    target: int | None = None
    """The id of the thing that it chose last time."""


class Racer(Brain[View, Command]):
    """Scores every pickup in sight, and changes its ways with its lives, energy and lead."""

    params: RacerParams
    memory: RacerMemory
    view: View

    def decide(self, view: View, why: Why | None) -> list[Command]:
        params = self.params
        memory = self.memory
        view = with_memories(view, params, memory, why)  # in the dark, adds what I saw a moment ago
        self.view = view  # for the rules in STATES, and the methods below

        # 1. Which state am I in, and which part of the track may I use?
        state = STATES.next(memory.state, self, why)
        memory.state = state
        self.hurry = state == "aggressive"
        lane = choose_lane(view, params, why)

        # 2. Which pickup scores best?
        target = choose(
            self.options(state, lane),
            self.terms,
            noise=params.noise,
            dice=self.dice,
            why=why,
            label=lambda thing: thing.kind,
            at=lambda thing: (thing.x, thing.y),
            meanings=TERMS,
        )
        memory.target = target.id if target else None

        # 3. Where do I steer, and how fast do I run?
        error = 0.0 if state == "aggressive" else mistake(params, memory, self.dice)
        wanted_x = target.x if target else self.cruising_line(state, lane)
        left, right = self.room(state, lane)
        aim = clamp(wanted_x + error, low=left, high=right)
        if why:
            self.explain(state, target, error, why)
        # Each of these may overrule the aim before it, so the one that keeps me safe comes last.
        aim = shove(view, aim, params, why)
        aim = dodge(view, aim, lane, target, params, why)
        pace = SPRINT if view.energy > params.sprint_energy else CRUISE
        steer_for = aim_off(view, aim, params, why)  # a current or ice would carry me past the aim
        commands: list[Command] = [Head(x=steer_for, pace=pace)]
        if why:
            show_course(view, aim, why)

        # 4. Is this the moment for my item?
        commands += item_commands(view, params, why)

        # 5. Is a gap or a rock in the way? Jumps go last, because a new Head calls off a planned jump.
        rock = rock_in_the_way(view, aim, params.jump_margin)
        if rock:
            # One roll for each rock. With a roll at each decision, a quick brain would jump nearly all.
            roll = view.roll(rock)
            will_jump = roll < params.jump_chance
            if will_jump:
                commands.append(Jump(over=rock.y))
            if why:
                show_jump(view, aim, rock, params, will_jump, why)
        commands += gap_jumps(view, aim, rock, params, why)
        return commands

    def room(self, state: str, lane: Lane) -> Lane:
        """The least and the most x that I aim at. On my last life I hold the middle, far from the grass."""
        left, right = lane
        middle = (left + right) / 2
        leeway = (right - left) / 2 - self.params.edge_margin
        if state == "defensive":
            leeway = min(leeway, self.params.defensive_band)
        return middle - leeway, middle + leeway

    def options(self, state: str, lane: Lane) -> list[Thing]:
        """The pickups that are worth scoring."""
        view = self.view
        wanted = list(view.berries)
        if state != "low energy":
            wanted += view.ramps
            if view.room_for_eggs:
                wanted += view.eggs
            if view.item is None:
                wanted += view.crates
        if state == "defensive" or view.fork:
            left, right = self.room(state, lane)
            wanted = [thing for thing in wanted if left <= thing.x <= right]
        reachable = [thing for thing in wanted if view.can_reach(thing)]
        if not reachable:
            return []
        # A far prize can wait, or I would run past the eggs on the way to it.
        # y is the distance still to run, so the thing that I meet first has the largest y.
        first_y = max(thing.y for thing in reachable)
        return [thing for thing in reachable if first_y - thing.y <= self.params.horizon]

    def cruising_line(self, state: str, lane: Lane) -> float:
        """With no target, I run on the road if I see one and like it, and otherwise in the middle."""
        left, right = lane
        if state != "defensive" and self.params.road_bonus > 0:
            for patch in self.view.patches:
                middle = (patch.left + patch.right) / 2
                if patch.surface == "road" and patch.top < self.view.y and left < middle < right:
                    return middle
        return (left + right) / 2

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
            "draft": self.draft(thing),
        }

    def nearness(self, thing: Thing) -> float:
        """Across and ahead have a cost each, because I run ahead anyway but must steer to go across."""
        params = self.params
        across = abs(thing.x - self.view.x)
        ahead = abs(thing.y - self.view.y)
        points = params.nearness - params.across_cost * across - params.ahead_cost * ahead
        return max(0.0, points)

    def value(self, thing: Thing) -> float:
        """A berry is worth more the more I need it. Everything else is always worth the same."""
        params = self.params
        if thing.kind == "egg":
            return params.egg_value
        if thing.kind == "golden egg":
            return params.gold_value
        if thing.kind == "crate":
            return params.crate_value
        if thing.kind == "ramp":
            return params.ramp_value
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
        if GRIP[ground] < GRIP["sand"]:
            return -self.params.mud_penalty
        return 0.0

    def draft(self, thing: Thing) -> float:
        """Going for a thing in line with a rival ahead puts me in that rival's draft."""
        for rival in self.view.rivals:
            if rival.y < self.view.y and abs(rival.x - thing.x) < DRAFT_WIDTH:
                return self.params.draft_bonus
        return 0.0

    def explain(self, state: str, target: Thing | None, error: float, why: Why) -> None:
        """Says what I go for and why, after anything that was said about a fork."""
        if target:
            plan = f"I go for the {target.kind}: {why.because}."
        elif state == "defensive":
            plan = f"I hold the middle: {why.state_reason}."
        elif state == "low energy":
            plan = f"I want only berries, and none is in reach: {why.state_reason}."
        elif not self.view.room_for_eggs:
            plan = "I have all the eggs that I can carry, and nothing else is in reach, so I run on."
        else:
            plan = "No pickup is in reach, so I run on."
        why.say(f"{why.sentence} {plan}".strip())
        why.note("Aim error", f"{error:+.0f} px")
