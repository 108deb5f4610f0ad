"""Keeping score: the tallies, who has won, and the figures for the result screen and the arena."""

from collections.abc import Sequence

from common.sim.game import Outcome
from galactic_conquest.position import NAMES, Position
from galactic_conquest.reports import Report
from galactic_conquest.state import Blow, State

BY_CONQUEST = "Only {}'s HQ still stands."
BY_ECONOMY = "The round limit: the larger economy wins."
BY_TIE_BREAK = "The round limit, with level economies: more hexes win, then larger fleets, then more energy."
DRAWN = "The round limit, with nothing between the leaders."
BIG_FLEET = 10


def territory(position: Position) -> tuple[int, ...]:
    return tuple(position.owner.count(seat) for seat in range(len(position.empires)))


def count(state: State, report: Report) -> None:
    assert report.seat is not None
    tally, kind = state.tallies[report.seat], report.kind
    tally.expansions += kind == "expand"
    tally.reinforcements += kind == "reinforce"
    tally.moves += kind == "move"
    tally.starbases += kind == "fortify"
    tally.cuts += kind == "cut"
    tally.hexes_lost += kind == "abandon"
    if report.defender is None or kind == "cut":
        return
    victim = state.tallies[report.defender]
    if kind == "knockout":
        victim.out_in_round = state.round
        return
    tally.attacks += 1
    victim.times_attacked += 1
    tally.captures += kind == "capture"
    victim.hexes_lost += kind == "capture"


def note_blow(state: State, before: Position, reports: Sequence[Report]) -> None:
    """Keeps a capture if it is the heaviest that its empire has struck. Taking an HQ speaks for itself."""
    amounts = {report.kind: int(report.amount) for report in reports}
    if "capture" not in amounts or "knockout" in amounts or not before.options.supply:
        return
    seat, target = reports[0].seat, reports[0].target
    assert seat is not None and target is not None
    if state.first_big_loser is None and min(amounts["capture"], before.strength[target]) >= BIG_FLEET:
        state.first_big_loser = before.owner[target]
    destroyed = before.strength[target] - amounts.get("retreat", 0)
    blow = Blow(state.round, target, destroyed, cut_off=amounts.get("cut", 0))
    if blow.weight > (state.blows[seat].weight if seat in state.blows else 0):
        state.blows[seat] = blow


def led_from(state: State, seat: int) -> int | None:
    """The round from which an empire held the most hexes until the end. None if it did not end ahead."""
    since = None
    for number, held in enumerate(state.territory):
        rivals = [hexes for other, hexes in enumerate(held) if other != seat]
        since = (since or max(number, 1)) if held[seat] > max(rivals) else None
    return since


def finish(state: State) -> None:
    """Ends the match. A survivor scores its economy; the fallen score minus the rounds that they missed."""
    position, held = state.position, territory(state.position)
    standing = {
        seat: (position.economy(seat), held[seat], position.total_strength(seat), empire.energy)
        for seat, empire in enumerate(position.empires)
        if empire.alive
    }
    best, *others = sorted(standing, key=standing.__getitem__, reverse=True)
    scores = tuple(
        float(position.economy(seat) if seat in standing else tally.out_in_round - state.round - 1)
        for seat, tally in enumerate(state.tallies)
    )
    if not others:
        state.outcome = Outcome(best, scores, BY_CONQUEST.format(NAMES[best]))
    elif standing[best] == standing[others[0]]:
        state.outcome = Outcome(None, scores, DRAWN)
    else:
        state.outcome = Outcome(
            best, scores, BY_ECONOMY if scores[best] > scores[others[0]] else BY_TIE_BREAK
        )
    state.territory.append(held)


def stats(state: State, seat: int) -> dict[str, float]:
    position, tally = state.position, state.tallies[seat]
    return {
        "hexes": position.owner.count(seat),
        "economy": position.economy(seat),
        "expansions": tally.expansions,
        "attacks": tally.attacks,
        "captures": tally.captures,
        "hexes_lost": tally.hexes_lost,
        "reinforcements": tally.reinforcements,
        "moves": tally.moves,
        "starbases": tally.starbases,
        "supply_cuts": tally.cuts,
        "lost_first_big_battle": float(state.first_big_loser == seat),
        "rounds": state.round,
        "conquest": float(not position.empires[seat].alive or not position.rivals(seat)),
        "energy_at_cap": tally.payments_at_cap / max(tally.payments, 1),
    }
