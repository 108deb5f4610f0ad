"""Acting on memory: in the dark, what the turtle saw a moment ago stands in for what it cannot see."""

from msgspec import field, structs

from common.sim.why import Why
from turtle_race.ai.craft_params import CraftParams
from turtle_race.ai.habits import HabitMemory
from turtle_race.state import PICKUP_REACH, Thing
from turtle_race.view import SeenGull, View


class NightMemory(HabitMemory):
    seen: list[Thing] = field(default_factory=list)
    """All that lay still on the track when it could last see well. A rival may since have taken some."""
    gulls: list[SeenGull] = field(default_factory=list)


def with_memories(view: View, params: CraftParams, memory: NightMemory, why: Why | None) -> View:
    """The view, with the remembered things that lie beyond my sight put back in."""
    if not view.dark:
        memory.seen = view.eggs + view.berries + view.crates + view.rocks
        memory.gulls = view.gulls
        return view
    if not params.remembers:
        return view

    unseen = [thing for thing in memory.seen if thing.y < view.y - view.sight]
    if why:
        why.note("Things remembered in the dark", len(unseen))
        for thing in unseen:
            why.ring("Remembered", (thing.x, thing.y), radius=PICKUP_REACH)

    def remembered(*kinds: str) -> list[Thing]:
        return [thing for thing in unseen if thing.kind in kinds]

    return structs.replace(
        view,
        eggs=view.eggs + remembered("egg", "golden egg"),
        berries=view.berries + remembered("berry"),
        crates=view.crates + remembered("crate"),
        rocks=view.rocks + remembered("rock"),
        gulls=view.gulls + [gull for gull in memory.gulls if gull.y < view.y - view.sight],
    )
