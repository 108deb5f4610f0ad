"""How the strategist judges a position. It cannot search far, so this has to carry the future.

Start at `Judge.terms`: what I hold less what they hold, less what they could take next, plus what I could.

chart.py   what each hex is worth, worked out once for a whole search
reach.py   how far a fleet could get from each hex, worked out once for a map
sides.py   what each side holds, worked out once for each set of borders
stakes.py  the near future: threat and opportunity
siege.py   the far future: how a large fleet would fare at an HQ
"""

from collections.abc import Sequence
from math import fsum

from common.ai.steering import clamp
from galactic_conquest.ai.evaluation.chart import Chart
from galactic_conquest.ai.evaluation.sides import Army, Fleet, Side, Sides
from galactic_conquest.ai.evaluation.siege import siege
from galactic_conquest.ai.evaluation.stakes import at_stake
from galactic_conquest.ai.weights import StrategistParams
from galactic_conquest.campaign.mission import Goal
from galactic_conquest.galaxy import Hex
from galactic_conquest.position import Position

TERMS = {
    "territory and income": "My hexes, what they pay and where they lead, less my rivals'.",
    "fleets": "My strength, less my rivals'. Spite makes theirs count for more.",
    "energy and orders": "What I have left to spend.",
    "orders saved": "Orders in hand can go out one after another, before a rival can answer.",
    "spearhead": "My largest fleet, which counts for more the nearer it is to a rival's HQ.",
    "support": "My next largest fleets, which count for more the nearer they are to a rival's HQ.",
    "threat": "A share of what enemy fleets could take from me next.",
    "opportunity": "A share of what my fleets could take next.",
    "siege": "A share of a rival's HQ, as my largest fleet nears it.",
    "guard": "A share of my HQ, as their largest fleet nears it.",
    "supply": "My rivals' hexes and fleets that are cut off, less mine.",
    "starbases": "What my starbases guard and stop, less my rivals'.",
    "HQ taken": "An empire is knocked out.",
    "looking ahead": "What the best replies and follow-ups add to the order's own effect.",
}


class Judge:
    """Judges the positions of one search for one seat."""

    def __init__(
        self, start: Position, seat: int, weights: StrategistParams, round_: int, mission: Goal | None = None
    ) -> None:
        self.seat = seat
        self.weights = weights
        self.chart = Chart(start, seat, weights, round_, mission)
        self.sides = Sides(self.chart).of
        self._known_values: dict[object, float] = {}

    def value(self, position: Position) -> float:
        """Two orders often lead to the same position whichever comes first, so values are kept."""
        key = position.owner, position.strength, position.starbases, position.empires[self.seat]
        value = self._known_values.get(key)
        if value is None:
            value = self._known_values[key] = fsum(self.terms(position).values())
        return value

    def terms(self, position: Position) -> dict[str, float]:
        """They add up to the value of the position."""
        weights, chart, strength = self.weights, self.chart, position.strength
        me = position.empires[self.seat]
        mine, theirs = self.sides(position)
        my_army = mine.army(strength)
        their_army = theirs.army(strength)
        my_spear, *my_others = my_army.largest
        their_spear = their_army.largest[0]

        # The near future: the hexes that each side's largest fleets could take next.
        could_lose = self._at_risk(position, mine, my_army, hunters=their_army.largest)
        could_take = self._at_risk(position, theirs, their_army, hunters=my_army.largest)
        # The far future: how each side's largest fleet would fare at the other's HQ.
        my_walls = mine.defences[chart.home][strength[chart.home]]
        their_walls = theirs.defences[chart.goal][strength[chart.goal]]
        my_siege = siege(chart, my_spear, chart.goal, their_walls, defenders=their_army.largest)
        their_siege = siege(chart, their_spear, chart.home, my_walls, defenders=my_army.largest)

        spear_worth = weights.spearhead + weights.advance * chart.progress[my_spear.at]
        support = 0.0
        for fleet in my_others:
            support += fleet.strength * chart.progress[fleet.at]
        spending_money = weights.savings * me.energy + weights.purse * min(me.energy, chart.full_purse)
        saved_orders = clamp(me.orders, 0, chart.orders_to_save)
        return {
            "territory and income": mine.worth - weights.spite * theirs.worth,
            "fleets": weights.fleets * (my_army.strength - weights.spite * their_army.strength),
            "energy and orders": spending_money + weights.patience * me.orders,
            "orders saved": weights.ready * saved_orders,
            "spearhead": my_spear.strength * spear_worth,
            "support": weights.support * support,
            "threat": -weights.threat * could_lose,
            "opportunity": weights.opportunity * could_take,
            "siege": 0.0 if chart.holds_out else weights.siege * my_siege,
            "guard": -weights.guard * their_siege,
            "supply": their_army.written_off - my_army.written_off,
            "starbases": mine.starbases - theirs.starbases,
        }

    def largest(self, strength: bytes, side: Side) -> tuple[Fleet, ...]:
        """A side's largest fleets, the largest first."""
        return side.army(strength).largest

    def at_stake(self, position: Position, fleets: Sequence[Fleet], prey: Side) -> dict[Hex, float]:
        """For each hex of `prey`, what `fleets` could gain there."""
        return at_stake(self.chart, position, fleets, prey)

    def _at_risk(self, position: Position, prey: Side, army: Army, hunters: tuple[Fleet, ...]) -> float:
        """All those stakes together. If an order changed neither hunters nor prey, they are known already."""
        total = army.at_risk.get(hunters)
        if total is None:
            total = army.at_risk[hunters] = fsum(at_stake(self.chart, position, hunters, prey).values())
        return total
