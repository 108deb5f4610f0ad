"""The defender: it saves for the best buy, and sends the hero at the most dangerous group.

`plan` chooses what to save for: the purchase that adds most damage for its price (`purchases.py` works that
out). Then `decide` goes down a ladder, and does the first thing that applies. The hero's turn comes last.
"""

from collections.abc import Callable
from math import fsum
from typing import Annotated

from castle_siege import shop
from castle_siege.ai.maps import way_ahead
from castle_siege.ai.maze import next_fence_post
from castle_siege.ai.purchases import Buyer, BuyerParams, Purchase, paying_mine
from castle_siege.commands import CallWave, Command, MoveHero, Repair, Shockwave
from castle_siege.damage import effect
from castle_siege.field import WIDTH, cell_at, centre
from castle_siege.hero import shockwave_refusal
from castle_siege.state import Enemy
from castle_siege.view import View
from common.ai.clusters import Cluster, k_means
from common.ai.ladder import first_that_applies
from common.ai.scoring import choose
from common.ai.steering import distance
from common.sim.brain import Brain, Memory
from common.sim.params import Param
from common.sim.point import Point
from common.sim.why import UNWATCHED, Option, Why

ENEMIES_WATCHED = 24
"""It groups only this many, the nearest to the wall."""
UNTOUCHED_TICKS = 120
TERMS = {
    "damage for the gold": "What its own shots would add, over its price. The best purchase scores 100.",
    "delay for the gold": "What other towers would add while it holds enemies up, over its price.",
    "coming": "The harm that the sword could spare the wall. It counts far more near the wall.",
    "at the wall": "The damage of those who are striking already, times the alarm.",
}


class KeeperParams(BuyerParams, frozen=True, kw_only=True):
    noise: Annotated[
        float,
        Param(
            "Up to this much luck for each purchase; the best is worth 100.",
            low=0,
            high=300,
            unit="points",
            telling=True,
        ),
    ]
    repair_below: Annotated[
        float, Param("It repairs the wall below this share of its health.", low=0, high=1)
    ]
    groups: Annotated[int, Param("Into how many groups it sorts the enemies.", low=1, high=8, group="Hero")]
    alarm: Annotated[
        float,
        Param(
            "Danger added for each point of damage that an enemy at the wall strikes for.",
            low=0,
            high=50,
            unit="×",
            group="Hero",
        ),
    ]
    lead: Annotated[
        float,
        Param(
            "It sends the hero to where a group will be this much later.",
            low=0,
            high=120,
            unit="ticks",
            group="Hero",
        ),
    ]
    retreat_below: Annotated[
        float, Param("The hero falls back below this share of health.", low=0, high=1, group="Hero")
    ]
    shock_crowd: Annotated[
        int, Param("It uses the shockwave on this many enemies, or on a boss.", low=1, high=20, group="Hero")
    ]


class KeeperMemory(Memory):
    saving_for: Purchase | None = None
    changes: int = -1
    """The castle's count of changes when it chose that purchase."""
    breached: bool = False
    stalemate: bool = False
    weighed: list[Option] = []  # noqa: RUF012 (a struct copies an empty default)
    """The best few purchases at the time, so that it can still say why when it has saved enough."""


