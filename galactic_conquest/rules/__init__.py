"""How a match starts, runs and ends. `actions.py` has what each order does.

A round is one payment and three orders for each empire.
In real time the orders arrive one by one through the round, and up to a round's worth can be saved.
In turns an empire gets them all when its turn begins.
"""

from collections.abc import Sequence
from copy import copy

from common.sim.dice import Dice
from common.sim.game import TICKS_PER_SECOND, Outcome, Setup
from galactic_conquest.campaign import mission_of
from galactic_conquest.campaign.mission import PLAYER
from galactic_conquest.commands import Action, Attack, Command, EndTurn, Undo
from galactic_conquest.options import PERSON, ConquestOptions, EmpireLimits
from galactic_conquest.position import NAMES, Handicap, opening
from galactic_conquest.refusals import refusal
from galactic_conquest.reports import Report, as_seen_by
from galactic_conquest.rules import actions, goals, results
from galactic_conquest.rules.mapmaker import make_galaxy
from galactic_conquest.state import LOG_LENGTH, State, Takeback, Tally

PATIENCE = 10 * TICKS_PER_SECOND
"""A brain that gives no legal order for this long loses the rest of its turn. A person never does."""
OPENER_FORGOES = 2
"""Orders in its first turn. With all three, it wins about two matches in three between equals."""


def start(setup: Setup[ConquestOptions]) -> State:
    options, seats = setup.options, range(setup.seats)
    mission = mission_of(setup)
    if mission:
        position, goal = mission.opening(options)
        first = PLAYER
    else:
        position, goal = opening(make_galaxy(setup.seed, setup.seats, options), options), None
        first = Dice.stream(setup.seed, "toss").below(setup.seats)
    turn = first if options.pace == "turns" else None
    for seat in seats:
        energy = mission.energy[seat] if mission and mission.energy else options.start_energy
        orders = mission.rival_orders if mission and seat != PLAYER else Handicap().orders
        position = position.with_empire(
            seat, energy=min(energy, options.energy_cap), orders=orders if turn is None else 0
        )
    state = State(
        position,
        dice=[Dice.stream(setup.seed, "dice", seat) for seat in seats],
        first=first,
        turn=turn,
        people=[False for _ in seats],
        queued=[[] for _ in seats],
        tallies=[Tally() for _ in seats],
        territory=[results.territory(position)],
        logs=tuple(() for _ in seats),
        goal=goal,
    )
    if turn is not None:
        _begin_turn(state, turn)
    return state


def limit(state: State, seat: int, limits: EmpireLimits) -> None:
    """New handicaps count at once, for the orders in hand too."""
    state.people[seat] = limits is PERSON
    empire, handicap = state.position.empires[seat], Handicap()
    if not state.position.options.fair:
        handicap = Handicap(limits.combat_bonus, limits.income_bonus, limits.orders)
    orders = empire.orders
    if empire.alive and state.turn in (seat, None):
        orders = max(0, orders + _allowance(state, seat, handicap) - _allowance(state, seat, empire.handicap))
    state.position = state.position.with_empire(seat, handicap=handicap, orders=orders)
    # Or an undo would bring the old handicap back.
    state.takebacks = [
        Takeback(saved.position.with_empire(seat, handicap=handicap), saved.tally, saved.logs)
        for saved in state.takebacks
        if seat != state.turn
    ]


def may_act(state: State, seat: int) -> bool:
    return state.position.empires[seat].orders > len(state.queued[seat])


def objection(state: State, seat: int, command: Command) -> str | None:
    """Why a command would be refused now, or None if it would be taken."""
    if state.outcome:
        return "The match is over."
    if state.turn is not None and state.turn != seat:
        return f"It is {NAMES[state.turn]}'s turn."
    if isinstance(command, EndTurn):
        return None
    if isinstance(command, Undo):
        if state.turn is None:
            return "Orders can be taken back only in turns."
        return None if state.takebacks else "Nothing to undo: an order stands once dice roll or fog lifts."
    if state.queued[seat]:  # it may build on an order that is still waiting, so it is judged in its place
        return None if may_act(state, seat) else "You have no orders left."
    return refusal(state.position, seat, command)


def obey(state: State, seat: int, command: Command) -> Sequence[Report]:
    if reason := objection(state, seat, command):
        return [_refused(seat, reason)]
    if isinstance(command, EndTurn):
        return () if state.turn is None else _next_turn(state, seat)
    if isinstance(command, Undo):
        saved = state.takebacks.pop()
        state.position, state.tallies[seat], state.logs = saved.position, saved.tally, saved.logs
        return [Report("undo", seat, sees_target=(seat,))]
    if state.turn is None:
        state.queued[seat].append(command)
        return ()
    return _take_turn(state, seat, command)


def step(state: State) -> Sequence[Report]:
    if state.outcome:
        return ()
    state.clock += 1
    if state.turn is None:
        return _tick_in_real_time(state)
    if state.people[state.turn] or (may_act(state, state.turn) and state.clock < PATIENCE):
        return ()
    return _next_turn(state, state.turn)


