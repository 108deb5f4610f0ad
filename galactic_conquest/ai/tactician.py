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
from galactic_conquest.ai.logistics import cut_by, guarded_by, rejoined_by, riches_on
from galactic_conquest.ai.marching import march
from galactic_conquest.ai.picking import A, label, pick
from galactic_conquest.ai.situation import TERMS, Situation
from galactic_conquest.ai.temperament import TacticianParams
from galactic_conquest.combat import fleet, odds, survivors
from galactic_conquest.commands import Action, Attack, Command, EndTurn, Expand, Move
from galactic_conquest.galaxy import HEX_WIDTH
from galactic_conquest.refusals import refusal
from galactic_conquest.view import View

SITES_WEIGHED = 3
"""It takes the best, but the X-ray should have something to compare that with."""


class Tactician(Brain[View, Command]):
    """Goes down a list of priorities, from defending its HQ to moving up, and does the first that applies."""

    params: TacticianParams

    def decide(self, view: View, why: Why | None) -> list[Command]:
        self.view = view
        self.why = why
        self.now = Situation(view, self.params)
        ladder: dict[str, Callable[[], Command | None]] = {
            "defend the HQ": self.defend,
            "resupply": self.resupply,
            "attack": self.attack,
            "fortify": self.fortify,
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
            return self.pass_over("defend the HQ", f"no fleet within {self.params.alarm} could take my HQ")

        raider = self.now.raiders[0]
        danger = f"The {position.strength[raider]} on {position.galaxy.name(raider)} could take my HQ"

        # First choice: hit the raider, or the supply line behind it.
        strikes = [attack for attack in self.sound_attacks() if self.hurts_a_raider(attack)]
        strike = self.best(strikes, weigh=self.now.weigh_attack, reason=danger)
        if strike:
            return strike

        # Second choice: build at the HQ, call a fleet home, or guard it with a starbase.
        rescues: list[Action] = [
            order for order in legal.reinforcements(position, seat) if order.target == hq
        ]
        for source in self.now.fleets:
            recall = Move(source, target=hq)
            if not refusal(position, seat, recall):
                rescues.append(recall)
        if self.params.starbase > 0:
            rescues += [base for base in self.now.sites.allowed if hq in guarded_by(position, base.target)]

        def weigh_rescue(rescue: Action) -> dict[str, float]:
            return {"strength added": legal.offer(position, seat, rescue).strength}

        # But my largest fleet sets out first, however far off it is, if it is worth more than any of those.
        most_added = max([total(weigh_rescue(rescue)) for rescue in rescues], default=0)
        for army in self.now.armies[:1]:
            if army != hq and position.strength[army] > most_added:
                step = march(self.now, army, self.why)
                if step:
                    return step

        rescue = self.best(rescues, weigh=weigh_rescue, reason=danger)
        return rescue or self.pass_over("defend the HQ", "nothing can reach my HQ to help it")

    def resupply(self) -> Action | None:
        """Takes a hex that joins what is cut off to the HQ again."""
        position, seat = self.view.position, self.view.seat
        stranded = riches_on(position, position.cut_off(seat))
        if self.params.supply * stranded <= self.params.order_cost:
            return self.pass_over("resupply", "nothing worth an order is cut off")

        def weigh(action: Attack | Expand) -> dict[str, float]:
            if isinstance(action, Attack):
                return self.now.weigh_attack(action)
            return self.now.weigh_expansion(action)

        orders: list[Attack | Expand] = [*self.sound_attacks(), *legal.expansions(position, seat)]
        mends = [order for order in orders if rejoined_by(position, seat, order.target)]
        mend = self.best(mends, weigh=weigh, reason=f"{stranded} of my income and strength is cut off")
        return mend or self.pass_over("resupply", "no one order would mend my supply at a gain")

    def attack(self) -> Action | None:
        """The attack that gains most, of those with good odds. With energy piling up, only an urgent one."""
        weigh = self.now.weigh_attack
        attacks = self.sound_attacks()
        if not attacks:
            return self.pass_over("attack", f"no attack has odds of {self.params.least_odds:.0%}")
        fault = "no attack gains more than it costs"
        if self.must_spend():
            attacks = [attack for attack in attacks if total(weigh(attack)) > self.params.urgent]
            fault = f"no attack is more urgent than spending my {self.view.me.energy} energy"
        elif self.is_under_way():
            attacks = [attack for attack in attacks if total(weigh(attack)) > self.params.urgent]
            fault = "no attack is more urgent than my march on an HQ"
        attack = self.best(attacks, weigh=weigh, reason="An attack gains more than it costs")
        return attack or self.pass_over("attack", fault)

    def fortify(self) -> Action | None:
        sites = self.now.sites.best(count=SITES_WEIGHED)
        base = self.best(sites, weigh=self.now.weigh_starbase, reason="An enemy fleet is near")
        return base or self.pass_over("fortify", "no starbase is worth building")

    def expand(self) -> Action | None:
        if self.must_spend():  # an expansion is too cheap to help
            return self.pass_over(
                "expand", f"an expansion would spend too little of my {self.view.me.energy} energy"
            )
        if self.is_under_way():
            return self.pass_over("expand", "my march on an HQ needs the order")
        expansions = legal.expansions(self.view.position, self.view.seat)
        claim = self.best(expansions, weigh=self.now.weigh_expansion, reason="An empty hex is worth an order")
        return claim or self.pass_over("expand", "no empty hex that I can pay for is worth an order")

    def reinforce(self) -> Action | None:
        """A small purchase takes an order just as a large one does, so it saves up first."""
        options, energy = self.view.position.options, self.view.me.energy
        largest_purchase = options.squadrons * options.reinforce_cost
        enough = min(self.params.least_spend, largest_purchase, options.energy_cap)
        if energy < enough:
            return self.pass_over("reinforce", f"I have {energy} energy and am saving for {enough}")
        if not self.must_spend() and self.needs_a_bridge():
            return self.pass_over("reinforce", "my largest fleet needs an empty hex claimed first")
        orders = legal.reinforcements(self.view.position, self.view.seat)
        order = self.best(
            orders, weigh=self.now.weigh_reinforcement, reason=f"I have {energy} energy to spend"
        )
        return order or self.pass_over("reinforce", "no shipyard is worth building at")

    def move(self) -> Action | None:
        """Moves the largest army that has somewhere to go."""
        for army in self.now.armies:
            if army == self.view.hq and self.now.needs_its_garrison():
                continue
            order = march(self.now, army, self.why)
            if order:
                return order
        return self.pass_over("move", f"no fleet of {self.params.least_fleet} or more has a way to go")

    def end(self) -> Command:
        if self.why:
            self.why.say(f"I wait: {self.why.state_reason}.")
        return EndTurn()

    def pass_over(self, rung: str, reason: str) -> Action | None:
        """A rung's way to say "not me". The X-ray gets the reason, and the ladder gets None."""
        if self.why:
            self.why.pass_over(rung, reason)
        return None

    def hurts_a_raider(self, attack: Attack) -> bool:
        """It hits the raider itself, or the supply line behind it."""
        hit = {attack.target}
        if self.params.supply > 0:
            hit |= cut_by(self.view.position, attack.target)
        return not hit.isdisjoint(self.now.raiders)

    def must_spend(self) -> bool:
        """Or a run of small gains on the rungs above would leave energy to waste at the cap."""
        return self.view.me.energy >= self.params.hoard

    def is_under_way(self) -> bool:
        """My largest fleet can storm an HQ, and has a step to take. Small gains would hold it up for ever."""
        storming = self.now.storming
        if storming is None or storming not in self.now.armies:
            return False
        return march(self.now, storming, why=None) is not None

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
        if not worthwhile:
            return None
        chosen = pick(
            self.view,
            worthwhile,
            terms=lambda action: terms[action],
            noise=self.params.noise,
            dice=self.dice,
            why=self.why,
            meanings=TERMS,
        )
        if self.why and chosen:
            self.why.say(f"{reason}. {label(self.view, chosen)}: {self.why.because}.")
        return chosen


def total(terms: dict[str, float]) -> float:
    return fsum(terms.values())
