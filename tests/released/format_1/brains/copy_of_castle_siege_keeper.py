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
from common.sim.why import Why

ENEMIES_WATCHED = 24
"""It groups only this many, the nearest to the wall."""


class KeeperParams(BuyerParams, frozen=True, kw_only=True):
    noise: Annotated[
        float,
        Param(
            "Up to this much luck for each purchase; the best is worth 100.", 0, 300, "points", telling=True
        ),
    ]
    repair_below: Annotated[float, Param("It repairs the wall below this share of its health.", 0, 1)]
    groups: Annotated[int, Param("Into how many groups it sorts the enemies.", 1, 8, group="Hero")]
    alarm: Annotated[
        float, Param("Multiplies the danger of an enemy that is striking the wall.", 0, 50, "×", group="Hero")
    ]
    lead: Annotated[
        float,
        Param("It sends the hero to where a group will be this much later.", 0, 120, "ticks", "", "Hero"),
    ]
    retreat_below: Annotated[
        float, Param("The hero falls back below this share of health.", 0, 1, group="Hero")
    ]
    shock_crowd: Annotated[
        int, Param("It uses the shockwave on this many enemies, or on a boss.", 1, 20, group="Hero")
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
            self.memory.changes = -1
        elif view.resting and view.waves_left:
            command, reason = CallWave(), "I have spent what I can, so I call the next wave for the gold."
        else:
            command = self.move_hero(view, hero, why) if hero and hero.alive else None
            reason = "I save for my best buy" + (", and move the hero." if command else ".")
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
        options = [
            each for each in Buyer(view, self.params).options(self.dice) if each.damage + each.delay > 0
        ]
        best = max(((each.damage + each.delay) / each.price for each in options), default=1.0)
        return choose(
            options,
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
        near = [e for e in view.enemies if distance((hero.x, hero.y), (e.x, e.y)) <= hero.stats.shock_radius]
        return len(near) >= self.params.shock_crowd or any(enemy.boss for enemy in near)

    def move_hero(self, view: View, hero: Hero, why: Why | None) -> MoveHero | None:
        goal = HERO_HOME
        if view.enemies and hero.hp >= self.params.retreat_below * hero.stats.hp:
            watched = sorted(view.enemies, key=lambda enemy: enemy.x)[:ENEMIES_WATCHED]
            groups = k_means(watched, self.params.groups, lambda enemy: (enemy.x, enemy.y), rounds=2, why=why)
            # A purchase weighed in this same decision keeps the dock's list of options.
            listing = None if why and why.options else why
            worst = choose(groups, self.danger, why=listing, label=size_of, at=lambda group: group.centre)
            front = (worst or groups[0]).members[0]
            goal = max(front.x - (0 if front.halted else front.speed * self.params.lead), WALL_X), front.y
        if why:
            why.arrow("Hero", (hero.x, hero.y), goal)
        return MoveHero(*goal) if distance(goal, hero.goal) > hero.stats.reach / 2 else None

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
