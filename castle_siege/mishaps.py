"""Why something went wrong for the defender: what broke through, where, and what let it."""

from castle_siege import shop
from castle_siege.ai.maps import damage_rate
from castle_siege.army.talents import BOSSES
from castle_siege.commands import DEFENDER
from castle_siege.damage import effect
from castle_siege.field import centre
from castle_siege.rules.towers import can_hit
from castle_siege.state import Building, Enemy, State
from castle_siege.view import View
from common.ai.steering import distance
from common.sim.explain.mishaps import Cause, Evidence
from common.sim.game import TICKS_PER_SECOND

RESISTED = 0.5
"""An enemy shrugs off the towers near it if less than this share of their damage gets through."""
LATELY = 120
SPARE_TOWERS = 2
"""Gold for so many ballistas is worth a mention."""


def breach(evidence: Evidence[State, View]) -> Cause:
    state, event = evidence.after, evidence.event
    enemy = _culprit(evidence)
    verb = "bombarded" if enemy.task and enemy.task.deed == "bombard" else "reached"
    what = f"{_name(enemy)} {verb} the {event.text} with {enemy.hp / enemy.max_hp:.0%} of its health"
    kind, reason = _what_let_it(state, enemy)
    sentence = f"{what}: {reason}."
    if state.castle.gold >= SPARE_TOWERS * shop.price(state.castle, "ballista") and _may_build(state):
        sentence += f" {state.castle.gold:,} gold lay unspent."
        kind = "unspent gold" if kind == "too little fire" else kind
    return Cause(DEFENDER, kind, sentence, evidence.tick, culprit=enemy.id)


def _may_build(state: State) -> bool:
    return not shop.kind_refusal(state.castle, "ballista")


def _what_let_it(state: State, enemy: Enemy) -> tuple[str, str]:
    in_range = _towers_reaching(state, enemy)
    able = [tower for tower in in_range if can_hit(tower.stats, enemy)]
    jammed = [tower for tower in able if tower.jammed_until > state.tick - LATELY and tower.jammed_until]
    if in_range and not able:
        return "flew over", "no tower in range there can hit a flier"
    if enemy.talent == "dig" and enemy.ready_at > state.tick:
        return "dug under", "it went under ground where the fire was thickest"
    if not able:
        return "out of reach", "no tower reaches that spot"
    if jammed:
        return "towers were jammed", f"{len(jammed)} of the {len(able)} towers there had been jammed"
    fired = sum(damage_rate(tower.stats) for tower in able)
    felt = sum(damage_rate(tower.stats) * effect(tower.stats.weight, enemy) for tower in able)
    if felt < RESISTED * fired:
        does, cure = ("blocks", "ballistas") if enemy.armour > enemy.agility else ("dodges", "archers")
        return (
            "wrong towers",
            f"it {does} {1 - felt / fired:.0%} of the towers' damage there, so build {cure}",
        )
    others = len(state.enemies) - 1
    if enemy.hit_at < enemy.born_at and others:
        return "towers were busy", f"nothing had hit it, with {others} more on the field to shoot at"
    seconds = (state.tick - enemy.born_at) / TICKS_PER_SECOND
    crowd = f", with {others} more on the field to shoot at" if others else ""
    taken = f"{enemy.max_hp - enemy.hp:,.0f} of its {enemy.max_hp:,.0f}"
    return "too little fire", f"in its {seconds:.0f} s on the way it lost only {taken}{crowd}"


def tower_lost(evidence: Evidence[State, View]) -> Cause:
    enemy, state = _culprit(evidence), evidence.after
    what = f"{_name(enemy)} wrecked the {evidence.event.text}"
    if enemy.order and enemy.order.state == "attack":
        guards = len(_towers_reaching(state, enemy))
        sentence = f"{what}: it saw it and hunted it, with {guards} other towers in range."
        return Cause(DEFENDER, "was hunted", sentence, evidence.tick, culprit=enemy.id, minor=True)
    if enemy.boss and not enemy.halted:
        sentence = f"{what}: it announced the throw, and no shockwave broke it off."
        return Cause(DEFENDER, "was hurled at", sentence, evidence.tick, culprit=enemy.id, minor=True)
    return Cause(
        DEFENDER,
        "stood in the way",
        f"{what}: it stood on its way to the wall.",
        evidence.tick,
        culprit=enemy.id,
        minor=True,
    )


def hero_down(evidence: Evidence[State, View]) -> Cause:
    enemy, hero = _culprit(evidence), evidence.before.hero
    assert hero
    what = f"{_name(enemy)} felled the hero, who had {hero.hp:.0f} of {hero.stats.hp:.0f} health left"
    if any(event.kind == "boss_attack" for _, event in evidence.events(look_back=0)):
        return Cause(
            DEFENDER,
            "was stomped",
            f"{what} and stood inside the stomp's ring.",
            evidence.tick,
            culprit=enemy.id,
            minor=True,
        )
    if enemy.order and enemy.order.quarry == "hero":
        return Cause(
            DEFENDER,
            "was hunted",
            f"{what} and was in its sight.",
            evidence.tick,
            culprit=enemy.id,
            minor=True,
        )
    return Cause(
        DEFENDER,
        "fought too long",
        f"{what}: whoever survives the sword hits back.",
        evidence.tick,
        minor=True,
    )


def _culprit(evidence: Evidence[State, View]) -> Enemy:
    number = int(evidence.event.amount)
    return evidence.after.enemies.get(number) or evidence.before.enemies[number]


def _towers_reaching(state: State, enemy: Enemy) -> list[Building]:
    return [
        tower
        for tower in state.castle.buildings.values()
        if tower.stats.range
        and tower.stats.blind
        <= distance(centre(tower.cell), (enemy.x, enemy.y))
        <= tower.stats.range + enemy.radius
    ]


def _name(enemy: Enemy) -> str:
    if enemy.boss:
        return BOSSES[enemy.talent].name if enemy.talent in BOSSES else "The boss"
    kind = enemy.kind.replace("_", "-")
    return f"An {kind}" if kind[0] in "aeiou" else f"A {kind}"


MISHAPS = {"breach": breach, "tower_lost": tower_lost, "hero_down": hero_down}
