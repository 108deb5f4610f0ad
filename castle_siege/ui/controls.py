"""Turns the mouse, the keys and the pad into commands. All three share one cursor and one tool in hand."""

from collections.abc import Callable
from functools import partial
from typing import Literal, TypeAlias, get_args

from msgspec import Struct

from castle_siege import commands as cmd
from castle_siege import shop
from castle_siege.blueprints import KINDS, Kind, Targeting
from castle_siege.field import COLUMNS, ROAD_ROW, ROWS, WALL_COLUMN, Cell, cell_at, centre
from castle_siege.state import Building, State
from common.sim.point import Point
from common.ui.input.inputs import Press
from common.ui.input.keymap import BINDINGS, DIRECTIONS
from common.ui.scene import Stage

Tool: TypeAlias = Kind | Literal["hero", "repair", "wave"]
Device: TypeAlias = Literal["mouse", "keys", "pad"]

FIRST_CELL = (6, ROAD_ROW - 1)
"""Where the cursor starts: a tower there covers both the road and the gate."""
TARGETINGS: tuple[Targeting, ...] = get_args(Targeting)
ACTIONS = ("previous", "next", "confirm", "back", "second", "third", "undo", "xray", "freeze")
KEY_NAMES = dict(zip(ACTIONS, ("Q", "E", "Enter", "Esc", "X", "C", "Z", "Tab", "K"), strict=True))
PAD_NAMES = dict(zip(ACTIONS, ("LB", "RB", "A", "B", "X", "Y", "L3", "Back", "R3"), strict=True))
TOWER_TOP = 24
"""How far a tower rises into the cell above it, where a click still means the tower."""


class Choice(Struct):
    """A row in the menu of a building."""

    name: Literal["upgrade", "target", "keep", "sell"]
    act: Callable[[], None]
    speciality: str = ""


