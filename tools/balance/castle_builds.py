"""Looks for the best build on levels of Castle Siege: python -m tools.balance.castle_builds [LEVEL...]

The keeper's judgement spends all the gold that comes before the last wave: once freely, once favouring each
speciality, and once without each tower. Each build then meets that wave, made tough enough to get past it,
and the best lets the least health through. Last, each speciality of the best is swapped for its twin.
"""

from argparse import ArgumentParser
from collections import Counter
from collections.abc import Iterator
from statistics import fmean

from msgspec import Struct, convert

from castle_siege import GAME, rules, shop
from castle_siege.ai.maze import next_fence_post
from castle_siege.ai.purchases import Buyer, BuyerParams, Purchase
from castle_siege.blueprints import KINDS
from castle_siege.blueprints.specialities import SPECIALITIES, specialities_of
from castle_siege.commands import DEFENDER, Upgrade
from castle_siege.shop.building import survey
from castle_siege.state import Castle, State
from castle_siege.view import copy_of, view
from common.sim.config.param_book import shipped_book
from common.sim.config.players import parse_player, resolve
from common.sim.config.setups import make_setup
from common.sim.dice import Dice
from common.sim.match import Match
from tools.balance import table
from tools.balance.rows import first_seed

LEVELS = (10, 14, 17, 20, 22, 24, 26, 28, 31, 34, 37, 42, 46, 50)
TOWERS = [kind for kind, info in KINDS.items() if info.sort == "tower"]
FAVOUR = 1.6
"""Multiplies the worth of a favoured speciality, and of the tiers that lead to it."""
TRIALS = 2
ENOUGH_THROUGH, TOUGHER, TOUGHEST = 0.15, 1.25, 4.0


class Taste(Struct, frozen=True):
    favours: str = ""
    shuns: str = ""

    @property
    def name(self) -> str:
        return f"more {self.favours}" if self.favours else f"no {self.shuns}" if self.shuns else "free"

    def worth(self, purchase: Purchase) -> float:
        plain = (purchase.damage + purchase.delay) / purchase.price
        if purchase.kind == self.shuns:
            return 0.0
        if not self.favours or purchase.kind != SPECIALITIES[self.favours].kind:
            return plain
        speciality = purchase.command.speciality if isinstance(purchase.command, Upgrade) else ""
        return FAVOUR * plain if speciality in ("", self.favours) else 0.0


class Tried(Struct, frozen=True):
    name: str
    castle: Castle
    through: float

    @property
    def pieces(self) -> Counter[str]:
        """How many it has of each tower and speciality."""
        return Counter(
            name for each in self.castle.buildings.values() for name in (each.kind, each.speciality)
        )


def last_wave(level: int, seed: int, toughness: float = 1.0) -> Match[State]:
    """A match on the eve of its last wave."""
    setup = make_setup(GAME, seed, level=level)
    typed = ("hard", f"medium,toughness={toughness}")
    players = [
        resolve(parse_player(who), GAME, seat, setup, shipped_book(GAME)) for seat, who in enumerate(typed)
    ]
    match = Match(GAME, setup, players)
    match.state.wave = len(match.state.waves) - 1
    return match


def gold_before_last_wave(state: State) -> int:
    if state.castle.battlefield.goal == "fixed gold":
        return 0
    earlier = state.waves[:-1]
    kills = sum(
        state.options.enemies[kind].gold * count for wave in earlier for kind, count in wave.counts.items()
    )
    return kills + state.castle.battlefield.income * len(earlier)


def built_to(taste: Taste, level: int, seed: int) -> Castle:
    match = last_wave(level, seed)
    state, dice = match.state, Dice.stream(seed, "sites")
    values = match.seats[DEFENDER].player.params
    params = convert(values | {"sites": 60}, BuyerParams)
    state.castle.gold += gold_before_last_wave(state)
    while True:
        purchase = next_fence_post(state.castle, params)
        if purchase is None or purchase.price > state.castle.gold:
            options = Buyer(view(state, DEFENDER), params).options(dice)
            affordable = [
                each for each in options if each.price <= state.castle.gold and taste.worth(each) > 0
            ]
            purchase = max(affordable, key=taste.worth, default=None)
        if purchase is None:
            return state.castle
        rules.obey(state, DEFENDER, purchase.command)


