"""Parameters are declared once. Validation, sliders, TOML comments and the docs all read the declaration."""

from collections.abc import Mapping
from functools import lru_cache
from typing import Annotated, Any, Literal, Self, TypeAlias, get_args, get_origin

from msgspec import NODEFAULT, Struct, structs

Value: TypeAlias = bool | int | float | str
Values: TypeAlias = dict[str, Value]

MIN_GAP = 4
"""No seat ever decides more often than every this many ticks."""


class Param(Struct, frozen=True):
    """Describes one field of a `Params` class:

    margin: Annotated[float, Param("How far off centre it aims.", low=0, high=50, unit="px")] = 20
    """

    help: str
    low: float = 0
    high: float = 1
    unit: str = ""
    label: str = ""
    """The name on screen, when the field's own name is not plain enough."""
    group: str = "Judgement"
    telling: bool = False
    """Changing it shows at once, so the Tune panel lists it first."""
    open: bool = False
    """The range is only the slider's: a value outside it may be typed."""


class Params(Struct, frozen=True, kw_only=True):
    """A frozen set of declared values. Fields are `float`, `int`, `bool` or a `Literal` of words."""


class Limits(Params, frozen=True, kw_only=True):
    """What a seat allows. The runner and the rules apply these, so no brain can exceed them."""

    reaction: Annotated[
        int,
        Param(
            "The least time between two decisions.",
            low=MIN_GAP,
            high=240,
            unit="ticks",
            label="Reaction time",
            group="Senses",
            telling=True,
        ),
    ]
    reaction_jitter: Annotated[
        int,
        Param(
            "Up to this much more, drawn anew for each decision.",
            low=0,
            high=120,
            unit="ticks",
            group="Senses",
        ),
    ]


class Options(Params, frozen=True, kw_only=True):
    """A game's rule options, all with defaults. A field may also be a `Params` or a dict of them."""

    @classmethod
    def base(cls, given: Mapping[str, Any]) -> Self:
        """What the user's values are laid over. Override it when one option is a preset for the others."""
        return cls()


SINGULARS = {"hexes": "hex", "lives": "life"} | {
    f"{unit}s": unit for unit in ("cell", "egg", "order", "point", "tick", "wave")
}


class Field(Struct, frozen=True):
    """One declared parameter, with everything known about it."""

    name: str
    kind: type
    param: Param
    choices: tuple[str, ...] = ()
    default: Value | None = None

    @property
    def label(self) -> str:
        return self.param.label or self.name.replace("_", " ").capitalize()

    @property
    def range(self) -> str:
        if self.kind is bool:
            return "true or false"
        return ", ".join(self.choices) or f"{self.param.low:g} to {self.param.high:g}"

    def with_unit(self, value: Value) -> str:
        unit = SINGULARS.get(self.param.unit, self.param.unit) if value == 1 else self.param.unit
        return f"{show(value)} {unit}".strip()


@lru_cache(256)
def parts_of(params: type[Params]) -> tuple[structs.FieldInfo, ...]:
    """Every field, with or without a `Param`. Reading their annotations is slow."""
    return structs.fields(params)


@lru_cache(256)
def declared(params: type[Params]) -> dict[str, Field]:
    """The fields of `params` that carry a `Param`, by name."""
    fields = {}
    for field in parts_of(params):
        annotation = get_args(field.type)
        param = next((note for note in annotation if isinstance(note, Param)), None)
        if param is None:
            continue
        kind = annotation[0]
        choices = get_args(kind) if get_origin(kind) is Literal else ()
        default = None if field.default is NODEFAULT else field.default
        fields[field.name] = Field(field.name, str if choices else kind, param, choices, default)
    return fields


def show(value: Value) -> str:
    """A value as a person would type it."""
    if isinstance(value, bool):
        return str(value).lower()
    return f"{value:g}" if isinstance(value, float) else str(value)
