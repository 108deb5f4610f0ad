"""Small positions, drawn as text. The student is Blue, and it is their turn. Then the colours swap.

Each row is indented half a hex from the one above or below it. A hex is `.` for empty space, `#` for a black
hole, `b3` for Blue with strength 3, or `o3` for Orange. A capital letter marks the HQ, and a `*` after a hex
makes it a star.
"""

import re
from collections.abc import Mapping
from textwrap import dedent

from msgspec import structs

from common.course.work import Check, Drill, Work, in_both_seats
from common.sim.params import Value
from galactic_conquest.commands import Action, Command, EndTurn, caption
from galactic_conquest.galaxy import Axial, Hex, Sector, chart
from galactic_conquest.position import NOBODY
from galactic_conquest.rules.results import territory
from galactic_conquest.state import State

HEX = re.compile(r"([.#bBoO])(\d*)(\*?)")
PITCH = 4
"""Characters from one hex of a row to the next."""
SEAT: dict[str, Value] = {"reaction": 60, "reaction_jitter": 0, "noise": 0}
CLASSIC: dict[str, Value] = {"rules": "classic", "pace": "turns"}
OPEN_CONQUEST: dict[str, Value] = {"pace": "turns", "fog": False, "move_range": 4, "attrition": 0.5}


class Board(Drill[State]):
    def __init__(
        self,
        work: Work,
        picture: str,
        energy: int = 0,
        rules: Mapping[str, Value] = CLASSIC,
        pinned: Mapping[str, Value] | None = None,
    ) -> None:
        super().__init__(work, work.match(work.against(SEAT | dict(pinned or {})), rules=rules), work.seat)
        self.me, rival = work.seat, 1 - work.seat
        hexes = {
            ((found.start() - row * PITCH // 2) // PITCH, row): found.groups()
            for row, line in enumerate(dedent(picture).strip("\n").split("\n"))
            for found in HEX.finditer(line)
        }
        sectors: dict[Axial, Sector] = {
            cell: "black_hole" if who == "#" else "hq" if who.isupper() else "star" if star else "space"
            for cell, (who, _, star) in hexes.items()
        }
        hqs = [cell for letter in ("OB" if self.me else "BO") for cell in hexes if hexes[cell][0] == letter]
        state = self.state
        self.galaxy = galaxy = chart(sectors, hqs, state.position.options)
        owner = bytes({"b": self.me, "o": rival}.get(hexes[cell][0].lower(), NOBODY) for cell in galaxy.cells)
        strength = bytes(int(hexes[cell][1] or 0) for cell in galaxy.cells)
        position = structs.replace(state.position, galaxy=galaxy, owner=owner, strength=strength)
        state.position = position.with_empire(self.me, energy=energy, orders=3).with_empire(
            rival, energy=0, orders=0
        )
        state.first = state.turn = self.me
        state.territory = [territory(state.position)]

    def at(self, name: str) -> Hex:
        """The hex with a name such as "B3"."""
        return next(here for here in self.galaxy.hexes if self.galaxy.name(here) == name)

    def expect_order(self, kind: type[Command], targets: str, reason: str) -> None:
        """The first order must be of this kind, and on one of the hexes named, if any are."""
        order = next(iter(self.decision()), EndTurn())
        names = targets.split()
        on_map = not isinstance(order, Action) or all(here in self.galaxy.hexes for here in _hexes_in(order))
        right = isinstance(order, kind) and (not names or _hexes_in(order)[0] in map(self.at, names))
        verb = "no order" if kind is EndTurn else f"an order to {kind.__name__.lower()}"
        wanted = (
            f"{verb} {'to ' * (kind.__name__ in ('Move', 'Expand'))}{' or '.join(names)}" if names else verb
        )
        got = f"it chose '{caption(self.galaxy, order)}'" if on_map else f"{order!r:.60} is off the map"
        self.expect(right, f"{wanted}, {reason}", got)


def on_both_sides(*checks: Check) -> tuple[Check, ...]:
    return in_both_seats(*checks, second="when it played Orange")


def _hexes_in(order: Command) -> list[Hex]:
    return [getattr(order, end) for end in ("target", "source") if hasattr(order, end)]