def swapped(castle: Castle, old: str, new: str) -> Castle:
    """The same towers at the same price, with one speciality in place of another."""
    castle = copy_of(castle)
    for tower in castle.buildings.values():
        if tower.speciality == old:
            tower.speciality, tower.stats = (
                new,
                shop.stats_at(castle, tower.kind, tower.cell, tower.tier, new),
            )
    survey(castle)
    return castle


def share_through(castle: Castle, seed: int, toughness: float) -> float:
    """Of the last wave's health. Nothing more is bought, and an enemy leaves once it has struck home."""
    match = last_wave(castle.level, seed, toughness)
    state = match.state
    state.castle = copy_of(castle)
    wave, types = state.waves[-1], state.options.enemies
    health = sum(types[kind].hp * count for kind, count in wave.counts.items()) * wave.hp * toughness
    through = 0.0
    while not match.outcome:
        state.castle.gold, state.castle.wall = 0, castle.max_wall
        if state.castle.ward:
            state.castle.ward.hp = state.castle.ward.max_hp
        if any(event.kind in ("wall_hit", "ward_hit") for event in match.step()):
            for enemy in [enemy for enemy in state.enemies.values() if enemy.broke_through]:
                through += enemy.hp
                del state.enemies[enemy.id]
    return through / health


def tastes_for(castle: Castle) -> Iterator[Taste]:
    unlocked = [kind for kind in TOWERS if castle.catalogue[kind][0].from_level <= castle.level]
    yield Taste()
    yield from (Taste(favours=name) for name, each in SPECIALITIES.items() if each.kind in unlocked)
    yield from (Taste(shuns=kind) for kind in unlocked)


def try_builds(level: int, seed: int, trials: int = TRIALS) -> list[Tried]:
    """Best first."""
    free, toughness = built_to(Taste(), level, seed), 1.0
    while toughness * TOUGHER <= TOUGHEST and share_through(free, seed, toughness) < ENOUGH_THROUGH:
        toughness *= TOUGHER

    def trial_of(name: str, castle: Castle) -> Tried:
        through = fmean(share_through(castle, seed + trial, toughness) for trial in range(trials))
        return Tried(name, castle, through)

    tried = [trial_of(taste.name, built_to(taste, level, seed)) for taste in tastes_for(free)]
    for old in SPECIALITIES:
        best = min(tried, key=lambda each: each.through)
        if best.pieces[old]:
            (new,) = set(specialities_of(SPECIALITIES[old].kind)) - {old}
            tried.append(trial_of(f"{new} for {old}", swapped(best.castle, old, new)))
    return sorted(tried, key=lambda each: each.through)


def line_for(piece: str, found: dict[int, list[Tried]]) -> str:
    """Where it is in the best build, and where leaving it out costs most."""
    levels = [level for level, tried in found.items() if tried[0].pieces[piece]]
    best_without = {
        level: next(each.through for each in found[level] if not each.pieces[piece]) for level in levels
    }
    if not levels:
        return table.cells(piece, "none", "")
    level = max(levels, key=lambda level: best_without[level] - found[level][0].through)
    best = found[level][0]
    case = f"{level}: {best.through:.1%} with {best.pieces[piece]}, {best_without[level]:.1%} with none"
    return table.cells(piece, ", ".join(map(str, levels)), case)


def main() -> None:
    parser = ArgumentParser(prog="python -m tools.balance.castle_builds", description=__doc__)
    parser.add_argument("levels", nargs="*", type=int, metavar="LEVEL", default=LEVELS)
    use = parser.add_mutually_exclusive_group()
    use.add_argument("--write", action="store_true", help="put the table in docs/games/castle_siege.md")
    use.add_argument("--tuning", action="store_true", help="one trial a build, on seed 0")
    args = parser.parse_args()
    found = {}
    for level in args.levels:
        found[level] = (
            try_builds(level, 0, trials=1) if args.tuning else try_builds(level, first_seed(GAME.name))
        )
        print(level, ", ".join(f"{each.name} {each.through:.1%}" for each in found[level]), flush=True)
    lines = [
        table.cells(
            "Tower or speciality", "In the best build on levels", "Clearest case: health let through"
        ),
        "|---|---|---|",
        *(line_for(piece, found) for piece in (*TOWERS, *SPECIALITIES)),
    ]
    print("\n".join(lines))
    if args.write:
        table.put(GAME.name, "builds table", lines)


if __name__ == "__main__":
    main()