def outcome(state: State) -> Outcome | None:
    return state.outcome


def _tick_in_real_time(state: State) -> Sequence[Report]:
    reports = _resolve_queues(state) if any(state.queued) else []
    # Every recharge falls on a sixtieth of the round, since 60 divides by any number of orders.
    if state.clock % state.position.options.round_seconds or state.outcome:
        return reports
    round_ticks, empires = state.round_ticks, state.position.empires
    for seat, empire in enumerate(empires):
        if (
            empire.alive
            and empire.orders < empire.handicap.orders
            and not state.clock % state.recharge_ticks(seat)
        ):
            state.position = state.position.with_empire(seat, orders=empire.orders + 1)
    if state.clock >= round_ticks:
        state.clock = 0
        reports += _next_round(state)
        for seat, empire in enumerate(empires):
            if empire.alive and not state.outcome:
                reports += _pay(state, seat)
    return reports


def _resolve_queues(state: State) -> list[Report]:
    """One order from each empire in turn. After a tick that several shared, the next empire goes first."""
    count, reports = len(state.queued), []
    seats = [(state.first + place) % count for place in range(count)]
    if sum(map(bool, state.queued)) > 1:
        state.first = (state.first + 1) % count
    while any(state.queued):
        for seat in seats:
            if state.queued[seat]:
                action = state.queued[seat].pop(0)
                reports += [] if state.outcome else _carry_out(state, seat, action)
    return reports


def _take_turn(state: State, seat: int, action: Action) -> list[Report]:
    saved = Takeback(state.position, copy(state.tallies[seat]), state.logs)
    reports = _carry_out(state, seat, action)
    learnt = isinstance(action, Attack) or state.position.visible_to(seat) != saved.position.visible_to(seat)
    state.takebacks = [*state.takebacks, saved] if state.people[seat] and not learnt else []
    state.clock = 0
    return reports


def _carry_out(state: State, seat: int, action: Action) -> list[Report]:
    answer = actions.act(state.position, seat, action, state.dice[seat])
    if isinstance(answer, actions.Refusal):
        return [_refused(seat, answer.reason)]
    before = state.position
    state.position, reports = answer
    results.note_blow(state, before, reports)
    state.logs = tuple(
        (*log, *filter(None, (as_seen_by(report, other) for report in reports)))[-LOG_LENGTH:]
        for other, log in enumerate(state.logs)
    )
    for report in reports:
        results.count(state, report)
    if state.goal:
        goals.after_order(state, state.goal)
    elif not state.position.rivals(seat):
        results.finish(state)
    return reports


def _next_turn(state: State, seat: int) -> list[Report]:
    count, following = len(state.people), state.position.rivals(seat)[0]
    state.position = state.position.with_empire(seat, orders=0)
    state.clock, state.takebacks = 0, []
    reports = _next_round(state) if (following - state.first) % count < (seat - state.first) % count else []
    if state.outcome:
        return reports
    _begin_turn(state, following)
    reports.append(Report("turn", following, sees_target=tuple(range(count))))
    return [*reports, *_pay(state, following)] if state.round > 1 else reports


def orders_forgone(state: State, seat: int) -> int:
    """The price of moving early in round 1: the most for the opener, and nothing for the last."""
    options = state.position.options
    if state.round > 1 or options.pace != "turns" or not options.staggered:
        return 0
    count = len(state.people)
    still_to_move = (state.first - seat - 1) % count
    return round(OPENER_FORGOES * still_to_move / (count - 1))


def _allowance(state: State, seat: int, handicap: Handicap) -> int:
    return max(1, handicap.orders - orders_forgone(state, seat))


def _begin_turn(state: State, seat: int) -> None:
    orders = _allowance(state, seat, state.position.empires[seat].handicap)
    state.turn, state.position = seat, state.position.with_empire(seat, orders=orders)


def _next_round(state: State) -> list[Report]:
    if state.goal:
        goals.after_round(state, state.goal)
    elif state.round >= state.position.options.rounds:
        results.finish(state)
    if state.outcome:
        return []
    state.round += 1
    state.territory.append(results.territory(state.position))
    return [Report("round", amount=state.round, sees_target=tuple(range(len(state.people))))]


def _pay(state: State, seat: int) -> list[Report]:
    """Income arrives, and what is cut off withers. The starting energy is the first round's payment."""
    before = state.position.empires[seat].energy
    state.position = position = actions.paid(state.position, seat)
    energy, tally, hq = position.empires[seat].energy, state.tallies[seat], position.galaxy.hqs[seat]
    tally.payments += 1
    tally.payments_at_cap += energy == position.options.energy_cap
    income = Report(
        "income", seat, *position.galaxy.centre(hq), energy - before, target=hq, sees_target=(seat,)
    )
    state.position, losses = actions.withered(position, seat)
    for report in losses:
        results.count(state, report)
    return [income, *losses]


def _refused(seat: int, reason: str) -> Report:
    return Report("refused", seat, text=reason, sees_target=(seat,))
