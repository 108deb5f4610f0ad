"""A mission: a drawn map, who holds it, and what the player must do there."""

from typing import Annotated, Any, Literal, TypeAlias

from msgspec import Meta, Struct, ValidationError, convert, structs

from common.errors import InputError, printable, unknown
from galactic_conquest.campaign.commanders import COMMANDERS
from galactic_conquest.campaign.drawing import position_from
from galactic_conquest.galaxy import Hex
from galactic_conquest.options import ConquestOptions
from galactic_conquest.position import Position

PLAYER = 0
"""The seat whose mission it is."""

GoalKind: TypeAlias = Literal["conquer", "survive", "earn", "hold"]
Amount: TypeAlias = Annotated[int, Meta(ge=0, le=999)]


class Goal(Struct, frozen=True):
    """What the rules keep of a mission. Taking every rival HQ wins it too, and losing one's own loses it.

    conquer  take every rival HQ by the round limit
    survive  still hold the HQ at the round limit
    earn     reach an income of `amount`
    hold     be the first to end `amount` rounds with `target` held and in supply
    """

    kind: GoalKind
    amount: int
    target: Hex | None
    stars: tuple[int, int]
    """For a second and a third star: the round to win by or, for `survive`, the income to end with."""


class Mission(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """The table [mission] of a rules file."""

    name: Annotated[str, Meta(max_length=40)] = "Your mission"
    briefing: Annotated[str, Meta(max_length=300)] = ""
    hint: Annotated[str, Meta(max_length=120)] = ""
    """Shown after a loss."""
    goal: GoalKind = "conquer"
    amount: Annotated[int, Meta(ge=1, le=999)] = 1
    stars: tuple[Amount, Amount] = (30, 20)
    rivals: tuple[str, ...]
    """The commanders of B, C and D."""
    energy: tuple[Amount, ...] = ()
    """What each empire starts with, in place of the rule `start_energy`."""
    rival_orders: Annotated[int, Meta(ge=0, le=3)] = 3
    """In real time, the orders that each rival starts with."""
    map: Annotated[str, Meta(max_length=4000)]

    def opening(self, options: ConquestOptions) -> tuple[Position, Goal]:
        position, marked = position_from(self.map, options)
        return position, Goal(self.goal, self.amount, marked[0] if marked else None, self.stars)

    def aim(self, options: ConquestOptions) -> str:
        """The goal in a sentence."""
        limit = "this round" if options.rounds == 1 else f"within {options.rounds} rounds"
        if self.goal == "survive":
            return f"Keep your HQ for {options.rounds} rounds."
        if self.goal == "earn":
            return f"Reach an income of {self.amount} {limit}."
        if self.goal == "hold":
            rounds = "a round" if self.amount == 1 else f"{self.amount} rounds in all"
            return f"Be first to end {rounds} with the flagged hex held and in supply."
        return f"Take {'the rival HQ' if len(self.rivals) == 1 else 'every rival HQ'} {limit}."

    def stars_for(self) -> str:
        two, three = self.stars
        if self.goal == "survive":
            return f"★★ with an income of {two}, ★★★ with {three}"
        return "★★★ for solving it" if two == three else f"★★ by round {two}, ★★★ by round {three}"


FORMS = {
    "name": "text of up to 40 characters",
    "briefing": "text of up to 300 characters",
    "hint": "text of up to 120 characters",
    "goal": '"conquer", "survive", "earn" or "hold"',
    "amount": "a whole number from 1 to 999",
    "stars": "two whole numbers up to 999, such as [30, 20]",
    "rivals": 'a list of commanders, such as ["vex"]',
    "energy": "a whole number up to 999 for each empire, such as [24, 12]",
    "rival_orders": "0, 1, 2 or 3",
    "map": "a drawing of up to 4,000 characters, in triple quotes",
}
"""What each key of [mission] must be, in words."""


def _check_keys(table: dict[str, Any]) -> None:
    for key in table:
        if key in ConquestOptions.__struct_fields__:
            raise InputError(f"`{key}` is a rule, so it goes above the line [mission].")
        if key not in FORMS:
            raise InputError(unknown("mission key", key, FORMS))
    for field in structs.fields(Mission):
        if field.name in table:
            try:
                convert(table[field.name], field.type)
            except ValidationError:
                given = printable(repr(table[field.name]), 60)
                raise InputError(f"`{field.name}` must be {FORMS[field.name]}, not {given}.") from None
        elif field.required:
            raise InputError(f"a mission needs `{field.name}`: {FORMS[field.name]}.")


def mission_from(table: dict[str, Any]) -> Mission:
    _check_keys(table)
    mission = convert(table, Mission)
    for name in mission.rivals:
        if name not in COMMANDERS:
            raise InputError(unknown("commander", name, COMMANDERS))
    position, marked = position_from(mission.map, ConquestOptions())
    seats = len(position.empires)
    if len(mission.rivals) != seats - 1:
        raise InputError(f"the map has {seats} HQs, so `rivals` must name {seats - 1}.")
    if len(mission.energy) not in (0, seats):
        raise InputError(f"the map has {seats} HQs, so `energy` must have {seats} numbers.")
    if len(marked) != (mission.goal == "hold"):
        raise InputError('a map has one hex marked * if its goal is "hold", and otherwise none.')
    return mission
