"""A ladder of small behaviours. Each gives an order, or None to pass to the one below it.

`self.now` is what it makes of the map (`situation.py`): the raiders that could take its HQ, its fleets from
the largest down, and what an order gains and costs. Its personality scales those (`temperament.py`).
`march` takes a fleet toward the nearest group of places that need it (`marching.py`).
"""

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
        self.view = view
        self.why = why
        self.now = Situation(view, self.params)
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
        """Strikes a raider if it can, or else brings the most strength that it can to the HQ."""
        position, seat, hq = self.view.position, self.view.seat, self.view.hq
        if not self.now.raiders:
            return None

        strikes = [attack for attack in self.sound_attacks() if attack.target in self.now.raiders]
        strike = self.best(strikes, weigh=self.now.weigh_attack, reason="a raider threatens my HQ")
        if strike:
            return strike

        rescues: list[Action] = [
            order for order in legal.reinforcements(position, seat) if order.target == hq
        ]
        for source in self.now.fleets:
            recall = Move(source, target=hq)
            if not refusal(position, seat, recall):
                rescues.append(recall)

        def weigh_rescue(rescue: Action) -> dict[str, float]:
            return {"strength added": legal.offer(position, seat, rescue).strength}

        return self.best(rescues, weigh=weigh_rescue, reason="my HQ is in danger")

    def attack(self) -> Action | None:
        weigh = self.now.weigh_attack
        attacks = self.sound_attacks()
        if self.must_spend():
            attacks = [attack for attack in attacks if total(weigh(attack)) > self.params.urgent]
        return self.best(attacks, weigh=weigh, reason="it gains more than it costs")

    def expand(self) -> Action | None:
        if self.must_spend():  # an expansion is too cheap to help
            return None
        expansions = legal.expansions(self.view.position, self.view.seat)
        return self.best(expansions, weigh=self.now.weigh_expansion, reason="it is worth an order")

    def reinforce(self) -> Action | None:
        """A small purchase takes an order just as a large one does, so it saves up first."""
        options = self.view.position.options
        largest_purchase = options.squadrons * options.reinforce_cost
        enough = min(self.params.least_spend, largest_purchase, options.energy_cap)
        if self.view.me.energy < enough:
            return None
        if not self.must_spend() and self.needs_a_bridge():
            return None
        orders = legal.reinforcements(self.view.position, self.view.seat)
        return self.best(orders, weigh=self.now.weigh_reinforcement, reason="I have energy to spend")

    def move(self) -> Action | None:
        """Moves the largest army that has somewhere to go."""
        for army in self.now.armies:
            order = march(self.now, army, self.why)
            if order:
                return order
        return None

    def end(self) -> Command:
        if self.why:
            self.why.say("Nothing on my list is worth an order.")
        return EndTurn()

    def must_spend(self) -> bool:
        """Or a run of small gains on the rungs above would leave energy to waste at the cap."""
        return self.view.me.energy >= self.params.hoard

    def needs_a_bridge(self) -> bool:
        """My largest fleet waits at an empty hex. If I spent all on squadrons, it would wait for ever."""
        if not self.now.armies:
            return False
        next_step = march(self.now, self.now.armies[0], why=None)
        return isinstance(next_step, Expand)

    def sound_attacks(self) -> list[Attack]:
        """The best way to attack each target, if its odds are good enough."""
        position, seat = self.view.position, self.view.seat
        best_on = {}
        for attack in sorted(legal.attacks(position, seat), key=self.merit):
            best_on[attack.target] = attack  # the best comes last, and replaces the others
        return [
            attack for attack in best_on.values() if odds(position, seat, attack) >= self.params.least_odds
        ]

    def merit(self, attack: Attack) -> tuple[float, ...]:
        """For comparing attacks on one target. A later number only breaks a tie in those before it."""
        position = self.view.position
        strength = fleet(position, attack)
        left = survivors(position, strength, attack.target)
        likeliest = odds(position, self.view.seat, attack)
        marching = self.now.is_on_the_march(attack.source, attack.target) and not attack.half
        safest = -self.now.danger(attack.target, left)
        smallest = -strength  # which keeps the larger fleets free
        return likeliest, marching, safest, smallest

    def best(self, actions: Iterable[A], weigh: Callable[[A], dict[str, float]], reason: str) -> A | None:
        """The best of those that gain more than they cost."""
        terms = {action: weigh(action) for action in actions}
        worthwhile = [action for action in terms if total(terms[action]) > 0]
        chosen = pick(
            self.view,
            worthwhile,
            terms=lambda action: terms[action],
            noise=self.params.noise,
            dice=self.dice,
            why=self.why,
        )
        if self.why and chosen:
            self.why.say(f"{label(self.view, chosen)}: {reason}.")
        return chosen


def total(terms: dict[str, float]) -> float:
    return fsum(terms.values())
