"""Before and now: what differs between the decisions at which a rerun parts from the earlier run."""

from collections.abc import Iterator, Mapping
from typing import Any

from msgspec import Struct

from common.sim.brain import AnyBrain
from common.sim.explain.decisions import Decision, decision_ticks, decisions_of, lateness_of
from common.sim.explain.verdict import NOISE, figure, figures
from common.sim.explain.words import commands_in_words, roll_in_words
from common.sim.game import AnyGame
from common.sim.games import find_game
from common.sim.replay import Replay
from common.sim.why import Option, Why


class Pair(Struct, frozen=True):
    """One thing, as it was and as it is. The two are never the same words."""

    about: str
    before: str
    now: str


class Contrast(Struct, frozen=True):
    tick: int
    seat: int
    command: Pair
    behind: list[Pair]
    """The rolls, states, terms and figures that differ, the most telling first."""


def contrast_at(
    before: Replay,
    now: Replay,
    landed: int,
    seat: int,
    brains_before: Mapping[str, AnyBrain] | None = None,
    brains_now: Mapping[str, AnyBrain] | None = None,
) -> Contrast:
    """`landed` is the first tick on which the seat's commands differ in the two recordings."""
    game = find_game(now.game)
    old = _last_decision(before, seat, landed, brains_before)
    new = _last_decision(now, seat, landed, brains_now)
    if old and new and old.tick == new.tick and old.commands != new.commands:
        behind = list(differences(old.why, new.why)) if old.why and new.why else []
        return Contrast(new.tick, seat, _commands(game, old, new), behind)

    # One run decided, or its commands landed, at a tick when the other's did not.
    sent = [_sends(decision, landed) for decision in (old, new)]
    words = [
        commands_in_words(game, decision.view, commands) if decision and commands else "no command yet"
        for decision, commands in zip((old, new), sent, strict=True)
    ]
    command = _commands(game, old, new) if old and new and all(sent) else Pair("Command", *words)
    ticks = [f"tick {decision.tick}" if decision else "never" for decision in (old, new)]
    timing = [Pair("Last decided", *ticks)] if ticks[0] != ticks[1] else []
    tick = max((decision.tick for decision in (old, new) if decision), default=landed)
    return Contrast(tick, seat, command, timing)


def _last_decision(
    replay: Replay, seat: int, landed: int, own_brains: Mapping[str, AnyBrain] | None
) -> Decision[Any] | None:
    """The latest whose commands could have landed by then."""
    latest = landed - lateness_of(replay.players_at(landed)[seat])
    tick = max((tick for tick in decision_ticks(replay, seat) if tick <= latest), default=None)
    return None if tick is None else next(decisions_of(replay, seat, own_brains, tick, tick + 1))


def _sends(decision: Decision[Any] | None, tick: int) -> list[Any]:
    return decision.commands if decision and decision.lands == tick else []


def _commands(game: AnyGame, old: Decision[Any], new: Decision[Any]) -> Pair:
    """Leaves out the commands that both gave. Where words are too coarse to tell, it adds the figures."""
    dropped = [command for command in old.commands if command not in new.commands]
    added = [command for command in new.commands if command not in old.commands]
    if not (dropped and added):
        dropped, added = old.commands, new.commands
    before, now = commands_in_words(game, old.view, dropped), commands_in_words(game, new.view, added)
    if before != now:
        return Pair("Command", before, now)
    one, other = next(
        (pair for pair in zip(dropped, added, strict=False) if pair[0] != pair[1]), (dropped, added)
    )
    return Pair("Command", *(f"{before} ({detail})" for detail in _first_unlike_field(one, other)))


def _first_unlike_field(one: Any, other: Any) -> tuple[str, str]:
    for name in getattr(one, "__struct_fields__", ()) if type(one) is type(other) else ():
        old, new = getattr(one, name), getattr(other, name)
        if old != new:
            texts = figures(old, new) if isinstance(old, float) and isinstance(new, float) else (old, new)
            return f"{name} {texts[0]}", f"{name} {texts[1]}"
    return repr(one), repr(other)


def differences(old: Why, new: Why) -> Iterator[Pair]:
    """What differs between two records of the same moment, the most telling first."""
    pairs = [*_rolls(old, new), Pair("State", old.state or "none", new.state or "none"), *_scores(old, new)]
    pairs += [Pair(name, old.facts[name], value) for name, value in new.facts.items() if name in old.facts]
    for key, creature in new.creatures.items():
        unlike = differences(old.creatures[key], creature) if key in old.creatures else ()
        pairs += [Pair(f"{creature.name}: {pair.about}", pair.before, pair.now) for pair in unlike]
    pairs.append(Pair("Reason", old.sentence, new.sentence))
    return (pair for pair in pairs if pair.before != pair.now)


def _rolls(old: Why, new: Why) -> Iterator[Pair]:
    for name in old.rolls | new.rolls:
        one, other = old.rolls.get(name), new.rolls.get(name)
        if not (one and other and one.passed == other.passed):
            yield Pair(name, *(roll_in_words(roll) if roll else "no roll" for roll in (one, other)))


def _scores(old: Why, new: Why) -> Iterator[Pair]:
    """If another option won: the term that swung most toward it, or away from the old winner."""
    if not (old.options and new.options):
        return
    was, is_now = old.options[0], new.options[0]
    if _counterpart(was, new.options) is is_now:
        return
    swings = []
    for one, other, sign in (
        (was, _counterpart(was, new.options), -1),
        (_counterpart(is_now, old.options), is_now, 1),
    ):
        if one is None or other is None:
            continue
        before, now = (option.terms | {NOISE: option.noise} for option in (one, other))
        for term in before | now:
            values = before.get(term, 0.0), now.get(term, 0.0)
            swings.append((sign * (values[1] - values[0]), f"“{other.label}”: {term}", values))
    if swings and (swing := max(swings))[0] > 0:
        yield Pair(swing[1], *figures(*swing[2]))
    yield Pair("Chosen", *(f"{option.label}, scoring {figure(option.score)}" for option in (was, is_now)))


def _counterpart(option: Option, others: list[Option]) -> Option | None:
    """The same option in another run: at the same place, or else the only one with its label."""
    alike = [other for other in others if other.label == option.label]
    return next((other for other in alike if other.at == option.at), alike[0] if len(alike) == 1 else None)
