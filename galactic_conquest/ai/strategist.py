"""An opponent that searches. For each order that it gives, it:

1. lists the few orders of each kind that look best (`lookahead.py`);
2. plays each out on a copy of the map, then its rivals' replies, then its own next order, and so on;
3. scores the positions that it reaches: hexes, income and fleets, less what the enemy could take next,
   plus what it could take itself (`evaluation/`, with the numbers of `weights.py`);
4. gives the order that scores highest if its rivals reply as well as they can (`common/ai/minimax.py`).

`decide` does all that. The functions below `new_search` only explain it in the X-ray.
"""

from math import fsum

from common.ai.minimax import Branch, Minimax, line_from
from common.ai.scoring import RECORDED_OPTIONS
from common.sim.brain import Brain, Thought
from common.sim.why import Option, Why
from galactic_conquest.ai.evaluation import TERMS
from galactic_conquest.ai.lookahead import VICTORY, Lookahead, Order, Ply
from galactic_conquest.ai.picking import label, show_map
from galactic_conquest.ai.weights import StrategistParams
from galactic_conquest.commands import Command, EndTurn, caption, source_of
from galactic_conquest.galaxy import HEX_WIDTH
from galactic_conquest.view import View


class Strategist(Brain[View, Command]):
    """Looks ahead with minimax, and weighs the threat to each hex against its own opportunities."""

    params: StrategistParams
    think_ticks = 16

    def decide(self, view: View, why: Why | None) -> Thought[Command]:
        game = Lookahead(view, self.params, self.dice)
        search = new_search(game)
        depth = self.params.depth
        if game.is_saving_orders:  # a short look is enough to see that nothing is worth spending one on
            yield from search.deepen(min(depth, view.me.orders))
            if isinstance(search.line[0], EndTurn):
                depth = search.depth
        yield from search.deepen(depth)  # the window draws frames while this thinks
        if why:
            yield  # explaining takes time too, so it gets a frame of its own
            best = search.ranking[:RECORDED_OPTIONS]
            # An order that was dropped after a shallow look has a score that cannot be compared.
            followed_up = [branch for branch in best if branch.depth == search.depth]
            why.rank([explained(view, game, branch) for branch in followed_up], meanings=TERMS)
            say_why(why, view, game, search)
            show_search(why, view, search)
            show_stakes(why, game)
        return search.line[:1]  # only the first order of its plan: it plans afresh for the next


def new_search(game: Lookahead) -> Minimax[Ply, Order]:
    params = game.params
    return Minimax(game, game.start, budget=params.nodes, width=params.width, alpha_beta=params.alpha_beta)


def explained(view: View, game: Lookahead, branch: Branch[Ply, Order]) -> Option:
    """A first order: what it changes at once, term by term, and what looking further adds to that."""
    order, galaxy = branch.move, view.position.galaxy
    terms = changes_at_once(game, branch)
    noise = game.noise[order]
    terms["looking ahead"] = branch.value - noise - fsum(terms.values())
    pruned = "" if branch.exact else " (pruned)"  # alpha-beta stops once it knows that an order is worse
    if isinstance(order, EndTurn):
        return Option(f"Wait{pruned}", branch.value, terms, noise)
    source = source_of(order)
    origin = None if source is None else galaxy.centre(source)
    words = label(view, order) + pruned
    return Option(words, branch.value, terms, noise, at=galaxy.centre(order.target), origin=origin)


def changes_at_once(game: Lookahead, branch: Branch[Ply, Order]) -> dict[str, float]:
    """How far an order moves each term of the evaluation, averaged over the dice."""
    before = game.judge.terms(game.start.position)
    changes = dict.fromkeys(before, 0.0)
    changes["HQ taken"] = 0.0
    for odds, node in branch.outcomes or ():
        position = node.state.position
        if game.is_decided(position):
            changes["HQ taken"] += odds * (VICTORY - game.start.worth)
        else:
            for name, after in game.judge.terms(position).items():
                changes[name] += odds * (after - before[name])
    return {name: change for name, change in changes.items() if change != 0}


def say_why(why: Why, view: View, game: Lookahead, search: Minimax[Ply, Order]) -> None:
    first = search.line[0]
    if not isinstance(first, EndTurn):
        choice = label(view, first)
    elif game.is_saving_orders:
        choice = "I save my orders for a quick run of them"
    else:
        choice = "I wait"
    orders = "orders" if search.depth > 1 else "order"
    sentence = f"{choice}, looking {search.depth} {orders} ahead: {why.because}."
    if why.decided_by == "looking ahead":
        sentence += feared_reply(view, search, runner_up=search.ranking[1])
    why.say(sentence)


def feared_reply(view: View, search: Minimax[Ply, Order], runner_up: Branch[Ply, Order]) -> str:
    for ply, order in line_from(search.root, runner_up, search.depth):
        if not ply.mine and not isinstance(order, EndTurn):
            return f" That one could be met by “{caption(view.position.galaxy, order)}”."
    return ""


def show_search(why: Why, view: View, search: Minimax[Ply, Order]) -> None:
    galaxy = view.position.galaxy
    why.note("Nodes searched", search.nodes)
    why.note("Branches pruned", search.pruned)
    why.note("Depth reached", search.depth)
    if not all(branch.exact for branch in search.ranking):
        why.note("A pruned order", "scores that, or less")
    for step, (ply, order) in enumerate(zip(search.states, search.line, strict=True), start=1):
        name = f"Best line {step}, mine" if ply.mine else f"Best line {step}, theirs"
        if isinstance(order, EndTurn):
            why.note(name, "No order" if ply.mine else "No attack")
            continue
        why.note(name, caption(galaxy, order))
        source = source_of(order)
        if source is None:
            why.ring("Best line", galaxy.centre(order.target), HEX_WIDTH / 3, str(step))
        else:
            why.arrow("Best line", galaxy.centre(source), galaxy.centre(order.target), str(step))


def show_stakes(why: Why, game: Lookahead) -> None:
    judge, position = game.judge, game.start.position
    mine, theirs = judge.sides(position)
    for layer, hunter, prey in (("Threat", theirs, mine), ("Opportunity", mine, theirs)):
        fleets = judge.largest(position.strength, hunter)
        stakes = judge.at_stake(position, fleets, prey)
        show_map(why, layer, position.galaxy, stakes)