class Keeper(Brain[View, Command]):
    """Buys what adds most damage for its gold, and sends the hero at the most dangerous group."""

    params: KeeperParams
    memory: KeeperMemory

    def decide(self, view: View, why: Why | None) -> list[Command]:
        """One action a decision: the first on this ladder that applies."""
        self.why = why or UNWATCHED
        self.plan(view)
        ladder: dict[str, Callable[[], list[Command] | None]] = {
            "shockwave": lambda: self.shockwave(view),
            "repair": lambda: self.repair(view),
            "buy": lambda: self.buy(view),
            "call the wave": lambda: self.call_wave(view),
            "lead the hero": lambda: self.lead_hero(view),
        }
        return first_that_applies(ladder, why) or []

    def plan(self, view: View) -> None:
        """It thinks again only when something has been built or lost, or has just broken through."""
        memory, castle = self.memory, view.castle
        breached = any(is_striking(enemy) for enemy in view.enemies)
        stalemate = breached and is_stalemate(view)
        newly_breached = (breached and not memory.breached) or (stalemate and not memory.stalemate)
        memory.breached, memory.stalemate = breached, stalemate
        castle_has_changed = memory.changes != castle.changes
        if castle_has_changed or newly_breached:
            memory.changes = castle.changes
            memory.weighed = []
            # Fences and mines do no damage, so they would never be the best buy. They are asked first.
            memory.saving_for = (
                next_fence_post(castle, self.params) or paying_mine(view, self.params) or self.best_buy(view)
            )
        wanted = memory.saving_for
        if self.why and wanted:
            self.why.ring("Best buy", centre(wanted.command.cell), 24, wanted.kind)
            self.why.note("Best buy", f"{wanted.label}, {wanted.price} gold")

    def best_buy(self, view: View) -> Purchase | None:
        """The most damage for each gold. In a fight that may be something to save for."""
        possible = Buyer(view, self.params).options(self.dice)
        useful = [purchase for purchase in possible if purchase.damage + purchase.delay > 0]
        if view.resting or is_stalemate(view) or not view.castle.battlefield.pays_gold:
            # No gold is on its way, so what I can afford beats what I cannot.
            useful = [purchase for purchase in useful if purchase.price <= view.castle.gold] or useful
        values_for_gold = [(purchase.damage + purchase.delay) / purchase.price for purchase in useful]
        # The best scores 100 on every level, so that the same noise always means the same.
        best = max(values_for_gold, default=1.0)

        def terms(purchase: Purchase) -> dict[str, float]:
            return {
                "damage for the gold": 100 * purchase.damage / purchase.price / best,
                "delay for the gold": 100 * purchase.delay / purchase.price / best,
            }

        notes = Why(view.tick)  # kept for the X-ray, since I may buy long after I chose
        chosen = choose(
            useful,
            terms,
            noise=self.params.noise,
            dice=self.dice,
            why=notes,
            label=lambda each: each.label,
            at=lambda each: centre(each.command.cell),
        )
        self.memory.weighed = notes.options
        return chosen

    def shockwave(self, view: View) -> list[Command] | None:
        hero = view.hero
        if hero is None or shockwave_refusal(hero, view.tick):
            self.why.pass_over("shockwave", "the shockwave is not ready")
            return None
        here, radius = (hero.x, hero.y), hero.stats.shock_radius
        near = [enemy for enemy in view.enemies if distance(here, (enemy.x, enemy.y)) <= radius]
        if any(enemy.boss for enemy in near):
            self.why.say("I use the shockwave: the boss is within its reach.")
        elif len(near) >= self.params.shock_crowd:
            self.why.say(
                f"I use the shockwave: it reaches {len(near)}, and {self.params.shock_crowd} is enough."
            )
        else:
            self.why.pass_over("shockwave", f"the shockwave would reach only {len(near)}")
            return None
        return [Shockwave()]

    def repair(self, view: View) -> list[Command] | None:
        castle, limit = view.castle, self.params.repair_below
        share = castle.wall / castle.max_wall
        if share >= limit:
            self.why.pass_over("repair", "the wall is sound enough")
            return None
        if shop.repair_refusal(castle):
            self.why.pass_over("repair", "I cannot afford a repair")
            return None
        self.why.say(f"I repair the wall: it is at {share:.0%}, under {limit:.0%}.")
        return [Repair()]

    def buy(self, view: View) -> list[Command] | None:
        wanted, why = self.memory.saving_for, self.why
        if wanted is None:
            why.pass_over("buy", "nothing is worth buying")
            return None
        if wanted.price > view.castle.gold:
            why.pass_over("buy", f"I am {wanted.price - view.castle.gold} gold short of my best buy")
            return None
        self.memory.changes = -1  # plan again, even if the purchase is refused
        if self.memory.weighed:
            why.rank(self.memory.weighed, TERMS)
            why.say(f"I buy the {wanted.label}: {why.because}.")
        elif wanted.kind == "mine":
            why.say(f"I dig a mine: the waves to come will repay it {self.params.payback:g} times or more.")
        else:
            why.say(f"I buy the {wanted.label}: it is the next post of a fence, to make their way longer.")
        return [wanted.command]

    def call_wave(self, view: View) -> list[Command] | None:
        if not view.resting or not view.waves_left:
            self.why.pass_over("call the wave", "a wave is being fought")
            return None
        self.why.say("I call the next wave: the field is clear, and I have bought all that I can.")
        return [CallWave()]

    def lead_hero(self, view: View) -> list[Command]:
        """The last rung always applies, even if it gives no command."""
        hero, why = view.hero, self.why
        if hero is None or not hero.alive:
            why.say(f"I wait: the hero is not on the field, and {why.passed_over.get('buy')}.")
            return []
        goal = hero.home
        health = hero.hp / hero.stats.hp
        if health < self.params.retreat_below:
            why.say(
                f"The hero falls back: its health is {health:.0%}, under {self.params.retreat_below:.0%}."
            )
        elif not view.enemies:
            why.say("The hero waits at home: no enemy is on the field.")
        else:
            group = self.most_dangerous_group(view)
            goal = self.meeting_point(view, front=group.members[0])
            if why:
                why.say(f"The hero goes for the {name_of(group)}: {why.because}.")
        why.arrow("Hero", (hero.x, hero.y), goal)
        if why:
            why.about("hero", "The hero").say(why.sentence)
        if distance(goal, hero.goal) <= hero.stats.reach / 2:
            return []  # the sword would reach from the old goal too
        return [MoveHero(*goal)]

    def most_dangerous_group(self, view: View) -> Cluster[Enemy]:
        # k-means sorts the enemies into groups that stand near each other, and each group gets a score.
        nearest_first = sorted(view.enemies, key=way_left)
        watched = nearest_first[:ENEMIES_WATCHED]
        groups = k_means(
            watched, self.params.groups, lambda enemy: (enemy.x, enemy.y), rounds=2, why=self.why
        )
        worst = choose(
            groups, self.danger, why=self.why, label=name_of, at=lambda group: group.centre, meanings=TERMS
        )
        return worst or groups[0]

    def meeting_point(self, view: View, front: Enemy) -> Point:
        """Ahead of a walking enemy, since the hero takes time to get there."""
        ahead = front.speed * self.params.lead
        if is_striking(front) or front.order or ahead == 0:
            return front.x, front.y  # it stands still, or goes where I cannot foresee
        if front.flies or view.castle.battlefield.straight:
            return front.x - ahead, front.y  # it heads straight for the wall, on the left
        # On a winding road: the last cell that it will have reached by then.
        meeting = front.x, front.y
        for cell, to_go in way_ahead(view.castle.layout, front):
            if to_go >= front.to_go - ahead:
                meeting = centre(cell)
        return meeting

    def danger(self, group: Cluster[Enemy]) -> dict[str, float]:
        """The parts that add up to a group's score."""
        # The sword is a light weapon, so an enemy counts for less if light blows hardly hurt it.
        harm = fsum([enemy.damage * effect("light", enemy) for enemy in group.members])
        # 1 at the wall, and a third from a whole field away. It counts three times, so near beats large.
        nearness = WIDTH / (WIDTH + 2 * way_left(group.members[0]))
        striking = sum(enemy.damage for enemy in group.members if is_striking(enemy))
        return {
            "coming": harm * nearness * nearness * nearness,
            "at the wall": self.params.alarm * striking,
        }


def is_striking(enemy: Enemy) -> bool:
    """It stands at the wall, the village or the caravan, or it bombards from afar."""
    return enemy.broke_through and (enemy.halted or enemy.talent == "bombard")


def is_stalemate(view: View) -> bool:
    """All that is left of the last wave is striking, and nothing is hitting back."""
    if view.waves_left or not view.enemies:
        return False
    return all(is_striking(enemy) and view.tick - enemy.hit_at > UNTOUCHED_TICKS for enemy in view.enemies)


def way_left(enemy: Enemy) -> float:
    return 0.0 if is_striking(enemy) else enemy.to_go


def name_of(group: Cluster[Enemy]) -> str:
    return f"group of {len(group.members)} at {cell_at(*group.centre)}"
