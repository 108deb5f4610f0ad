"""A lost level can be taken up again from every fifth wave."""

from msgspec import Struct, json, to_builtins

from castle_siege import shop
from castle_siege.commands import DEFENDER
from castle_siege.damage import bounties
from castle_siege.shop.building import survey
from castle_siege.state import Building, Checkpoint, Plot, State, Tally
from common.sim.game import Event

EVERY = 5
MOST_STARS = 2


class _Carried(Struct):
    """A set-up's map can carry a checkpoint beside the level."""

    checkpoint: Checkpoint | None = None


def note(state: State) -> None:
    """Call it just before a wave starts."""
    if (state.wave + 1) % EVERY:
        return
    castle, tally = state.castle, state.tally
    plots = tuple(
        Plot(each.kind, each.cell, each.tier, each.speciality, each.paid, each.targeting)
        for each in castle.buildings.values()
    )
    ward = castle.ward.hp if castle.ward else 0.0
    # It will count only once these are beaten too, so it has their gold.
    unbeaten = bounties(state)
    owed = sum(unbeaten) if castle.battlefield.pays_gold else 0
    state.next_checkpoint = Checkpoint(
        wave=state.wave,
        gold=castle.gold + owed,
        wall=castle.wall,
        ward=ward,
        lowest_wall=tally.lowest_wall,
        repairs=castle.repairs,
        plots=plots,
        kills=tally.kills + len(unbeaten),
        hero_kills=tally.hero_kills,
        gold_earned=tally.gold_earned + owed,
    )


def confirm(state: State, checkpoint: Checkpoint, events: list[Event]) -> None:
    """It counts once every earlier wave is beaten, so that calling waves early skips none."""
    under_way = [each.wave for each in state.enemies.values()] + [each.wave for each in state.columns]
    if all(wave >= checkpoint.wave for wave in under_way):
        state.checkpoint, state.next_checkpoint = checkpoint, None
        events.append(Event("checkpoint", DEFENDER, amount=checkpoint.wave + 1))


def second_chance(state: State) -> tuple[str, str] | None:
    """A button's label, and the `Setup.map` that takes this match up again."""
    if state.checkpoint is None:
        return None
    carried = to_builtins(state.castle.battlefield) | {"checkpoint": state.checkpoint}
    return f"From wave {state.checkpoint.wave + 1} (up to {MOST_STARS} ★)", json.encode(carried).decode()


def take_up(state: State, setup_map: str) -> None:
    """Puts a new state at the checkpoint that the map carries, if any."""
    checkpoint = json.decode(setup_map or "{}", type=_Carried).checkpoint
    if checkpoint is None:
        return
    castle = state.castle
    state.checkpoint, state.taken_up = checkpoint, True
    state.wave = checkpoint.wave
    state.tally = Tally(
        checkpoint.kills, checkpoint.hero_kills, checkpoint.gold_earned, lowest_wall=checkpoint.lowest_wall
    )
    castle.gold, castle.wall, castle.repairs = checkpoint.gold, checkpoint.wall, checkpoint.repairs
    if castle.ward:
        castle.ward.hp = checkpoint.ward
    for plot in checkpoint.plots:
        stats = shop.stats_at(castle, plot.kind, plot.cell, plot.tier, plot.speciality)
        castle.buildings[plot.cell] = Building(
            kind=plot.kind,
            cell=plot.cell,
            stats=stats,
            hp=stats.hp,
            paid=plot.paid,
            built_at=-1,
            targeting=plot.targeting,
            tier=plot.tier,
            speciality=plot.speciality,
        )
    survey(castle)
