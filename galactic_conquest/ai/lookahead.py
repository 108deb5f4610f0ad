"""Galactic Conquest as a search problem: whose order it is, which orders are worth trying, and their odds."""

from collections.abc import Callable, Iterable
from math import fsum
from typing import TypeAlias, TypeVar

from msgspec import Struct, structs

from common.sim.dice import Dice
from galactic_conquest import legal
from galactic_conquest.ai.evaluation import Judge
from galactic_conquest.ai.weights import StrategistParams
from galactic_conquest.combat import odds
from galactic_conquest.commands import Action, Attack, EndTurn, Move
from galactic_conquest.position import HIDDEN, Position
from galactic_conquest.rules.actions import result
from galactic_conquest.view import View

T = TypeVar("T")
Order: TypeAlias = Action | EndTurn

VICTORY = 10_000.0


class Ply(Struct, frozen=True, gc=False):
    position: Position
    mine: bool
    """Whether the next order is mine. All my rivals count as one side, which picks its best reply."""
    orders: int
    """How many that side gives before the other has its say."""
    worth: float
    """Of the position, by the judge."""
    value: float = 0.0
    """Of the way here: what each order gained, with later gains discounted."""
    weight: float = 1.0
    """What the next gain counts for."""


class Lookahead:
    """The `Problem` that `Minimax` solves, built from one view. It never sees the real dice."""

    def __init__(self, view: View, params: StrategistParams, dice: Dice) -> None:
        self.seat, self.params, self.dice = view.seat, params, dice
        position = with_hidden_hqs(view.position, view.seat)
        self.judge = Judge(position, view.seat, params)
        self.start = Ply(position, True, view.me.orders, fsum(self.judge.terms(position).values()))
        self.noise: dict[Order, float] = {}
        """Drawn once for each first order."""
        self.alive = [empire.alive for empire in position.empires]
        # In real time orders arrive one at a time, so the sides alternate.
        self.orders_a_turn = view.me.handicap.orders if position.options.pace == "turns" else 1

    def is_my_move(self, ply: Ply) -> bool:
        return ply.mine

    def evaluate(self, ply: Ply) -> float:
        return ply.value

    def is_decided(self, position: Position) -> bool:
        """An HQ has fallen, which is as far as I care to look."""
        return [empire.alive for empire in position.empires] != self.alive

    def outcomes(self, ply: Ply, order: Order) -> list[tuple[float, Ply]]:
        position = ply.position
        if ply is self.start:
            self.noise[order] = noise = self.params.noise * self.dice.random()
            ply = structs.replace(ply, value=noise)
        if isinstance(order, EndTurn):
            return [(1.0, self._after(ply, position, orders_left=0))]
        seat = position.owner[order.source] if isinstance(order, Attack) else self.seat
        win = odds(position, seat, order) if isinstance(order, Attack) else 1.0
        return [
            (chance, self._after(ply, result(position, seat, order, won), ply.orders - 1))
            for chance, won in ((win, True), (1 - win, False))
            if chance
        ]

    def _after(self, ply: Ply, position: Position, orders_left: int) -> Ply:
        if position is ply.position:
            worth = ply.worth
        elif self.is_decided(position):
            worth = VICTORY if position.empires[self.seat].alive else -VICTORY
        else:
            worth = fsum(self.judge.terms(position).values())
        value = ply.value + ply.weight * (worth - ply.worth)
        mine, orders = (ply.mine, orders_left) if orders_left else (not ply.mine, self.orders_a_turn)
        return Ply(position, mine, orders, worth, value, ply.weight * self.params.discount)

    def moves(self, ply: Ply) -> list[Order]:
        position, seat, judge = ply.position, self.seat, self.judge
        if self.is_decided(position):
            return []
        if not ply.mine:
            return [*self._replies(position), EndTurn()]
        strength, hq = position.strength, position.galaxy.hqs[seat]
        return [
            *self._attacks(position, legal.attacks(position, seat, halves=False)),
            *self._best(
                legal.reinforcements(position, seat),
                lambda order: (order.target == hq, strength[order.target], judge.progress[order.target]),
            ),
            *self._best(legal.expansions(position, seat), lambda order: (judge.my_worth[order.target],)),
            # Moves are many, and one that is worth making is worth making first.
            *(self._fleet_moves(position) if ply is self.start else ()),
            EndTurn(),
        ]

    def _best(self, orders: Iterable[T], promise: Callable[[T], tuple[float, ...]]) -> list[T]:
        return sorted(orders, key=promise, reverse=True)[: self.params.shortlist]

    def _attacks(self, position: Position, attacks: list[Attack]) -> list[Attack]:
        """The most promising by whole fleets, and each of those by half a fleet if that does as well."""
        params, strength = self.params, position.strength
        prize, progress = self.judge.prize, self.judge.progress

        def chance(attack: Attack) -> float:
            return odds(position, position.owner[attack.source], attack)

        def promise(attack: Attack) -> tuple[float, ...]:
            source, target = attack.source, attack.target
            spoils = prize[target] + params.fleets * strength[target]
            advance = params.advance * strength[source] * (progress[target] - progress[source])
            return hopeful[attack] * (spoils + advance), strength[source]

        hopeful = {attack: win for attack in attacks if (win := chance(attack)) >= params.least_odds}
        found = self._best(hopeful, promise)
        if params.halves and position.options.fleets_leave:
            for whole in tuple(found):
                half = Attack(whole.source, whole.target, half=True)
                if strength[whole.source] > 1 and chance(half) >= hopeful[whole]:
                    found.append(half)
        return found

    def _replies(self, position: Position) -> list[Attack]:
        """What my rivals can afford may be hidden, so I reckon only with their attacks on me."""
        attacks = [
            attack
            for rival in self.judge.rivals
            for attack in legal.attacks(position, rival, halves=False)
            if position.owner[attack.target] == self.seat
        ]
        return self._attacks(position, attacks)

    def _fleet_moves(self, position: Position) -> list[Move]:
        """For each large fleet: to the best places at the front, onward, to join another, and toward home."""
        seat, judge, strength = self.seat, self.judge, position.strength
        fleets = [here for here in judge.largest(strength, judge.sides(position)[0]) if strength[here]]
        home = judge.steps[judge.home]

        def appeal(move: Move) -> tuple[float, ...]:
            enemies = position.enemies_next_to(seat, move.target)
            prize = max([judge.prize[enemy] + strength[enemy] for enemy in enemies]) if enemies else 0.0
            return prize, judge.progress[move.target]

        found: list[Move] = []
        for source in fleets:
            if whole := legal.moves(position, source, halves=False):
                best = self._best(whole, appeal)
                onward = max(whole, key=lambda move: judge.progress[move.target])
                homeward = min(whole, key=lambda move: home[move.target])
                found += [*best, onward, *(move for move in whole if move.target in fleets), homeward]
                if self.params.halves and strength[source] > 1:
                    found += [Move(source, move.target, half=True) for move in (best[0], homeward)]
        return list(dict.fromkeys(found))


def with_hidden_hqs(position: Position, seat: int) -> Position:
    """Everyone knows where the HQs are. One under the fog is taken to be as it started."""
    owner, strength = bytearray(position.owner), bytearray(position.strength)
    for rival in position.rivals(seat):
        hq = position.galaxy.hqs[rival]
        if owner[hq] == HIDDEN:
            owner[hq], strength[hq] = rival, position.options.hq_strength
    return structs.replace(position, owner=bytes(owner), strength=bytes(strength))
