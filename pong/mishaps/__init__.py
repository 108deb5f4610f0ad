"""Why a point was lost."""

from common.sim.explain.decisions import Decision
from common.sim.explain.mishaps import Cause, Evidence
from common.sim.game import Event
from pong import RIVALS
from pong.ai.predictor import PARTS
from pong.mishaps.miss import Miss, find_miss
from pong.mishaps.rivals import rivals_fault
from pong.state import State
from pong.view import View

LONGEST_APPROACH = 600
"""Ticks, for the slowest ball to cross the court."""
TURNS = {
    "bump": "bounced off something",
    "portal": "went through a portal",
    "split": "was split by the prism",
}
"""The events that give a ball a new way in the middle of its flight."""


def lost_point(evidence: Evidence[State, View]) -> Cause:
    miss = find_miss(evidence)
    struck, turn = last_turn(evidence, miss)
    cause = cause_of(evidence, miss, struck)
    if turn.kind in TURNS and cause.kind in ("did not react", "reacted too late", "was too slow"):
        sentence = f"The ball {TURNS[turn.kind]} {miss.tick - struck} ticks before. {cause.sentence}"
        return Cause(miss.seat, "was wrong-footed", sentence, cause.tick)
    return cause


def cause_of(evidence: Evidence[State, View], miss: Miss, struck: int) -> Cause:
    in_time = [d for d in evidence.decisions(miss.seat, evidence.tick - struck) if d.lands <= miss.tick]
    since_the_shot = [decision for decision in in_time if decision.tick > struck]
    saw_it = [decision for decision in since_the_shot if decision.view.ball]

    if evidence.before.court and miss.broke_glass:
        sentence = f"{miss.facts}: a smash goes through the glass tip, so meet it with the middle."
        return Cause(miss.seat, "met a smash with the tip", sentence, in_time[-1].tick if in_time else struck)
    if not since_the_shot:
        sentence = (
            f"The ball crossed in {miss.tick - struck} ticks, and the paddle got no new command. "
            f"It missed by {miss.by}."
        )
        return Cause(miss.seat, "did not react", sentence, in_time[-1].tick if in_time else struck)
    if not saw_it:
        sentence = f"The ball was beyond its sight each time it decided, so it missed by {miss.by}."
        return Cause(miss.seat, "never saw it", sentence, since_the_shot[-1].tick)
    brain = evidence.players[miss.seat].brain
    if brain in RIVALS and (fault := rivals_fault(brain, miss, saw_it)):
        return fault
    if late := seen_too_late(evidence, miss, saw_it[0], was_hidden=saw_it[0] is not since_the_shot[0]):
        return late
    # The gap between paddle and ball has two parts, and the larger gets the blame.
    aimed_off_by = abs(miss.target - miss.ball_y)
    lagged_by = abs(miss.paddle_y - miss.target)
    if aimed_off_by <= min(lagged_by, miss.reach):
        if miss.winded:
            sentence = f"{miss.facts}: after its smash it had half its speed, and missed by {miss.by}."
            return Cause(miss.seat, "was winded", sentence, saw_it[-1].tick)
        sentence = f"{miss.facts}: it had not got there yet, and missed by {miss.by}."
        return Cause(miss.seat, "was too slow", sentence, saw_it[-1].tick)
    return bad_aim(evidence, miss, since_the_shot[-1])


def last_turn(evidence: Evidence[State, View], miss: Miss) -> tuple[int, Event]:
    """What last set the ball on its way, and when: a serve, a hit, or a thing on the court."""
    turns = [
        (tick, event)
        for tick, event in evidence.events(LONGEST_APPROACH)
        if tick <= miss.tick
        and (event.kind in ("serve", *TURNS) or (event.kind == "hit" and event.seat != miss.seat))
    ]
    return turns[-1] if turns else (0, Event("serve"))


def seen_too_late(
    evidence: Evidence[State, View], miss: Miss, first: Decision[View], was_hidden: bool
) -> Cause | None:
    """Applies if even top speed, from the first command that answered the shot, would not have done."""
    ticks_left = miss.tick + 1 - first.lands
    to_go = (
        abs(miss.ball_y - evidence.state_at(first.lands).paddles[miss.seat].nearest_to(miss.ball_y).y)
        - miss.reach
    )
    could_go = ticks_left * evidence.before.options.paddle_speed
    if to_go <= could_go:
        return None
    sentence = (
        f"The paddle first answered the shot with {ticks_left} ticks left. "
        f"It had {to_go:.0f} px to go, and top speed covers {could_go:.0f}."
    )
    return Cause(miss.seat, "saw it too late" if was_hidden else "reacted too late", sentence, first.tick)


def bad_aim(evidence: Evidence[State, View], miss: Miss, last: Decision[View]) -> Cause:
    """The paddle missed mostly because it was heading for the wrong height."""
    player, seen = evidence.players[miss.seat], last.view.ball
    if player.brain == "random":
        return Cause(
            miss.seat, "rolled a bad height", f"{miss.facts}: it never looks at the ball.", last.tick
        )

    if player.brain == "follower" and seen:
        moved = abs(miss.ball_y - seen.y)
        error = abs(last.commands[0].y - seen.y)
        if moved > error:
            sentence = f"{miss.facts}: it aimed at where the ball was, which then moved {moved:.0f} px."
            return Cause(miss.seat, "chased the ball", sentence, last.tick)
        sentence = f"{miss.facts}: its error in this rally was {error:.0f} px."
        return Cause(miss.seat, "made its error", sentence, last.tick)

    if player.brain == "predictor" and not player.stand_in and last.why and last.why.options:
        part = last.why.options[0].label
        off_centre = PARTS[part] * float(player.params["daring"]) * miss.reach
        if abs(miss.paddle_y + off_centre - miss.ball_y) <= miss.reach:
            sentence = f"{miss.facts}: it stood {abs(off_centre):.0f} px aside, to hit with its {part}."
            return Cause(miss.seat, "chose the risk", sentence, last.tick)
        guess = last.commands[0].y + off_centre
        return Cause(
            miss.seat, "guessed wrong", f"{miss.facts}: it expected the ball at {guess:.0f}.", last.tick
        )
    return Cause(miss.seat, "aimed wrong", f"{miss.facts}: it missed by {miss.by}.", last.tick)


MISHAPS = {"point": lost_point}
