"""Where the tactician sends a fleet: places of interest, grouped by k-means, and A* to the nearest group."""

from collections.abc import Sequence

from common.ai.clusters import Cluster, k_means
from common.ai.pathfinding import Search, search
from common.ai.steering import distance
from common.sim.why import Why
from galactic_conquest.ai.situation import Situation
from galactic_conquest.ai.terrain import enemy_hqs
from galactic_conquest.combat import lead
from galactic_conquest.commands import Action, Expand, Move, caption
from galactic_conquest.galaxy import HEX_WIDTH, Galaxy, Hex
from galactic_conquest.refusals import refusal


def places_of_interest(now: Situation, source: Hex) -> tuple[list[Hex], str]:
    """With what they are, in a few words."""
    strength = now.position.strength[source]
    if now.raiders:
        return [now.view.hq], "home, which a raider could take"
    if must_flee(now, source, strength):
        danger = now.danger(source, strength)
        return [now.view.hq], f"home, since an enemy next to it would win {danger:.0%} of attacks"
    flag = now.view.flag
    if flag is not None and now.position.owner[flag] != now.seat:
        return [flag], "the flag, which wins the mission"
    hqs = list(enemy_hqs(now.position, now.seat))
    if source == now.storming:
        return hqs, f"an enemy HQ, which its {strength} is enough to storm"

    if now.fleets and source != now.fleets[0]:  # a smaller fleet joins the largest
        return [now.fleets[0]], "my largest fleet, to join it"
    places = targets(now, strength) + weak_friends(now, strength)
    if places:
        return places, f"the nearest group among {len(places)} targets and weak friends"
    return hqs, "an enemy HQ, since it sees no target and no weak friend"


def must_flee(now: Situation, here: Hex, strength: int) -> bool:
    danger = now.danger(here, strength)
    return danger > 0 and danger >= now.params.least_odds


def targets(now: Situation, strength: int) -> list[Hex]:
    """The enemy hexes that such a fleet outweighs, and that are worth an order."""
    found = []
    for here in now.position.enemies_of(now.seat):
        outweighs = lead(now.position, now.seat, strength, here) > 0
        gain = now.mood.boldness * (now.worth(here) + now.position.strength[here])
        if outweighs and gain > now.params.order_cost:
            found.append(here)
    return found


def weak_friends(now: Situation, strength: int) -> list[Hex]:
    """My hexes that pay energy, and that such a fleet would make safer."""
    found = []
    for here in now.position.hexes_of(now.seat):
        pays = now.position.galaxy.energy[here] > 0
        garrison = now.position.strength[here]
        if pays and now.danger(here, garrison + strength) < now.danger(here, garrison):
            found.append(here)
    return found


def march(now: Situation, source: Hex, why: Why | None) -> Action | None:
    """The next order on a fleet's way to the nearest group of places that need it."""
    galaxy = now.position.galaxy
    places, reason = places_of_interest(now, source)
    groups = k_means(places, k=now.params.clusters, at=galaxy.centre)
    ways = [find_way(now, source, goal=middle_hex(galaxy, group)) for group in groups]
    way = min(ways, key=lambda found: found.cost)
    action = next_step(now, source, way.path)
    if why and action:
        # Grouped again for the X-ray, which should show only the groups of the fleet that does move.
        k_means(places, k=now.params.clusters, at=galaxy.centre, why=why)
        way.show(why, galaxy.centre, HEX_WIDTH, "hex")
        goal = galaxy.name(way.path[-1])
        why.say(f"{caption(galaxy, action)}: my fleet on {galaxy.name(source)} heads for {goal}, {reason}.")
    return action


def middle_hex(galaxy: Galaxy, group: Cluster[Hex]) -> Hex:
    return min(group.members, key=lambda here: distance(galaxy.centre(here), group.centre))


def next_step(now: Situation, source: Hex, path: Sequence[Hex]) -> Action | None:
    """A move as far along the path as it can go; or else the expansion that bridges an empty hex."""
    position, seat = now.position, now.seat
    for here in reversed(path[1:]):
        move = Move(source, target=here)
        if refusal(position, seat, move):
            continue
        # It stops short of a hex that it would flee from, or it would shuttle there and back for ever.
        on_arrival = position.strength[source] + position.strength[here]
        if here == now.view.hq or not must_flee(now, here, on_arrival):
            return move
    for here in path:
        if position.owner[here] != seat:
            bridge = Expand(here)
            return None if refusal(position, seat, bridge) else bridge
    return None


def find_way(now: Situation, source: Hex, goal: Hex) -> Search[Hex]:
    """A hex that is not mine takes a whole order to enter, which is as dear as a move of full range."""
    position, galaxy = now.position, now.position.galaxy
    foreign = max(position.options.move_range, 1)

    def steps(here: Hex) -> list[tuple[Hex, float]]:
        return [
            (there, galaxy.crossing[there] if position.owner[there] == now.seat else foreign)
            for there in galaxy.neighbours[here]
        ]

    return search(source, (goal,), steps, "astar", lambda here: galaxy.distance(here, goal))
