"""Lays positions out in the real window, and plays them by hex name."""

from msgspec import structs

from galactic_conquest.galaxy import chart
from galactic_conquest.position import NOBODY

PINNED = {
    "size": "small",
    "sight": 2,
    "start_energy": 12,
    "expand_cost": 3,
    "reinforce_cost": 5,
    "reinforce_strength": 2,
    "squadrons": 4,
    "move_range": 3,
    "hq_strength": 3,
    "hq_defence": 3,
    "round_seconds": 9,
    "supply": False,  # most tests put fleets wherever they like
}


class Table:
    """The small map, all empty space. Blue's HQ is G1 and Orange's is A8."""

    def __init__(self, window, *players, guided=False, **rules):
        self.window, self.sounds = window, []
        window.start("galactic", *(players or ("human", "greedy:easy")), **PINNED | {"pace": "turns"} | rules)
        self.play = window.play
        self.play.stage.first_time, self.play.stage.play = guided, self.sounds.append
        state, old = self.state, self.state.position.galaxy
        sectors = {cell: "hq" if here in old.hqs else "space" for here, cell in enumerate(old.cells)}
        galaxy = chart(sectors, [old.cells[hq] for hq in old.hqs], state.position.options)
        state.position = structs.replace(state.position, galaxy=galaxy)
        if state.turn is not None:
            state.position = state.position.with_empire(state.turn, orders=0).with_empire(0, orders=3)
            state.turn = state.first = 0
        self.play.pace.cut()
        window.frames()

    @property
    def state(self):
        return self.window.match.state

    @property
    def scene(self):
        return self.play.match_view.scene

    @property
    def controls(self):
        return self.scene.active_controls(self.state)

    def hex(self, name):
        galaxy = self.state.position.galaxy
        return next(here for here in galaxy.hexes if galaxy.name(here) == name)

    def put(self, seat, **fleets):
        position = self.state.position
        owner, strength = bytearray(position.owner), bytearray(position.strength)
        for name, fleet in fleets.items():
            owner[self.hex(name)], strength[self.hex(name)] = seat, fleet
        self.state.position = structs.replace(position, owner=bytes(owner), strength=bytes(strength))
        self.window.frames()

    def give(self, seat, **changes):
        self.state.position = self.state.position.with_empire(seat, **changes)

    def at(self, name):
        """(owner, strength), or None if nobody holds it."""
        position, here = self.state.position, self.hex(name)
        return None if position.owner[here] == NOBODY else (position.owner[here], position.strength[here])

    def _on_screen(self, name):
        pixel = self.play.layout.world.at(*self.state.position.galaxy.centre(self.hex(name)))
        return self.window.app.window.canvas.point_under(pixel)

    def click(self, *names, button=1):
        for name in names:
            self.window.click_at(self._on_screen(name), button)

    def hover(self, name):
        self.window.hover(self._on_screen(name))
