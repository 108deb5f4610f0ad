"""The defender: it saves for the best buy, and sends the hero at the most dangerous group."""

from math import fsum
from typing import Annotated

from castle_siege import shop
from castle_siege.ai.purchases import Buyer, BuyerParams, Purchase, paying_mine
from castle_siege.commands import CallWave, Command, MoveHero, Repair, Shockwave
from castle_siege.damage import effect
from castle_siege.field import WALL_X, WIDTH, centre
from castle_siege.hero import shockwave_refusal
from castle_siege.state import HERO_HOME, Enemy, Hero
from castle_siege.view import View
from common.ai.clusters import Cluster, k_means
from common.ai.scoring import choose
from common.ai.steering import distance
from common.sim.brain import Brain, Memory
from common.sim.params import Param
from common.sim.point import Point
from common.sim.why import Why

ENEMIES_WATCHED = 24
"""It groups only this many, the nearest to the wall."""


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


class Keeper(Brain[View, Command]):
    """Buys what adds most damage for its gold, and sends the hero at the most dangerous group."""

    params: KeeperParams
    memory: KeeperMemory

    def decide(self, view: View, why: Why | None) -> list[Command]:
        """One action a decision, the most urgent first."""
        castle, hero = view.castle, view.hero
        wanted = self.plan(view, why)
        command: Command | None
        if hero and self.worth_a_shockwave(view, hero):
            command, reason = Shockwave(), "The hero is in the thick of it, so I use the shockwave."
        elif castle.wall < self.params.repair_below * castle.max_wall and not shop.repair_refusal(castle):
            command, reason = Repair(), "The wall is crumbling, so I repair it."
        elif wanted and wanted.price <= castle.gold:
            command, reason = wanted.command, "I can afford my best buy, so I take it."
            self.memory.changes = -1  # plan again, even if the purchase is refused
        elif view.resting and view.waves_left:
            command, reason = CallWave(), "I have spent what I can, so I call the next wave for the gold."
        else:
            command, reason = None, "I save for my best buy."
            if hero and hero.alive:
                command = self.move_hero(view, hero, why)
            if command:
                reason = "I save for my best buy, and move the hero."
        if why:
            why.say(reason)
            why.note("Best buy", f"{wanted.label}, {wanted.price} gold" if wanted else "none")
        return [command] if command else []

    def plan(self, view: View, why: Why | None) -> Purchase | None:
        """It thinks again only when something has been built or lost."""
        memory = self.memory
        if memory.changes != view.castle.changes:
            memory.saving_for = paying_mine(view, self.params) or self.best_buy(view, why)
            memory.changes = view.castle.changes
        if why and memory.saving_for:
            why.ring("Best buy", centre(memory.saving_for.command.cell), 24, memory.saving_for.label)
        return memory.saving_for

    def best_buy(self, view: View, why: Why | None) -> Purchase | None:
        possible = Buyer(view, self.params).options(self.dice)
        useful = [purchase for purchase in possible if purchase.damage + purchase.delay > 0]
        values_for_gold = [(purchase.damage + purchase.delay) / purchase.price for purchase in useful]
        # The best scores 100 on every level, so that the same noise always means the same.
        best = max(values_for_gold, default=1.0)
        return choose(
            useful,
            lambda each: {
                "damage for the gold": 100 * each.damage / each.price / best,
                "delay for the gold": 100 * each.delay / each.price / best,
            },
            noise=self.params.noise,
            dice=self.dice,
            why=why,
            label=lambda each: each.label,
            at=lambda each: centre(each.command.cell),
        )

    def worth_a_shockwave(self, view: View, hero: Hero) -> bool:
        if shockwave_refusal(hero, view.tick):
            return False
        here, radius = (hero.x, hero.y), hero.stats.shock_radius
        near = [enemy for enemy in view.enemies if distance(here, (enemy.x, enemy.y)) <= radius]
        crowded = len(near) >= self.params.shock_crowd
        boss_is_near = any(enemy.boss for enemy in near)
        return crowded or boss_is_near

    def move_hero(self, view: View, hero: Hero, why: Why | None) -> MoveHero | None:
        fit_to_fight = hero.hp >= self.params.retreat_below * hero.stats.hp
        goal = HERO_HOME
        if view.enemies and fit_to_fight:
            group = self.most_dangerous_group(view, why)
            goal = self.meeting_point(front=group.members[0])
        if why:
            why.arrow("Hero", (hero.x, hero.y), goal)
        # The sword would reach from the old goal too, so a new order is not needed.
        if distance(goal, hero.goal) <= hero.stats.reach / 2:
            return None
        return MoveHero(*goal)

    def most_dangerous_group(self, view: View, why: Why | None) -> Cluster[Enemy]:
        nearest_first = sorted(view.enemies, key=lambda enemy: enemy.x)
        watched = nearest_first[:ENEMIES_WATCHED]
        groups = k_means(watched, self.params.groups, lambda enemy: (enemy.x, enemy.y), rounds=2, why=why)
        # A purchase weighed in this same decision keeps the dock's list of options.
        listing = None if why and why.options else why
        worst = choose(groups, self.danger, why=listing, label=size_of, at=lambda group: group.centre)
        return worst or groups[0]

    def meeting_point(self, front: Enemy) -> Point:
        """Ahead of a walking enemy, since the hero takes time to get there."""
        ahead = 0 if front.halted else front.speed * self.params.lead
        return max(front.x - ahead, WALL_X), front.y

    def danger(self, group: Cluster[Enemy]) -> dict[str, float]:
        """The harm that the sword could spare the wall. It counts far more near the wall."""
        harm = fsum([enemy.damage * effect("light", enemy) for enemy in group.members])
        nearness = 1 - group.centre[0] / WIDTH
        at_the_wall = sum(enemy.damage for enemy in group.members if enemy.x <= WALL_X + enemy.radius)
        return {
            "coming": harm * nearness * nearness * nearness,
            "at the wall": self.params.alarm * at_the_wall,
        }


def size_of(group: Cluster[Enemy]) -> str:
    return f"group of {len(group.members)}"
