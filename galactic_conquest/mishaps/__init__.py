"""Why an empire lost a hex or its HQ, from what it could see when it last had a say."""

from typing import TypeAlias

from common.sim.explain.decisions import Decision
from common.sim.explain.mishaps import Cause, Evidence
from common.sim.game import TICKS_PER_SECOND
from galactic_conquest.combat import odds
from galactic_conquest.commands import Attack, EndTurn, caption
from galactic_conquest.position import HIDDEN, NAMES
from galactic_conquest.reports import Report
from galactic_conquest.state import State
from galactic_conquest.view import View

Facts: TypeAlias = Evidence[State, View]

LONG_AGO = 60 * TICKS_PER_SECOND
"""How far back to look for the capture that cut a supply line."""
LONG_SILENCE = 15 * TICKS_PER_SECOND
"""In real time, orders have been going to waste by then."""


def lost_in_battle(evidence: Facts) -> Cause | None:
    battle = _battle_of(evidence)
    assert battle.seat is not None and battle.defender is not None
    assert battle.source is not None and battle.target is not None
    galaxy, loser = evidence.before.position.galaxy, battle.defender
    who, source = NAMES[loser], galaxy.name(battle.source)
    is_hq = galaxy.hqs[loser] == battle.target
    is_puzzle = evidence.before.goal is not None and evidence.before.turn is not None
    if is_puzzle and not is_hq:
        return None  # a puzzle is lost by missing its solution, which may well give a hex away
    prize = "its HQ" if is_hq else galaxy.name(battle.target)
    loss = f"{who} lost {prize} to {battle.amount:.0f} from {source}, against a defence of {battle.defence}."

    last = _last_say(evidence, loser)
    if battle.odds < 0.5:
        luck = f"The attack had only {battle.odds:.0%}, and the dice gave it."
        return Cause(loser, "lost the roll", f"{loss} {luck}", evidence.tick)
    if last is None:
        return Cause(loser, "gave no order", f"{loss} It had given no order yet.", evidence.tick)

    idle = evidence.tick - last.tick
    if idle > LONG_SILENCE and evidence.before.turn is None:
        unspent = evidence.before.position.empires[loser].energy
        silence = f"It had given no order for {idle // TICKS_PER_SECOND} s, and had {unspent} energy unspent."
        return Cause(loser, "gave no order", f"{loss} {silence}", last.tick)

    seen = last.view.position
    last_say = "At its last order" if evidence.players[loser].is_human else "When it last decided"
    ago = f"{(evidence.tick - last.tick) / TICKS_PER_SECOND:.1f} s before"
    if seen.owner[battle.source] == HIDDEN:
        return Cause(loser, "never saw it", f"{loss} {last_say}, {ago}, the fog hid {source}.", last.tick)

    was_there = seen.owner[battle.source] == battle.seat and seen.strength[battle.source] > 0
    if was_there and seen.owner[battle.target] != loser:
        took_it = f"It had taken that hex with {seen.strength[battle.source]} in sight on {source}."
        return Cause(loser, "chose the risk", f"{loss} {took_it}", last.tick)
    danger = odds(seen, battle.seat, Attack(battle.source, battle.target)) if was_there else 0.0
    left_it = seen.strength[battle.target] > evidence.before.position.strength[battle.target]
    if danger > 0 or (was_there and left_it):
        orders = [caption(galaxy, command) for command in last.commands if not isinstance(command, EndTurn)]
        choice = f"chose “{orders[-1]}”" if orders else "chose to wait"
        warning = f"It had seen {seen.strength[battle.source]} on {source}, {ago}"
        return Cause(loser, "chose the risk", f"{loss} {warning}, and {choice}.", last.tick)
    late = f"{last_say}, {ago}, nothing on {source} could have taken it."
    return Cause(loser, "saw it too late", f"{loss} {late}", last.tick)


def lost_to_supply(evidence: Facts) -> Cause:
    event = evidence.event
    assert isinstance(event, Report) and event.seat is not None and event.target is not None
    galaxy, loser = evidence.before.position.galaxy, event.seat
    loss = f"{NAMES[loser]} lost {galaxy.name(event.target)}: it had no fleet, and no line to the HQ."
    for tick, cut in reversed(evidence.events(look_back=LONG_AGO)):
        is_a_cut = isinstance(cut, Report) and cut.kind == "cut" and cut.defender == loser
        if is_a_cut and event.target not in evidence.state_at(tick).position.cut_off(loser):
            assert isinstance(cut, Report) and cut.seat is not None and cut.target is not None
            culprit = f"{NAMES[cut.seat]} had cut the line at {galaxy.name(cut.target)}."
            return Cause(loser, "was cut off", f"{loss} {culprit}", tick)
    return Cause(loser, "was cut off", loss, evidence.tick)


def _battle_of(evidence: Facts) -> Report:
    """A knockout has no figures of its own, but it follows the capture of the HQ."""
    event = evidence.event
    assert isinstance(event, Report)
    if event.kind == "capture":
        return event
    reports = [report for _, report in evidence.events(look_back=0) if isinstance(report, Report)]
    return next(
        report for report in reversed(reports) if (report.kind, report.target) == ("capture", event.target)
    )


def _last_say(evidence: Facts, seat: int) -> Decision[View] | None:
    """Its latest decision that took effect in time to matter."""
    in_time = [decision for decision in evidence.decisions(seat) if decision.lands <= evidence.tick]
    if not in_time:  # the latest is still on its way, so look behind it
        earlier = evidence.decisions(seat, look_back=LONG_AGO)
        in_time = [decision for decision in earlier if decision.lands <= evidence.tick]
    return in_time[-1] if in_time else None


MISHAPS = {"capture": lost_in_battle, "knockout": lost_in_battle, "abandon": lost_to_supply}