class Controls:
    def __init__(self, stage: Stage) -> None:
        self.stage = stage
        self.device: Device = "pad" if BINDINGS.on_pad else "mouse"
        self.tool: Tool = "hero"
        self.cell = FIRST_CELL
        self.spot = centre(FIRST_CELL)
        """Exactly where in the cell the mouse is."""
        self.row = 0
        """Of the open menu."""
        self.browsing = False
        """The keys have just taken a card, so it is explained until they do something else."""
        self._opened: Cell | None = None

    @property
    def kind(self) -> Kind | None:
        """What is about to be built, if anything."""
        return self.tool if self.tool not in ("hero", "repair", "wave") else None

    @property
    def key_names(self) -> dict[str, str]:
        if self.device == "pad":
            return {action: BINDINGS.button_name(button) for action, button in PAD_NAMES.items()}
        return {action: BINDINGS.key_name(key) for action, key in KEY_NAMES.items()}

    def opened(self, state: State) -> Building | None:
        """The building whose menu is open."""
        if self._opened not in state.castle.buildings:
            self._opened = None
        return state.castle.buildings[self._opened] if self._opened else None

    def send(self, command: cmd.Command) -> None:
        self.stage.send(cmd.DEFENDER, command)

    def take(self, tool: Tool) -> None:
        """Taking the tool in hand puts it away."""
        self.tool, self._opened = "hero" if tool == self.tool else tool, None

    def call_wave(self) -> None:
        self.tool = "hero"
        self.send(cmd.CallWave())

    def hint(self, state: State) -> str:
        """What the keys or buttons would do now."""
        if self.opened(state):
            words = "↑ ↓ choose · {confirm} do it · {back} close"
        elif self.tool in ("repair", "wave"):
            words = (
                "{confirm} " + ("repair" if self.tool == "repair" else "call the wave") + " · {back} put away"
            )
        elif self.cell in state.castle.buildings:
            words = "{previous} {next} cards · {confirm} open"
        elif self.kind:
            words = "{previous} {next} cards · {confirm} build · {back} put away"
        else:
            words = "{previous} {next} cards" + " · {confirm} send the hero" * bool(state.hero)
        return words.format(**self.key_names)

    def choices(self, state: State, building: Building) -> list[Choice]:
        """Selling is never first, so that a double press cannot sell."""
        cell, rows = building.cell, []
        if shop.upgrade_price(state.castle, building) is not None:
            for speciality in shop.forks(building) or [""]:
                rows.append(Choice("upgrade", partial(self._upgrade, cell, speciality), speciality))
        if KINDS[building.kind].sort == "tower":
            following = TARGETINGS[(TARGETINGS.index(building.targeting) + 1) % len(TARGETINGS)]
            rows.append(Choice("target", partial(self.send, cmd.Target(cell, following))))
        return [*(rows or [Choice("keep", self._close)]), Choice("sell", partial(self.send, cmd.Sell(cell)))]

    # The mouse

    def point(self, at: Point, state: State) -> None:
        self.device, self.spot, self.cell = "mouse", at, cell_at(*at)
        buildings, below = state.castle.buildings, cell_at(at[0], at[1] + TOWER_TOP)
        if (
            not self.kind
            and self.cell not in buildings
            and below in buildings
            and buildings[below].stats.range
        ):
            self.cell = below
        if self.tool in ("repair", "wave"):
            self.tool = "hero"

    def click(self, at: Point, button: int, state: State) -> None:
        self.point(at, state)
        if button != 1:
            if not self._put_away(state):
                self._send_hero(state)
        elif self.opened(state) and self.cell not in state.castle.buildings:
            self._close()
        else:
            self._use_tool(state)

    def lays_a_fence(self, state: State) -> bool:
        return self.kind == "barricade" and state.castle.battlefield.open_ground

    def drag(self, at: Point, state: State) -> None:
        """Lays barricades where the mouse goes, a side at a time so that the fence has no gap."""
        (column, row), end = self.cell, cell_at(*at)
        while (column, row) != end:
            if abs(end[0] - column) > abs(end[1] - row):
                column += 1 if end[0] > column else -1
            else:
                row += 1 if end[1] > row else -1
            if self.lays_a_fence(state) and not shop.site_refusal(state.castle, "barricade", (column, row)):
                self.send(cmd.Build("barricade", (column, row)))
        self.point(at, state)

    # Keys and pad

    def press(self, press: Press, state: State) -> bool:
        action, building = press.action, self.opened(state)
        if action == "back":
            return self._put_away(state)
        # One hand may stay on the mouse while the other works the hero and the horn.
        if press.pad or self.device != "mouse" or action not in ("second", "third", "undo"):
            self.device = "pad" if press.pad else "keys"
            self._move(0, 0)
        self.browsing = action in ("previous", "next")
        if building and action in ("up", "down", "confirm"):
            self._work_menu(action, self.choices(state, building))
        elif action in DIRECTIONS:
            self._opened = None
            self._move(*DIRECTIONS[action])
        elif action in ("previous", "next"):
            self._cycle(1 if action == "next" else -1, state)
        elif action == "confirm":
            self._use_tool(state)
        elif action == "second":
            self.tool = "hero"  # or the card's preview would cover the fight
            self._send_hero(state)
        elif action == "third":
            self.send(cmd.Shockwave())
        elif action == "undo":
            self.call_wave()
        return True

    def _work_menu(self, action: str, choices: list[Choice]) -> None:
        if action == "confirm":
            choices[min(self.row, len(choices) - 1)].act()
        else:
            self.row = (self.row + DIRECTIONS[action][1]) % len(choices)
        self.stage.play("move")

    def _move(self, dx: int, dy: int) -> None:
        column, row = self.cell[0] + dx, self.cell[1] + dy
        self.cell = min(max(column, WALL_COLUMN), COLUMNS - 1), min(max(row, 0), ROWS - 1)
        self.spot = centre(self.cell)

    def _cycle(self, step: int, state: State) -> None:
        kinds = [kind for kind in KINDS if not shop.kind_refusal(state.castle, kind)]
        tools: list[Tool] = ["hero", *kinds, "repair", "wave"]
        self.take(tools[(tools.index(self.tool) + step) % len(tools)])
        self.stage.play("move")

    # Either

    def _use_tool(self, state: State) -> None:
        if self.tool in ("repair", "wave"):
            self.send(cmd.Repair() if self.tool == "repair" else cmd.CallWave())
            self.tool = "hero"
        elif self.cell in state.castle.buildings:
            self._opened, self.row = None if self._opened == self.cell else self.cell, 0
            self.stage.play("select")
        elif self.kind:
            self.send(cmd.Build(self.kind, self.cell))
        else:
            self._send_hero(state)

    def _send_hero(self, state: State) -> None:
        if state.hero:
            self.send(cmd.MoveHero(round(self.spot[0], 1), round(self.spot[1], 1)))
            self.stage.play("march")

    def _upgrade(self, cell: Cell, speciality: str) -> None:
        self.send(cmd.Upgrade(cell, speciality))
        self.row = 0  # the menu has changed, and a second press must not land on Sell

    def _close(self) -> None:
        self._opened = None

    def _put_away(self, state: State) -> bool:
        """Closes the menu, or else empties the hand. Returns whether there was anything to do."""
        if self.opened(state):
            self._close()
        elif self.tool != "hero":
            self.tool = "hero"
        else:
            return False
        self.stage.play("back")
        return True
