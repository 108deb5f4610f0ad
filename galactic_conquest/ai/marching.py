"""Where the tactician sends a fleet: places of interest, grouped by k-means, and A* to the nearest group."""

from common.ai.clusters import k_means
from common.ai.pathfinding import Search, search
from common.ai.steering import distance
from common.sim.why import Why
from galactic_conquest.ai.situation import Situation
from galactic_conquest.ai.terrain import enemy_hqs
from galactic_conquest.combat import lead
from galactic_conquest.commands import Action, Expand, Move
from galactic_conquest.galaxy import HEX_WIDTH, Hex
from galactic_conquest.refusals import refusal


def places_of_interest(now: Situation, source: Hex) -> tuple[list[Hex], str]:
    """With what they are, in a few words."""
    position, seat, strength = now.position, now.seat, now.position.strength[source]
    if now.raiders or now.danger(source, strength) >= now.params.least_odds:
        return [now.view.hq], "home, for there is danger"
    hqs = list(enemy_hqs(position, seat))
    if source == now.storming:
        return hqs, "an enemy HQ"
    targets = [
        here
        for here in position.enemies_of(seat)
        if lead(position, seat, strength, here) > 0
        and now.mood.boldness * (now.worth(here) + position.strength[here]) > now.params.order_cost
    ]
    weak_friends = [
        here
        for here in position.hexes_of(seat)
        if position.galaxy.energy[here]
        and now.danger(here, position.strength[here]) > now.danger(here, position.strength[here] + strength)
    ]
    rally = [here for here in now.fleets[:1] if here != source]
    return rally or targets + weak_friends or hqs, "the nearest group of targets and weak friends"


def march(now: Situation, source: Hex, why: Why | None) -> Action | None:
    """A move along the way; or, if an empty hex is the next step, the expansion that bridges it."""
    position, seat, galaxy = now.position, now.seat, now.position.galaxy
    places, reason = places_of_interest(now, source)
    groups = k_means(places, now.params.clusters, galaxy.centre)
    goals = [
        min(group.members, key=lambda here: distance(galaxy.centre(here), group.centre)) for group in groups
    ]
    way = min((find_way(now, source, goal) for goal in goals), key=lambda found: found.cost)
    steps: list[Action] = [Move(source, here) for here in reversed(way.path[1:])]
    beyond = [here for here in way.path if position.owner[here] != seat]
    steps += [Expand(here) for here in beyond[:1]]
    action = next((step for step in steps if not refusal(position, seat, step)), None)
    if why and action:
        k_means(places, now.params.clusters, galaxy.centre, why=why)
        way.show(why, galaxy.centre, HEX_WIDTH, "hex")
        why.say(f"My fleet on {galaxy.name(source)} heads for {galaxy.name(way.path[-1])}: {reason}.")
    return action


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
