"""Lists of the legal actions, for brains and for screens. They are the same on a fogged position."""

from msgspec import Struct

from galactic_conquest.combat import fleet, odds
from galactic_conquest.commands import Action, Attack, Expand, Fortify, Move, Reinforce
from galactic_conquest.galaxy import Hex
from galactic_conquest.position import MAX_STRENGTH, NOBODY, Position
from galactic_conquest.refusals import can_build, price, refusal
from galactic_conquest.routes import reach, route


def expansions(position: Position, seat: int) -> list[Expand]:
    if position.empires[seat].energy < position.options.expand_cost:
        return []
    owner, neighbours = position.owner, position.galaxy.neighbours
    free = {there for here in position.supplied(seat) for there in neighbours[here] if owner[there] == NOBODY}
    return [Expand(there) for there in sorted(free)]


def reinforcements(position: Position, seat: int) -> list[Reinforce]:
    """For each hex that can be reinforced, the most that one order can buy there."""
    options = position.options
    affordable = min(position.empires[seat].energy // options.reinforce_cost, options.squadrons)
    return [
        Reinforce(here, min(affordable, room))
        for here in (position.hexes_of(seat) if affordable else ())
        if can_build(position, here)
        and not position.is_cut_off(here)
        and (room := (MAX_STRENGTH - position.strength[here]) // options.reinforce_strength)
    ]


def starbases(position: Position, seat: int) -> list[Fortify]:
    """Each hex where one can be built."""
    options = position.options
    if not options.starbase_defence or position.empires[seat].energy < options.starbase_cost:
        return []
    ready = position.with_empire(seat, orders=1)
    sites = [Fortify(here) for here in position.hexes_of(seat)]
    return [site for site in sites if not refusal(ready, seat, site)]


def targets(position: Position, seat: int, source: Hex) -> list[Hex]:
    """The hexes that a fleet on `source` may attack. Next to an enemy starbase, those are only starbases."""
    enemies = position.enemies_next_to(seat, source)
    bases = [base for base in position.starbases if base in enemies]
    return bases or enemies


def attacks(position: Position, seat: int, halves: bool = True) -> list[Attack]:
    strength = position.strength
    whole = [
        Attack(source, target)
        for source in position.front_of(seat)
        if strength[source]
        for target in targets(position, seat, source)
    ]
    if not (halves and position.options.fleets_leave):
        return whole
    return whole + [
        Attack(attack.source, attack.target, True) for attack in whole if strength[attack.source] > 1
    ]


def moves(position: Position, source: Hex, halves: bool = True) -> list[Move]:
    """Of the fleet on `source`."""
    shares = (False, True) if halves and position.strength[source] > 1 else (False,)
    every = [Move(source, target, half) for target in reach(position, source) for half in shares]
    return [move for move in every if position.strength[move.target] + fleet(position, move) <= MAX_STRENGTH]


def actions(position: Position, seat: int) -> list[Action]:
    """Every legal attack, expansion, reinforcement and move. `starbases` has the rest."""
    if position.empires[seat].orders < 1:
        return []
    return [
        *attacks(position, seat),
        *expansions(position, seat),
        *(
            Reinforce(most.target, squadrons)
            for most in reinforcements(position, seat)
            for squadrons in range(1, most.squadrons + 1)
        ),
        *(move for source in position.fleets_of(seat) for move in moves(position, source)),
    ]


class Offer(Struct, frozen=True):
    """A legal action, with all that a player should know before giving it."""

    action: Action
    cost: int
    """In energy."""
    strength: int
    """What sets out, or what the target gains."""
    odds: float = 1.0
    path: tuple[Hex, ...] = ()
    """Of a move, with both ends."""


def offer(position: Position, seat: int, action: Action) -> Offer:
    match action:
        case Attack():
            return Offer(action, 0, fleet(position, action), odds(position, seat, action))
        case Move():
            return Offer(
                action, 0, fleet(position, action), path=route(position, action.source, action.target)
            )
        case Reinforce():
            return Offer(
                action, price(position, action), action.squadrons * position.options.reinforce_strength
            )
        case Fortify():
            return Offer(action, price(position, action), position.options.starbase_defence)
    return Offer(action, price(position, action), 1)
