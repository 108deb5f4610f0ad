"""Who did best in a tournament, how each fared against each, and which matches are worth watching."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import combinations

from msgspec import Struct

from common.lab.tournament.ratings import rate
from common.lab.tournament.schedule import Bout, Tournament


class Standing(Struct, frozen=True):
    rank: int
    name: str
    rating: float
    margin: float | None
    """None for an entry that forfeited every match. It is not rated, and stands last at 0 or less."""
    wins: int
    losses: int
    """Forfeits included."""
    draws: int
    forfeits: int
    error: str | None


class Standings:
    def __init__(self, tournament: Tournament) -> None:
        self.tournament = tournament
        everyone = range(len(tournament.entries))
        self._words: list[Counter[str]] = [Counter() for _ in everyone]
        self._errors = {index: entry.error for index, entry in enumerate(tournament.entries) if entry.error}
        self._errors |= tournament.withdrawn
        for bout in tournament.bouts:
            self._count(bout)
        self._points = [[0.0 for _ in everyone] for _ in everyone]
        for first, second, lead in self._comparisons():
            self._points[first][second] += (1 + lead) / 2
            self._points[second][first] += (1 - lead) / 2
        self._rate()
        self._order = sorted(everyone, key=lambda index: -self._ratings[index])
        self.rows = [self._standing(index) for index in self._order]

    def cross_table(self) -> list[list[tuple[float, float] | None]]:
        """In the order of `rows`: the points of each row against each column, for and against."""
        points = self._points
        return [
            [(points[a][b], points[b][a]) if points[a][b] + points[b][a] else None for b in self._order]
            for a in self._order
        ]

    def notable(self) -> dict[str, Bout]:
        """Each under the reason for watching it."""
        clean = [bout for bout in self.tournament.bouts if not bout.result.forfeits]
        if not clean:
            return {}
        decided = [bout for bout in clean if bout.result.winner is not None]
        chosen = {"Top of the table": max(clean, key=lambda b: (sum(self._ratings_in(b)), -_gap(b)))}
        if self.tournament.opponent:
            chosen["Highest score"] = max(clean, key=lambda bout: bout.result.scores[0])
        elif (upset := max(decided, key=self._surprise, default=None)) and self._surprise(upset) > 0:
            chosen["Biggest upset"] = upset
        for reason, key in (("Closest match", _gap), ("Longest match", lambda bout: -bout.result.ticks)):
            if others := [bout for bout in clean if not any(bout is taken for taken in chosen.values())]:
                chosen[reason] = min(others, key=key)
        return chosen

    def _rate(self) -> None:
        """An entry that forfeited every match stays out of the sums, so that it moves no one's rating."""
        rated = [index for index, words in enumerate(self._words) if words.total() > words["forfeit"]]
        fitted = rate([[self._points[first][second] for second in rated] for first in rated]) if rated else []
        bottom = min([0.0, *(rating - 1 for rating, _ in fitted)])
        self._ratings = [bottom] * len(self._words)
        self._margins: dict[int, float] = {}
        for index, (rating, margin) in zip(rated, fitted, strict=True):
            self._ratings[index], self._margins[index] = rating, margin

    def _count(self, bout: Bout) -> None:
        for side, index in enumerate(bout.entries):
            self._words[index][bout.result.word_for(side)] += 1
            if forfeit := bout.result.forfeits.get(side):
                rival = bout.fixture.entrants[1 - side].name
                self._errors.setdefault(
                    index, f"{forfeit.message}\n(seed {bout.result.seed}, against {rival})"
                )

    def _comparisons(self) -> Iterator[tuple[int, int, int]]:
        """Two entries, and 1, 0 or -1 as the first did better, as well or worse."""
        by_seed: defaultdict[int, list[Bout]] = defaultdict(list)
        for bout in self.tournament.bouts:
            if self.tournament.opponent:
                by_seed[bout.result.seed].append(bout)
            elif len(bout.result.forfeits) < 2:
                winner = bout.result.winner
                yield bout.entries[0], bout.entries[1], 0 if winner is None else 1 - 2 * winner
        for bouts in by_seed.values():
            merits = [(bout.entries[0], bout.result.merit(0)) for bout in bouts]
            for (first, ours), (second, theirs) in combinations(merits, 2):
                yield first, second, (ours > theirs) - (ours < theirs)

    def _standing(self, index: int) -> Standing:
        words, rating = self._words[index], self._ratings[index]
        return Standing(
            rank=1 + sum(other > rating for other in self._ratings),
            name=self.tournament.entries[index].entrant.name,
            rating=rating,
            margin=self._margins.get(index),
            wins=words["win"],
            losses=words["loss"] + words["forfeit"],
            draws=words["draw"],
            forfeits=words["forfeit"],
            error=self._errors.get(index),
        )

    def _ratings_in(self, bout: Bout) -> list[float]:
        return [self._ratings[index] for index in bout.entries]

    def _surprise(self, bout: Bout) -> float:
        first, second = self._ratings_in(bout)
        return first - second if bout.result.winner else second - first


def _gap(bout: Bout) -> float:
    first, second = bout.result.scores
    return abs(first - second)
