"""How a mission is won and lost. A plain match has no goal, and `results.finish` alone decides it."""

from msgspec import structs

from galactic_conquest.campaign.mission import PLAYER, Goal
from galactic_conquest.position import NAMES, NOBODY
from galactic_conquest.rules import results
from galactic_conquest.state import State


def after_order(state: State, goal: Goal) -> None:
    position = state.position
    if not position.empires[PLAYER].alive:
        _end(state, goal, _best_rival(state), f"{NAMES[PLAYER]}'s HQ has fallen.")
    elif not position.rivals(PLAYER):
        _end(state, goal, PLAYER, results.BY_CONQUEST.format(NAMES[PLAYER]))
    elif goal.kind == "earn" and position.economy(PLAYER) >= goal.amount:
        _end(state, goal, PLAYER, f"{NAMES[PLAYER]} reached an income of {goal.amount}.")


def after_round(state: State, goal: Goal) -> None:
    position, target = state.position, goal.target
    if target is not None and position.owner[target] != NOBODY and not position.is_cut_off(target):
        holder = position.owner[target]
        state.tallies[holder].rounds_held += 1
        if state.tallies[holder].rounds_held >= goal.amount:
            _end(state, goal, holder, f"{NAMES[holder]} held {position.galaxy.name(target)} in supply.")
            return
    if state.round < position.options.rounds:
        return
    if goal.kind == "survive":
        _end(state, goal, PLAYER, f"{NAMES[PLAYER]} held out to the end.")
    else:
        _end(
            state, goal, _best_rival(state), f"The last round ended before {NAMES[PLAYER]} reached the goal."
        )


def _best_rival(state: State) -> int:
    return max(state.position.rivals(PLAYER), key=state.position.economy)


def _end(state: State, goal: Goal, winner: int, reason: str) -> None:
    results.finish(state)
    assert state.outcome
    stars = [0] * len(state.tallies)
    if winner == PLAYER:
        stars[PLAYER] = 1 + sum(_earns_star(state, goal, mark) for mark in goal.stars)
    state.outcome = structs.replace(state.outcome, winner=winner, reason=reason, stars=tuple(stars))


def _earns_star(state: State, goal: Goal, mark: int) -> bool:
    if goal.kind == "survive":
        return state.position.economy(PLAYER) >= mark or not state.position.rivals(PLAYER)
    return state.round <= mark
