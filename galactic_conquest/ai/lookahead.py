"""Galactic Conquest as a search problem: whose order it is, which orders are worth trying, and their odds."""

from collections.abc import Callable, Iterable
from typing import TypeAlias, TypeVar

from msgspec import Struct, structs

from common.sim.dice import Dice
from galactic_conquest import legal
from galactic_conquest.ai.evaluation import Judge
from galactic_conquest.ai.logistics import rejoined_by
from galactic_conquest.ai.weights import StrategistParams
from galactic_conquest.combat import odds
from galactic_conquest.commands import Action, Attack, EndTurn, Fortify, Move, Reinforce, caption
from galactic_conquest.position import HIDDEN, Position
from galactic_conquest.rules.actions import result
from galactic_conquest.view import View

T = TypeVar("T")
Order: TypeAlias = Action | EndTurn

VICTORY = 10_000.0


class Ply(Struct, frozen=True, gc=False):
    """A state of the search: a position, and whose order comes next."""

    position: Position
    mine: bool
    """Whether the next order is mine. All my rivals count as one side, which picks its best reply."""
    orders: int
    """How many that side gives before the other has its say."""
    worth: float
    """What the judge makes of this position alone."""
    value: float = 0.0
    """What minimax compares: the worth that each order on the way here gained, later gains counting less."""
    weight: float = 1.0
    """What the next gain counts for."""


