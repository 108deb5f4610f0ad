"""Plays a class's entries: all against all or, where seats differ, all against one opponent."""

from collections import Counter
from collections.abc import Iterator, Sequence

from msgspec import Struct, structs

from common.lab.experiment import Experiment, check_size
from common.lab.fixtures import Entrant, Fixture, Forfeit, Result
from common.lab.tournament.entries import Contestant

STRIKES = 3
"""An entry that has hung or crashed this often is withdrawn, so that it cannot hold up the whole class."""


class Bout(Struct, frozen=True):
    """A match of the tournament."""

    entries: tuple[int, ...]
    """Two, or one that met the common opponent."""
    fixture: Fixture
    result: Result


class Tournament(Struct):
    entries: list[Contestant]
    opponent: str | None
    bouts: list[Bout] = []
    withdrawn: dict[int, str] = {}
    interrupted: bool = False


def run_tournament(
    experiment: Experiment,
    entries: Sequence[Contestant],
    matches: int,
    seat: int = 0,
    opponent: Entrant | None = None,
) -> Tournament:
    """Every pairing plays the same seeds. After Ctrl+C, gives the matches played so far."""
    count = len(entries)
    pairings = [(index,) for index in range(count)] if opponent else list(_round_robin(count))
    check_size(matches * len(pairings))
    rival = [opponent] if opponent else []
    series = [
        experiment.fixtures([*(entries[index].entrant for index in pairing), *rival], matches, seat)
        for pairing in pairings
    ]
    plan = [planned for leg in zip(*series, strict=True) for planned in zip(pairings, leg, strict=True)]
    tournament = Tournament(list(entries), opponent.name if opponent else None)
    experiment.progress(0, len(plan))
    try:
        # Withdrawals happen only between stages, so that they do not depend on which worker finished first.
        while (done := len(tournament.bouts)) < len(plan):
            stage = max(count if opponent else count // 2, done // 2)
            _play_stage(experiment, tournament, plan[done : done + stage])
    except KeyboardInterrupt:
        tournament.interrupted = True
    tournament.bouts = list(_without_hollow_wins(tournament.bouts))
    return tournament


def _round_robin(count: int) -> Iterator[tuple[int, ...]]:
    """The circle method: round by round, in each of which everyone plays once.

    Each entry is named first in half of its pairings, so an odd number of matches favours no one.
    """
    circle = list(range(count + count % 2))
    for _ in range(len(circle) - 1):
        for place in range(len(circle) // 2):
            first, second = sorted((circle[place], circle[-1 - place]))
            if second < count:
                yield (first, second) if (first + second) % 2 else (second, first)
        circle.insert(1, circle.pop())


def _play_stage(
    experiment: Experiment, tournament: Tournament, stage: Sequence[tuple[tuple[int, ...], Fixture]]
) -> None:
    absent = {index: entry.error for index, entry in enumerate(tournament.entries) if entry.error}
    absent |= tournament.withdrawn
    fixtures = [
        structs.replace(
            fixture, forfeits={side: Forfeit(absent[i]) for side, i in enumerate(pairing) if i in absent}
        )
        for pairing, fixture in stage
    ]
    for (pairing, fixture), result in zip(stage, experiment.pool.map(fixtures), strict=True):
        tournament.bouts.append(Bout(pairing, fixture, result))
        experiment.progress(1, 0)
    strikes: Counter[int] = Counter()
    for bout in tournament.bouts:
        for side, index in enumerate(bout.entries):
            if (forfeit := bout.result.forfeits.get(side)) and forfeit.costly:
                strikes[index] += 1
                if strikes[index] == STRIKES:
                    notice = f"Withdrawn after it hung or crashed in {STRIKES} matches."
                    tournament.withdrawn[index] = f"{forfeit.message}\n{notice}"


def _without_hollow_wins(bouts: Sequence[Bout]) -> Iterator[Bout]:
    """An entry that never gets through a match does not win one just because its opponent broke first."""
    sound = {index for bout in bouts if not bout.result.forfeits for index in bout.entries}
    faults = {
        index: bout.result.forfeits[side]
        for bout in bouts
        for side, index in enumerate(bout.entries)
        if side in bout.result.forfeits and index not in sound
    }
    for bout in bouts:
        if own := {side: faults[index] for side, index in enumerate(bout.entries) if index in faults}:
            forfeits = own | bout.result.forfeits
            winner = None if bout.result.winner in forfeits else bout.result.winner
            yield structs.replace(bout, result=structs.replace(bout.result, winner=winner, forfeits=forfeits))
        else:
            yield bout
