"""One person's cursor and picked hex, and the order that picking another hex would give."""

from collections import deque
from collections.abc import Iterable
from functools import lru_cache
from math import dist

from common.sim.point import Point
from common.ui.draw.effects import Effects
from common.ui.input.keymap import BINDINGS, DIRECTIONS
from common.ui.scene import Stage
from galactic_conquest import combat, legal, rules
from galactic_conquest.ai.terrain import steps_from
from galactic_conquest.commands import (
    Action,
    Attack,
    Command,
    EndTurn,
    Expand,
    Fortify,
    Move,
    Reinforce,
    Undo,
)
from galactic_conquest.galaxy import HEX_HEIGHT, Galaxy, Hex
from galactic_conquest.position import MAX_STRENGTH, NOBODY, Position
from galactic_conquest.refusals import can_build, refusal
from galactic_conquest.routes import reach
from galactic_conquest.state import State
from galactic_conquest.ui.viewpoint import own_view
from galactic_conquest.ui.words import counted

COMPLAINT_SECONDS = 3.0
REACTION_TICKS = 60
"""A click answers what was on screen about this long ago."""
ALARM_HEXES = 4
"""Three orders can go at once, so a warning about a fleet next to the HQ would come too late."""


class Controls:
    def __init__(self, stage: Stage, effects: Effects, seat: int, state: State) -> None:
        self.stage, self.effects, self.seat = stage, effects, seat
        self.cursor: Hex = state.position.galaxy.hqs[seat]
        self.picked: Hex | None = None
        self.half = False
        """Sends half of a fleet, and builds half of the most."""
        self.squadrons = state.position.options.squadrons
        """The most that one order is to buy."""
        self.complaint = ""
        """Why the last order was refused. It stays for a few seconds."""
        self._complained = 0.0
        self._column = state.position.galaxy.centre(self.cursor)[0]
        """Up and down zigzag along this line, since no hex lies straight above another."""
        self.waiting: Action | None = None
        """In real time, an order that goes out as soon as one is in hand."""
        self.threat: Hex | None = None
        """The nearest enemy fleet that could take the HQ."""
        self.on_pad = BINDINGS.on_pad
        self._picked_owner = NOBODY
        self._promised_odds = 0.0
        self._seen_lately: deque[Position] = deque(maxlen=REACTION_TICKS)
        self._had_orders = True
        self._ending = False
        self._choices: tuple[object, dict[Hex, Action]] = None, {}

    def view(self, state: State) -> Position:
        return own_view(state.position, self.seat)

    # What a hex would do

    def plan(self, view: Position, here: Hex) -> Action | None:
        """The order, legal or not, that choosing a hex would give. With None, it is picked or let go."""
        seat, picked = self.seat, self.picked
        if view.owner[here] >= NOBODY:
            return Expand(here)
        if picked is None:
            return None
        if view.is_enemy(seat, picked):
            fleets = [h for h in view.galaxy.neighbours[picked] if view.owner[h] == seat and view.strength[h]]
            source = max(fleets, key=view.strength.__getitem__) if fleets and here == picked else here
            return Attack(source, picked, self._halves(view, source)) if source in fleets else None
        if here == picked:
            return self._build(view, here)
        if view.is_enemy(seat, here):
            return Attack(picked, here, self._halves(view, picked))
        movable = view.options.move_range and view.strength[picked]
        return Move(picked, here, self._halves(view, picked)) if movable else None

    def choices(self, state: State) -> dict[Hex, Action]:
        """For the picked hex, every order that is legal once an order is in hand, by the hex to choose."""
        view, picked = self.view(state), self.picked
        key = view, picked, self.half, self.squadrons
        if key != self._choices[0]:
            near: Iterable[Hex] = ()
            if picked is not None and view.owner[picked] == self.seat:
                near = (picked, *view.galaxy.neighbours[picked], *reach(view, picked))
            elif picked is not None:
                near = (picked, *(h for h in view.galaxy.neighbours[picked] if view.owner[h] == self.seat))
            plans = {here: action for here in near if (action := self.plan(view, here))}
            self._choices = (
                key,
                {here: action for here, action in plans.items() if not self.fault(action, state)},
            )
        return self._choices[1]

    def fault(self, action: Action, state: State) -> str | None:
        """Why an action would be refused even with an order in hand."""
        return refusal(self.view(state).with_empire(self.seat, orders=1), self.seat, action)

    def _build(self, view: Position, here: Hex) -> Action | None:
        """Picking a hex twice builds there: fleets at a shipyard, and a starbase anywhere else."""
        if can_build(view, here):
            return Reinforce(here, self._buys(view, here))
        base = Fortify(here)
        return None if refusal(view.with_empire(self.seat, orders=1), self.seat, base) else base

    def _halves(self, view: Position, source: Hex) -> bool:
        return self.half and view.options.fleets_leave and view.strength[source] > 1

    def _buys(self, view: Position, here: Hex) -> int:
        options = view.options
        affordable = view.empires[self.seat].energy // options.reinforce_cost
        room = (MAX_STRENGTH - view.strength[here]) // options.reinforce_strength
        most = min(self.squadrons, affordable, room)
        return max(most // 2 if self.half and self.squadrons == options.squadrons else most, 1)

    # Input

    def point(self, here: Hex, galaxy: Galaxy) -> None:
        if here != self.cursor:
            self.cursor, self._column = here, galaxy.centre(here)[0]

    def step(self, direction: str, galaxy: Galaxy) -> None:
        (dx, dy), (q, r) = DIRECTIONS[direction], galaxy.cells[self.cursor]
        if dx and (q + dx, r) in galaxy.cells:
            self.point(self.cursor + dx, galaxy)
        elif dy and (row := [here for here in galaxy.hexes if galaxy.cells[here][1] == r + dy]):
            self.cursor = min(row, key=lambda here: abs(galaxy.centre(here)[0] - self._column))

    def choose(self, state: State) -> None:
        """Acts on the hex under the cursor."""
        view, here = self.view(state), self.cursor
        self._forget()
        if (action := self.plan(view, here)) is None:
            self._pick(None if here == self.picked else here, view)
            self.stage.play("pick")
        elif reason := self._reason_not_to(action, state):
            self.refuse(reason)
            if isinstance(action, Move):
                self._pick(here, view)  # too far to move to, so it was more likely meant to be picked
        elif self._hold_back(action, state) or self.give(action, state):
            self.picked = None
        elif isinstance(action, Move) and here not in self.choices(state):
            self._pick(here, view)

    def _reason_not_to(self, action: Action, state: State) -> str | None:
        """In real time: what it lacks besides an order in hand, or that its odds fell too lately to see."""
        if state.turn is not None or state.queued[self.seat]:
            return None
        if reason := self.fault(action, state):
            return reason
        if isinstance(action, Attack) and self._seen_lately:
            earlier = self._seen_lately[0].with_empire(self.seat, orders=1)
            was = 0.0 if refusal(earlier, self.seat, action) else combat.odds(earlier, self.seat, action)
            now = combat.odds(self.view(state), self.seat, action)
            if now < was:
                self._seen_lately.clear()
                return f"The odds just fell from {was:.0%} to {now:.0%}. Pick it again to attack anyway."
        return None

    def _pick(self, here: Hex | None, view: Position) -> None:
        self.picked, self._picked_owner = here, NOBODY if here is None else view.owner[here]

    def let_go(self) -> bool:
        """Of the picked hex, or else of the waiting order. Returns whether there was either."""
        held = self.picked is not None or self.waiting is not None
        self.picked, self.waiting = None, None if self.picked is None else self.waiting
        self._forget()
        return held

    def next_fleet(self, state: State) -> None:
        view = self.view(state)
        fleets = sorted(view.fleets_of(self.seat), key=lambda here: -view.strength[here])
        fleets = fleets or [view.galaxy.hqs[self.seat]]
        here = fleets[(fleets.index(self.picked) + 1) % len(fleets) if self.picked in fleets else 0]
        self._pick(here, view)
        self.point(here, view.galaxy)
        self._forget()

    def count_squadrons(self, state: State) -> None:
        """One, two, three and so on while the energy lasts, then as many as possible again."""
        options, energy = state.position.options, state.position.empires[self.seat].energy
        count = self.squadrons % options.squadrons + 1
        self.squadrons = (
            count if count == 1 or count * options.reinforce_cost <= energy else options.squadrons
        )

    def toggle_half(self, state: State) -> None:
        self.half = not self.half

    def undo(self, state: State) -> None:
        self.let_go()
        self.give(Undo(), state)

    def end_turn(self, state: State) -> None:
        """E lies next to the steering keys, so giving up orders takes a second press."""
        orders = state.position.empires[self.seat].orders
        if state.turn == self.seat and orders and not self._ending:
            self._ending = True
            self.refuse(f"You still have {counted(orders, 'order')}. Press again to end the turn anyway.")
        else:
            self.let_go()
            self.give(EndTurn(), state)

    def give(self, command: Command, state: State) -> bool:
        if reason := rules.objection(state, self.seat, command):
            self.refuse(reason)
        else:
            self.waiting = None
            self.stage.send(self.seat, command)
        return reason is None

    def _hold_back(self, action: Action, state: State) -> bool:
        """Keeps an order that lacks only an order in hand, so that nobody has to click against the clock."""
        if state.turn is not None or rules.may_act(state, self.seat) or self.fault(action, state):
            return False
        self.waiting, self._promised_odds = action, legal.offer(self.view(state), self.seat, action).odds
        self.stage.play("pick")
        return True

    def refuse(self, reason: str) -> None:
        self.complaint, self._complained = reason, self.effects.time
        self.stage.play("refused")

    # Time

    def tick(self, state: State) -> None:
        """Sends the waiting order, and sounds what a person should notice with their eyes elsewhere."""
        view, has_orders = self.view(state), rules.may_act(state, self.seat)
        self._seen_lately.append(view)
        if has_orders and (action := self.waiting):
            self.waiting = None
            legal_now = rules.objection(state, self.seat, action) is None
            if legal_now and (odds := legal.offer(view, self.seat, action).odds) < self._promised_odds:
                self.refuse(f"Your waiting attack was called off: its odds fell to {odds:.0%}.")
            else:
                self.give(action, state)
        elif has_orders and not self._had_orders and state.turn is None:
            self.stage.play("recharge")
        threat = threat_to(view, self.seat)
        if threat is not None and self.threat is None:
            self.stage.play("alarm")
        self._had_orders, self.threat = has_orders, threat

    def tidy(self, state: State) -> None:
        """Lets go of a hex that has changed hands, or that the fog has covered."""
        if self.effects.time > self._complained + COMPLAINT_SECONDS:
            self._forget()
        if self.picked is not None and self.view(state).owner[self.picked] != self._picked_owner:
            self.picked = None

    def _forget(self) -> None:
        self.complaint, self._ending = "", False


@lru_cache(maxsize=4)
def threat_to(view: Position, seat: int) -> Hex | None:
    hq = view.galaxy.hqs[seat]
    steps = steps_from(view.galaxy, hq)
    # Where fleets stay at home, only one next door can ever strike.
    farthest = ALARM_HEXES if view.options.fleets_leave else 1
    near = [here for here in view.enemies_of(seat) if view.strength[here] and steps[here] <= farthest]
    strong = [here for here in near if combat.odds(view, view.owner[here], Attack(here, hq))]
    return min(strong, key=lambda here: steps[here], default=None)


def hex_at(galaxy: Galaxy, at: Point) -> Hex | None:
    nearest = min(galaxy.hexes, key=lambda here: dist(galaxy.centre(here), at))
    return nearest if dist(galaxy.centre(nearest), at) <= HEX_HEIGHT / 2 else None
