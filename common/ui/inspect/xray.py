"""What the X-ray is looking at: a seat's decision, one creature, or a mishap."""

from typing import Any, Protocol

from common.sim.explain.mishaps import Mishap, investigate, mishap_marks
from common.sim.game import TICKS_PER_SECOND
from common.sim.point import Point
from common.sim.replay import Replay
from common.sim.seat import Seat
from common.sim.why import CreatureKey, Why
from common.ui.inspect.palette import Palette
from common.ui.match_view import MatchView
from common.ui.scene import Creature
from common.ui.session.session import Session

NEARBY = 5 * TICKS_PER_SECOND
"""A mishap's cause stays on show until the playhead is this far from it."""
MOST_SKIPPED = 20


class Playhead(Protocol):
    frozen: bool
    match_view: MatchView

    def seek(self, tick: int) -> None: ...


class XRay:
    def __init__(self, session: Session, playhead: Playhead) -> None:
        self.session, self.playhead = session, playhead
        self._chosen: tuple[int | None, CreatureKey | None] | None = None
        self._found: tuple[Replay, int, Mishap] | None = None
        self._palettes: dict[str, Palette] = {}

    @property
    def seat(self) -> Seat:
        return self.session.shown.seats[self.session.watched]

    @property
    def palette(self) -> Palette:
        return self._palettes.setdefault(self.seat.player.brain, Palette())

    def watch(self, seat: int) -> None:
        self._chosen = None
        self.session.look_inside(seat, self.session.xray)

    # Creatures

    def creatures(self) -> list[Creature]:
        return list(self.playhead.match_view.scene.creatures(self._state))

    @property
    def creature(self) -> Creature | None:
        """The chosen one, while it is on the field."""
        if self._chosen is None or self._chosen[0] in set(self.session.thinkers) - {self.session.watched}:
            return None
        return next((found for found in self.creatures() if (found.seat, found.key) == self._chosen), None)

    def click(self, at: Point) -> bool:
        """Returns whether a creature was there. A click on bare ground goes back to the whole seat."""
        creature = self.playhead.match_view.scene.creature_at(at, self._state)
        stage = self.playhead.match_view.stage
        if creature and stage.live and creature.seat in stage.people and not creature.line:
            return False  # they are giving it an order, not asking about it
        self.choose(creature)
        return creature is not None

    def choose(self, creature: Creature | None) -> None:
        self._chosen = None
        if creature:
            self._look_at(creature.seat, creature.key)

    def step_creature(self, direction: int) -> None:
        """For keys and pads: the whole seat, then each creature in turn."""
        thinkers, current = self.session.thinkers, self.creature
        choices = [None, *(c for c in self.creatures() if c.key is not None or c.seat not in thinkers)]
        if len(choices) == 1 and thinkers:  # each creature here is a whole seat
            self.watch(thinkers[(thinkers.index(self.session.watched) + direction) % len(thinkers)])
            return
        place = choices.index(current) if current in choices else 0
        self.choose(choices[(place + direction) % len(choices)])

    def why_of(self, creature: Creature | None) -> Why | None:
        """The record to show: the creature's own, or its line, or with no creature the seat's."""
        why = self.seat.why
        if why:
            self.palette.learn(why)
        if creature is None:
            return why
        if why and creature.seat == self.session.watched and creature.key in why.creatures:
            self.palette.learn(why.creatures[creature.key])
            return why.creatures[creature.key]
        steered = creature.seat is not None and creature.seat not in self.session.thinkers
        nothing = "A person decides what it does." if steered else "It got no order in the latest decision."
        return Why(tick=-1, sentence=creature.line or nothing)

    def _look_at(self, seat: int | None, key: CreatureKey | None) -> None:
        session = self.session
        thinks = seat is not None and seat in session.thinkers
        self._chosen = None if thinks and key is None else (seat, key)
        session.look_inside(seat if seat is not None and thinks else session.watched, xray=True)

    @property
    def _state(self) -> Any:
        return self.session.shown.state

    # Mishaps

    @property
    def mishap(self) -> Mishap | None:
        """The one that was last asked about, while the timeline is near it."""
        session = self.session
        if self._found is None or session.playback is None or self._found[0] is not session.replay:
            return None
        mishap = self._found[2]
        return mishap if mishap.cause.tick - NEARBY <= session.shown.tick <= mishap.tick + NEARBY else None

    @property
    def mishap_place(self) -> int | None:
        """Its place in the replay's marks."""
        return self._found[1] if self._found and self.mishap else None

    def forget_mishap(self) -> None:
        self._found = None

    def show_mishap(self, place: int) -> bool:
        """Goes to the decision that mattered. Returns False if that mark is no one's mishap."""
        session = self.session
        mishap = investigate(session.replay, place, session.shown.own_brains)
        if mishap is None:
            return False
        self._found = session.replay, place, mishap
        cause = mishap.cause
        self._look_at(cause.seat, cause.creature)
        if cause.seat not in session.thinkers and cause.creature is None:
            self._chosen = None  # the dock has more to say about the opponent than about a person
        self.playhead.seek(cause.tick + 1)  # the first tick at which a decision's reasons show
        if cause.culprit is not None:
            self.choose(next((each for each in self.creatures() if each.key == cause.culprit), None))
        return True

    def step_mishap(self, direction: int) -> None:
        """To the one before or after the one on show, or else the playhead."""
        replay, current = self.session.replay, self.mishap_place
        places = mishap_marks(replay)
        if current is None:
            later = [place for place in places if replay.marks[place].tick > self.session.shown.tick]
            earlier = places[: len(places) - len(later)]
        else:
            earlier, later = [p for p in places if p < current], [p for p in places if p > current]
        for place in (later if direction > 0 else earlier[::-1])[:MOST_SKIPPED]:
            if self.show_mishap(place):
                return
