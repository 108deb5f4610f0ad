"""What the screen says of an order, a hex and a handicap. Every figure comes from the rules."""

from galactic_conquest import combat, legal, routes
from galactic_conquest.ai.logistics import cut_by
from galactic_conquest.commands import Action, Attack, Expand, Fortify, Move, caption
from galactic_conquest.galaxy import SHELTERS, Hex
from galactic_conquest.position import HIDDEN, NAMES, NOBODY, Handicap, Position
from galactic_conquest.refusals import can_build, refusal
from galactic_conquest.rules.actions import withering

SECTORS = {
    "space": "Empty space",
    "nebula": "Nebula",
    "asteroids": "Asteroids",
    "planet": "Planet",
    "star": "Star",
    "hq": "HQ",
    "black_hole": "Black hole",
}


def counted(number: int, noun: str) -> str:
    return f"{number} {noun}" + ("" if number == 1 else "es" if noun.endswith("x") else "s")


def of_order(view: Position, seat: int, action: Action) -> tuple[str, str]:
    """A headline and the details of a legal order."""
    offer, galaxy, target = legal.offer(view, seat, action), view.galaxy, action.target
    title = caption(galaxy, action)
    if isinstance(action, Attack):
        title += f": {offer.odds:.0%} to win"
        if view.is_cut_off(action.source) and (loss := withering(view, action.source)):
            title += f", but it withers by {loss} next round"
        return title, _of_attack(view, seat, action, offer)
    if isinstance(action, Move):
        used = f"{routes.length(galaxy, offer.path)} of {view.options.move_range} range"
        total = view.strength[target] + offer.strength
        return (
            f"{title}: free",
            f"Sends {offer.strength}, using {used}. {galaxy.name(target)} then holds {total}.",
        )
    if isinstance(action, Expand):
        return (
            f"{title}: {offer.cost} energy",
            f"{SECTORS[galaxy.sectors[target]]}. {_of_sector(view, target)}",
        )
    if isinstance(action, Fortify):
        effect = f"Adds {offer.strength} to the defence of this hex and of yours next to it."
        return f"{title}: {offer.cost} energy", f"{effect} Enemy fleets cannot pass it."
    strength = view.strength[target]
    return f"{title}: {offer.cost} energy", f"Its fleet grows from {strength} to {strength + offer.strength}."


def _of_attack(view: Position, seat: int, attack: Attack, offer: legal.Offer) -> str:
    target, bonus = attack.target, view.empires[seat].handicap.combat_bonus
    mine = f"{offer.strength}"
    if view.is_cut_off(attack.source):
        mine += f" × {view.options.cut_off_attack:g} cut off"
    mine += f" × {bonus:g}" * (bonus != 1) + " + 1 flank" * combat.flank(view, seat, target)
    extras = {
        "shelter": combat.shelter(view, target, view.strength[target]),
        "starbase": combat.guard(view, target),
        "HQ": combat.walls(view, target),
    }
    theirs = f"{view.strength[target]}" + "".join(
        f" + {more} {name}" for name, more in extras.items() if more
    )
    rolls = f"{round(offer.odds * len(combat.ROLLS))} of {len(combat.ROLLS)} rolls win"
    contest = f"{mine} + roll 1–{combat.ATTACK_DIE} must beat {theirs} + roll 1–{combat.DEFENCE_DIE}"
    return f"{contest}: {rolls}. {_of_win(view, attack) * (offer.odds > 0)}"


def _of_win(view: Position, attack: Attack) -> str:
    target = attack.target
    if combat.is_capital(view, target):
        return f"A win knocks {NAMES[view.owner[target]]} out."
    effects = [f"A win holds it with {combat.survivors(view, combat.fleet(view, attack), target)}"]
    if cut := cut_by(view, target):
        effects.append(f"cuts off {counted(len(cut), 'hex')}")
    if escape := combat.retreat(view, attack):
        effects.append(f"drives {escape[1]} back to {view.galaxy.name(escape[0])}")
    return ", ".join(effects) + "."


def of_picked(view: Position, seat: int, here: Hex, has_choices: bool) -> str:
    """For a picked hex on which nothing can be built."""
    advice = "Choose a lit hex." if has_choices else "No order is open from here."
    if view.owner[here] != seat or not view.options.starbase_defence:
        return advice
    return f"{advice} No starbase: {refusal(view.with_empire(seat, orders=1), seat, Fortify(here))}"


def of_hex(view: Position, here: Hex) -> tuple[str, str]:
    owner, sector = view.owner[here], view.galaxy.sectors[here]
    title = f"{view.galaxy.name(here)} · {SECTORS[sector]}"
    if sector == "black_hole":
        return title, "Nothing can enter it."
    if owner < NOBODY:
        holder = f"{NAMES[owner]}, " + (
            f"strength {view.strength[here]}" if view.strength[here] else "no fleet"
        )
    else:
        holder = "under the fog" if owner == HIDDEN else "unclaimed"
    return f"{title} · {holder}", _of_sector(view, here)


def _of_sector(view: Position, here: Hex) -> str:
    galaxy, options = view.galaxy, view.options
    if view.is_cut_off(here):
        return f"Cut off: it pays and builds nothing, attacks at ×{options.cut_off_attack:g}, and withers."
    facts = [f"Pays {galaxy.energy[here] or 'no'} energy a round."]
    if options.shelter and galaxy.sectors[here] in SHELTERS:
        facts.append(f"Shelters a fleet: +{options.shelter:.0%}.")
    if view.owner[here] < NOBODY and view.is_guarded(here):
        facts.append(f"A starbase adds {options.starbase_defence}.")
    if options.shipyards and can_build(view, here):
        facts.append("Builds fleets.")
    if options.move_range and galaxy.crossing[here] > 1:
        facts.append(f"Takes {galaxy.crossing[here]} range to enter.")
    if options.hq_defence and combat.is_capital(view, here):
        facts.append(f"Adds {options.hq_defence} to its defender.")
    return " ".join(facts)


def of_handicap(handicap: Handicap) -> str:
    even = Handicap()
    parts = [
        f"attack ×{handicap.combat_bonus:.3g}" * (handicap.combat_bonus != even.combat_bonus),
        f"income ×{handicap.income_bonus:.3g}" * (handicap.income_bonus != even.income_bonus),
        counted(handicap.orders, "order") * (handicap.orders != even.orders),
    ]
    return ", ".join(filter(None, parts)).capitalize()
