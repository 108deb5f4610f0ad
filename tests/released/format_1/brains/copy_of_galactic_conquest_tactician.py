"""A ladder of small behaviours. `situation.py` weighs things up, and `marching.py` finds the way."""

from collections.abc import Callable, Iterable
from math import fsum

from common.ai.ladder import first_that_applies
from common.sim.brain import Brain
from common.sim.why import Why
from galactic_conquest import legal
from galactic_conquest.ai.marching import march
from galactic_conquest.ai.picking import A, label, pick
from galactic_conquest.ai.situation import Situation
from galactic_conquest.ai.temperament import TacticianParams
from galactic_conquest.combat import fleet, odds, survivors
from galactic_conquest.commands import Action, Attack, Command, EndTurn, Expand, Move
from galactic_conquest.galaxy import HEX_WIDTH
from galactic_conquest.refusals import refusal
from galactic_conquest.view import View


class Tactician(Brain[View, Command]):
    """Goes down a list of priorities, from defending its HQ to moving up, and does the first that applies."""

    params: TacticianParams

    def decide(self, view: View, why: Why | None) -> list[Command]:
        self.view, self.why, self.now = view, why, Situation(view, self.params)
        ladder: dict[str, Callable[[], Command | None]] = {
            "defend the HQ": self.defend,
            "attack": self.attack,
            "expand": self.expand,
            "reinforce": self.reinforce,
            "move": self.move,
            "end": self.end,
        }
        command = first_that_applies(ladder, why)
        if why:
            why.note("Personality", self.now.mood.name)
            for raider in self.now.raiders:
                why.ring("Danger", view.position.galaxy.centre(raider), HEX_WIDTH / 2, "could take my HQ")
        return [command] if command else []

    def defend(self) -> Action | None:
        now, position, seat, hq = self.now, self.view.position, self.view.seat, self.view.hq
        if not now.raiders:
            return None
        strikes = [attack for attack in self.sound_attacks() if attack.target in now.raiders]
        if strike := self.best(strikes, now.weigh_attack, "a raider threatens my HQ"):
            return strike
        help_at_hand: list[Action] = [buy for buy in legal.reinforcements(position, seat) if buy.target == hq]
        recalls = [Move(source, hq) for source in now.fleets]
        help_at_hand += [move for move in recalls if not refusal(position, seat, move)]
        return self.best(
            help_at_hand,
            lambda action: {"strength added": legal.offer(position, seat, action).strength},
            "my HQ is in danger",
        )

    def attack(self) -> Action | None:
        now, attacks = self.now, self.sound_attacks()
        if self.must_spend():
            attacks = [
                attack for attack in attacks if fsum(now.weigh_attack(attack).values()) > self.params.urgent
            ]
        return self.best(attacks, now.weigh_attack, "it gains more than it costs")

    def expand(self) -> Action | None:
        expansions = [] if self.must_spend() else legal.expansions(self.view.position, self.view.seat)
        return self.best(expansions, self.now.weigh_expansion, "it is worth an order")

    def reinforce(self) -> Action | None:
        position, options = self.view.position, self.view.position.options
        enough = min(self.params.least_spend, options.squadrons * options.reinforce_cost, options.energy_cap)
        if self.view.me.energy < enough or (not self.must_spend() and self.needs_a_bridge()):
            return None
        orders = legal.reinforcements(position, self.view.seat)
        return self.best(orders, self.now.weigh_reinforcement, "I have energy to spend")

    def move(self) -> Action | None:
        return next(filter(None, (march(self.now, source, self.why) for source in self.now.armies)), None)

    def end(self) -> Command:
        if self.why:
            self.why.say("Nothing on my list is worth an order.")
        return EndTurn()

    def must_spend(self) -> bool:
        """Or a run of small gains on the rungs above would leave energy to waste at the cap."""
        return self.view.me.energy >= self.params.hoard

    def needs_a_bridge(self) -> bool:
        """My largest fleet waits at an empty hex. If I spent all on squadrons, it would wait for ever."""
        return any(isinstance(march(self.now, source, None), Expand) for source in self.now.armies[:1])

    def sound_attacks(self) -> list[Attack]:
        """For each target the likeliest attack, and of those the smallest fleet that can hold it."""
        now, position, seat = self.now, self.view.position, self.view.seat

        def merit(attack: Attack) -> tuple[float, ...]:
            strength = fleet(position, attack)
            marching = now.is_on_the_march(attack.source, attack.target) and not attack.half
            danger = now.danger(attack.target, survivors(position, strength, attack.target))
            return odds(position, seat, attack), marching, -danger, -strength

        best = {attack.target: attack for attack in sorted(legal.attacks(position, seat), key=merit)}
        return [attack for attack in best.values() if odds(position, seat, attack) >= self.params.least_odds]

    def best(self, actions: Iterable[A], weigh: Callable[[A], dict[str, float]], reason: str) -> A | None:
        """The best of those that gain more than they cost."""
        weighed = {action: terms for action in actions if fsum((terms := weigh(action)).values()) > 0}
        action = pick(self.view, weighed, weighed.__getitem__, self.params.noise, self.dice, self.why)
        if self.why and action:
            self.why.say(f"{label(self.view, action)}: {reason}.")
        return action