class Lookahead:
    """The `Problem` that `Minimax` solves, built from one view. It never sees the real dice."""

    def __init__(self, view: View, params: StrategistParams, dice: Dice) -> None:
        self.seat, self.params, self.dice = view.seat, params, dice
        position = with_hidden_hqs(view.position, view.seat)
        self.judge = Judge(position, view.seat, params, view.round, mission=view.goal)
        self.chart = self.judge.chart
        self.start = Ply(position, mine=True, orders=view.me.orders, worth=self.judge.value(position))
        self.noise: dict[Order, float] = {}
        """Drawn once for each first order."""
        self._known_odds: dict[object, float] = {}
        self._known_replies: dict[object, list[Attack]] = {}
        self.living = [view.seat, *self.chart.rivals]
        # In real time orders arrive one at a time, so the sides alternate.
        self.orders_a_turn = view.me.handicap.orders if position.options.pace == "turns" else 1
        self.is_saving_orders = params.ready > 0 and view.me.orders <= self.chart.orders_to_save

    def is_my_move(self, ply: Ply) -> bool:
        return ply.mine

    def evaluate(self, ply: Ply) -> float:
        return ply.value

    def caption(self, order: Order) -> str:
        """For the Code panel, which steps through the search."""
        return caption(self.start.position.galaxy, order)

    def is_decided(self, position: Position) -> bool:
        """An HQ has fallen, which is as far as I care to look."""
        for seat in self.living:  # noqa: SIM110 (quicker than `any`, and asked at every node)
            if not position.empires[seat].alive:
                return True
        return False

    def outcomes(self, ply: Ply, order: Order) -> list[tuple[float, Ply]]:
        """Where an order can lead, with the odds. Only an attack can go two ways."""
        position = ply.position
        if ply is self.start:  # luck goes on my first order only, and all that follows it inherits that
            self.noise[order] = self.params.noise * self.dice.random()
            ply = structs.replace(ply, value=self.noise[order])
        if isinstance(order, EndTurn):
            return [(1.0, self._after(ply, position, orders_left=0))]

        if not isinstance(order, Attack):
            return [(1.0, self._after(ply, result(position, self.seat, order), ply.orders - 1))]

        attacker = position.owner[order.source]
        success = self._odds(position, order)
        failure = 1 - success
        found = []
        for chance, won in ((success, True), (failure, False)):
            if chance > 0:
                after = result(position, attacker, order, won)
                found.append((chance, self._after(ply, after, ply.orders - 1)))
        return found

    def _odds(self, position: Position, attack: Attack) -> float:
        """Most of the front is the same from one position to the next, so odds are kept."""
        source, target, strength = attack.source, attack.target, position.strength
        key = attack, strength[source], strength[target], position.owner, position.starbases
        found = self._known_odds.get(key)
        if found is None:
            found = self._known_odds[key] = odds(position, position.owner[source], attack)
        return found

    def _after(self, ply: Ply, position: Position, orders_left: int) -> Ply:
        """The state that follows `ply`, once an order has led to `position`."""
        if position is ply.position:  # a side waited, so there is nothing new to judge
            worth = ply.worth
        elif self.is_decided(position):
            worth = VICTORY if position.empires[self.seat].alive else -VICTORY
        else:
            worth = self.judge.value(position)
        gain = worth - ply.worth
        if position is ply.position and not ply.mine:
            # A rival that does not attack is growing or building, so only an attack that beats that is news.
            gain = -self.params.tempo

        mine = ply.mine
        if orders_left == 0:  # the other side has its say
            mine = not mine
            orders_left = self.orders_a_turn
        return Ply(
            position,
            mine=mine,
            orders=orders_left,
            worth=worth,
            value=ply.value + ply.weight * gain,
            weight=ply.weight * self.params.discount,  # or it would put off every gain till later
        )

    def moves(self, ply: Ply) -> list[Order]:
        """The orders worth trying: the best few of each kind, and waiting."""
        position, seat, chart = ply.position, self.seat, self.chart
        if self.is_decided(position):
            return []
        if not ply.mine:
            return [*self._replies(position), EndTurn()]

        def need(order: Reinforce) -> tuple[float, ...]:
            """My HQ first, then the largest fleet, then the one nearest my goal."""
            here = order.target
            return here == chart.home, position.strength[here], chart.progress[here]

        orders: list[Order] = []
        orders += self._attacks(position, legal.attacks(position, seat, halves=False))
        orders += self._shortlist(self._reinforcements(position), by=need)
        orders += self._shortlist(
            legal.expansions(position, seat), by=lambda order: (chart.my_worth[order.target],)
        )
        if ply is self.start:  # moves are many, and one that is worth making is worth making first
            orders += self._fleet_moves(position)
            orders += [Fortify(site) for site in chart.base_worth if site not in position.starbases]
        orders.append(EndTurn())
        return orders

    def _reinforcements(self, position: Position) -> list[Reinforce]:
        """With no energy left over, the rest of the round's orders would go to waste."""
        to_spend = position.empires[self.seat].energy - self.params.reserve
        if to_spend <= 0:
            return []
        return legal.reinforcements(position.with_empire(self.seat, energy=to_spend), self.seat)

    def _shortlist(self, orders: Iterable[T], by: Callable[[T], tuple[float, ...]]) -> list[T]:
        best_first = sorted(orders, key=by, reverse=True)
        return best_first[: self.params.shortlist]

    def _attacks(self, position: Position, attacks: list[Attack]) -> list[Attack]:
        """The most promising by whole fleets, and each of those by half a fleet if that does as well."""
        params, strength = self.params, position.strength
        chart, progress = self.chart, self.chart.progress

        chances = {attack: self._odds(position, attack) for attack in attacks}
        hopeful = [attack for attack in chances if chances[attack] >= params.least_odds]

        def promise(attack: Attack) -> tuple[float, ...]:
            """A quick guess at what it gains. The larger fleet wins a tie."""
            source, target = attack.source, attack.target
            spoils = chart.spoils[target] + params.fleets * strength[target]
            spoils += self._rejoined(position, attack)
            advance = params.advance * strength[source] * (progress[target] - progress[source])
            return chances[attack] * (spoils + advance), strength[source]

        wholes = self._shortlist(hopeful, by=promise)
        halves = []
        if params.halves and position.options.fleets_leave:
            for whole in wholes:
                half = Attack(whole.source, whole.target, half=True)
                if strength[whole.source] > 1 and self._odds(position, half) >= chances[whole]:
                    halves.append(half)
        return wholes + halves

    def _rejoined(self, position: Position, attack: Attack) -> float:
        """What an attack would bring back into supply."""
        rejoined = rejoined_by(position, position.owner[attack.source], attack.target)
        return self.chart.written_off(position.strength, rejoined)

    def _replies(self, position: Position) -> list[Attack]:
        """They depend on what my rivals hold and on my front, but on nothing behind it, so they are kept."""
        strength = position.strength
        _, theirs = self.judge.sides(position)
        my_front = [(here, strength[here]) for here in position.front_of(self.seat)]
        key = theirs, theirs.pick_own(strength), tuple(my_front)
        found = self._known_replies.get(key)
        if found is None:
            found = self._known_replies[key] = self._attacks_on_me(position)
        return found

    def _attacks_on_me(self, position: Position) -> list[Attack]:
        """What my rivals can afford may be hidden, so I reckon only with their attacks on me."""
        attacks = [
            attack
            for rival in self.chart.rivals
            for attack in legal.attacks(position, rival, halves=False)
            if position.owner[attack.target] == self.seat
        ]
        return self._attacks(position, attacks)

    def _fleet_moves(self, position: Position) -> list[Move]:
        """For each large fleet: to the best places at the front, onward, to join another, and toward home."""
        seat, chart, strength = self.seat, self.chart, position.strength
        mine, _ = self.judge.sides(position)
        fleets = [fleet.at for fleet in mine.army(strength).largest if fleet.strength > 0]
        to_home = chart.steps[chart.home]

        def appeal(move: Move) -> tuple[float, ...]:
            """Next to the richest enemy hex, or else nearest my goal."""
            enemies = position.enemies_next_to(seat, move.target)
            prizes = [chart.spoils[enemy] + strength[enemy] for enemy in enemies]
            return max(prizes, default=0.0), chart.progress[move.target]

        found: list[Move] = []
        for source in fleets:
            moves = legal.moves(position, source, halves=False)
            if not moves:
                continue
            to_the_front = self._shortlist(moves, by=appeal)
            onward = max(moves, key=lambda move: chart.progress[move.target])
            joining = [move for move in moves if move.target in fleets]
            homeward = min(moves, key=lambda move: to_home[move.target])
            found += [*to_the_front, onward, *joining, homeward]
            if self.params.halves and strength[source] > 1:
                found.append(Move(source, to_the_front[0].target, half=True))
                found.append(Move(source, homeward.target, half=True))
        return list(dict.fromkeys(found))  # each once, in the same order


def with_hidden_hqs(position: Position, seat: int) -> Position:
    """Everyone knows where the HQs are. One under the fog is taken to be as it started."""
    owner, strength = bytearray(position.owner), bytearray(position.strength)
    for rival in position.rivals(seat):
        hq = position.galaxy.hqs[rival]
        if owner[hq] == HIDDEN:
            owner[hq], strength[hq] = rival, position.options.hq_strength
    return structs.replace(position, owner=bytes(owner), strength=bytes(strength))
