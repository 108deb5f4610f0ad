"""A tower's third tier forks into two specialities, each of which changes what it does."""

from typing import Any

from msgspec import Struct, structs

from castle_siege.blueprints import Blueprint, Kind


class Speciality(Struct, frozen=True):
    kind: Kind
    title: str
    about: str
    times: dict[str, float]
    """What it multiplies."""
    sets: dict[str, Any]

    def apply(self, stats: Blueprint) -> Blueprint:
        scaled = {name: getattr(stats, name) * factor for name, factor in self.times.items()}
        scaled["reload"] = round(scaled.get("reload", stats.reload))
        return structs.replace(stats, **scaled, **self.sets)


# fmt: off
SPECIALITIES = {
    "volley": Speciality(
        "archer", "Volley", "Shoots at three enemies at once.", {"damage": 0.8}, {"targets": 3}),
    "marksman": Speciality(
        "archer", "Marksman", "Picks off specialists from afar, through armour and under trees.",
        {"damage": 2.0, "reload": 2.4, "range": 1.5}, {"weight": "blast", "snipes": True}),
    "skewer": Speciality(
        "ballista", "Skewer", "Its bolt goes through everything in a line.",
        {"damage": 0.8}, {"pierces": True}),
    "harpoon": Speciality(
        "ballista", "Harpoon", "Also takes 3% of the target's full health, and reaches fliers.",
        {}, {"slays": 0.03, "reaches_air": True}),
    "mortar": Speciality(
        "cannon", "Mortar", "Shells crowds from far away, but cannot hit what is near.",
        {"range": 1.6, "splash": 1.25, "damage": 1.5, "reload": 1.4}, {"blind": 100.0}),
    "acid": Speciality(
        "cannon", "Acid", "Whatever it splashes takes a quarter more damage for three seconds.",
        {}, {"corrodes": 180}),
    "blizzard": Speciality(
        "frost", "Blizzard", "Chills everything in its range at once.", {"damage": 1.5}, {"all_round": True}),
    "freeze": Speciality(
        "frost", "Deep freeze", "Freezes its target solid, unless it is a boss.",
        {"damage": 4, "reload": 1.4}, {"stuns": 50}),
    "tempest": Speciality(
        "storm", "Tempest", "Its lightning leaps to eight more enemies.", {"damage": 1.35}, {"jumps": 8}),
    "thunder": Speciality(
        "storm", "Thunder", "Goes through armour, silences specialists and brings up burrowers.",
        {}, {"weight": "blast", "silences": 180}),
}
# fmt: on


def specialities_of(kind: Kind) -> list[str]:
    return [name for name, speciality in SPECIALITIES.items() if speciality.kind == kind]
