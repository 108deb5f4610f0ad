"""What the screen says of an order, a hex and a handicap. Every figure comes from the rules."""

from galactic_conquest import combat, legal, routes
from galactic_conquest.commands import Action, Attack, Expand, Move, caption
from galactic_conquest.galaxy import Hex
from galactic_conquest.position import HIDDEN, NAMES, NOBODY, Handicap, Position
from galactic_conquest.refusals import can_build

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
        return f"{title}: {offer.odds:.0%} to win", _of_attack(view, seat, action, offer)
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
    strength = view.strength[target]
    return f"{title}: {offer.cost} energy", f"Its fleet grows from {strength} to {strength + offer.strength}."


def _of_attack(view: Position, seat: int, attack: Attack, offer: legal.Offer) -> str:
    target, bonus = attack.target, view.empires[seat].handicap.combat_bonus
    fortified = combat.defence(view, target) - view.strength[target]
    mine = (
        f"{offer.strength}" + f" × {bonus:g}" * (bonus != 1) + " + 1 flank" * combat.flank(view, seat, target)
    )
    theirs = f"{view.strength[target]}" + f" + {fortified} HQ" * bool(fortified)
    rolls = f"{round(offer.odds * len(combat.ROLLS))} of {len(combat.ROLLS)} rolls win"
    prize = (
        f"A win knocks {NAMES[view.owner[target]]} out."
        if combat.is_capital(view, target)
        else f"A win holds it with {combat.survivors(view, offer.strength, target)}."
    )
    contest = f"{mine} + d{combat.ATTACK_DIE} must beat {theirs} + d{combat.DEFENCE_DIE}"
    return f"{contest}: {rolls}. {prize * (offer.odds > 0)}"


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
    facts = [f"Pays {galaxy.energy[here] or 'no'} energy a round."]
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
