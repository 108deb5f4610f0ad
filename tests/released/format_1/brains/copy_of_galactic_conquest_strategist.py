"""An opponent that searches. `lookahead.py` lists the orders to try, and `evaluation.py` judges them."""

from math import fsum

from common.ai.minimax import Branch, Minimax
from common.ai.scoring import RECORDED_OPTIONS
from common.sim.brain import Brain, Thought
from common.sim.why import Option, Why
from galactic_conquest.ai.lookahead import VICTORY, Lookahead, Order, Ply
from galactic_conquest.ai.picking import label, show_map
from galactic_conquest.ai.weights import StrategistParams
from galactic_conquest.commands import Command, EndTurn, caption, source_of
from galactic_conquest.galaxy import HEX_WIDTH
from galactic_conquest.view import View


class Strategist(Brain[View, Command]):
    """Looks ahead with minimax, and weighs the threat to each hex against its own opportunities."""

    params: StrategistParams
    think_ticks = 24

    def decide(self, view: View, why: Why | None) -> Thought[Command]:
        game = Lookahead(view, self.params, self.dice)
        search = new_search(game)
        yield from search.deepen(self.params.depth)
        if why:
            yield
            why.options = [
                explained(view, game, branch)
                for branch in search.ranking[:RECORDED_OPTIONS]
                if branch.depth == search.depth
            ]
            show_search(why, view, search)
            show_stakes(why, game)
        return search.line[:1]


def new_search(game: Lookahead) -> Minimax[Ply, Order]:
    params = game.params
    return Minimax(game, game.start, budget=params.nodes, width=params.width, alpha_beta=params.alpha_beta)


def explained(view: View, game: Lookahead, branch: Branch[Ply, Order]) -> Option:
    """A first order: what it changes at once, term by term, and what looking further adds to that."""
    order, galaxy = branch.move, view.position.galaxy
    before = game.judge.terms(game.start.position)
    outcomes = [(odds, node.state.position) for odds, node in branch.outcomes or ()]
    afters = [(odds, game.judge.terms(after)) for odds, after in outcomes if not game.is_decided(after)]
    terms = {
        name: change
        for name in before
        if (change := fsum(odds * (after[name] - before[name]) for odds, after in afters))
    }
    if victory := fsum(odds for odds, after in outcomes if game.is_decided(after)):
        terms["HQ taken"] = victory * (VICTORY - game.start.worth)
    noise = game.noise[order]
    terms["looking ahead"] = branch.value - noise - fsum(terms.values())
    at_most = "" if branch.exact else ", at most"
    if isinstance(order, EndTurn):
        return Option(f"Wait{at_most}", branch.value, terms, noise)
    source = source_of(order)
    origin = None if source is None else galaxy.centre(source)
    return Option(
        label(view, order) + at_most, branch.value, terms, noise, galaxy.centre(order.target), origin
    )


def show_search(why: Why, view: View, search: Minimax[Ply, Order]) -> None:
    galaxy, (first, *rest) = view.position.galaxy, search.line
    choice = "Waiting" if isinstance(first, EndTurn) else label(view, first)
    why.say(
        f"{choice} comes out best, looking {search.depth} {'orders' if search.depth > 1 else 'order'} ahead."
    )
    why.note("Nodes searched", search.nodes)
    why.note("Branches pruned", search.pruned)
    why.note("Depth reached", search.depth)
    for step, order in enumerate([first, *rest], 1):
        if isinstance(order, EndTurn):
            why.note(f"Best line {step}", "No order")
            continue
        why.note(f"Best line {step}", caption(galaxy, order))
        if (source := source_of(order)) is None:
            why.ring("Best line", galaxy.centre(order.target), HEX_WIDTH / 3, str(step))
        else:
            why.arrow("Best line", galaxy.centre(source), galaxy.centre(order.target), str(step))


def show_stakes(why: Why, game: Lookahead) -> None:
    judge, position = game.judge, game.start.position
    mine, theirs = judge.sides(position)
    for layer, hunter, prey in (("Threat", theirs, mine), ("Opportunity", mine, theirs)):
        stakes = judge.at_stake(position, judge.largest(position.strength, hunter), prey)
        show_map(why, layer, position.galaxy, stakes)
