"""What a run of matches between the same entrants adds up to."""

from collections import Counter
from hashlib import sha256
from statistics import fmean
from typing import Any

from msgspec import Struct

from common.lab.fixtures import Result
from common.lab.statistics import Verdict, interval, verdict


class Tally(Struct):
    """Each list follows the order of `players`."""

    players: list[str]
    results: list[Result] = []
    seconds: float = 0.0
    interrupted: bool = False

    def __repr__(self) -> str:
        return f"<{self.matches} matches: {self.summary}>"

    @property
    def matches(self) -> int:
        return len(self.results)

    @property
    def wins(self) -> list[int]:
        counts = Counter(result.winner for result in self.results)
        return [counts[index] for index in self._everyone]

    @property
    def draws(self) -> int:
        return sum(result.winner is None for result in self.results)

    @property
    def win_rate(self) -> list[float]:
        return [wins / max(self.matches, 1) for wins in self.wins]

    @property
    def interval(self) -> list[tuple[float, float]]:
        return [interval(wins, self.matches) for wins in self.wins]

    @property
    def forfeits(self) -> list[int]:
        return [sum(index in result.forfeits for result in self.results) for index in self._everyone]

    @property
    def errors(self) -> list[str | None]:
        """Why each player first forfeited, and on which seed."""
        return [
            next((f"{r.forfeits[i].message}\n(seed {r.seed})" for r in self.results if i in r.forfeits), None)
            for i in self._everyone
        ]

    @property
    def refusals(self) -> list[Counter[str]]:
        """How often each user's brain had a command refused, by the reason."""
        counts: list[Counter[str]] = [Counter() for _ in self._everyone]
        for result in self.results:
            for index, reasons in result.refusals.items():
                counts[index].update(reasons)
        return counts

    @property
    def out_of_time(self) -> int:
        """The draws that were still undecided at the limit of six hours."""
        return sum(result.out_of_time for result in self.results)

    @property
    def stats(self) -> list[dict[str, float]]:
        """The game's own figures, as means over the matches that no one forfeited."""
        means = []
        for index in self._everyone:
            tables = [result.stats[index] for result in self.results if not result.forfeits]
            names = dict.fromkeys(name for table in tables for name in table)
            means.append({name: fmean(table.get(name, 0.0) for table in tables) for name in names})
        return means

    @property
    def digest(self) -> str:
        return sha256("".join(result.digest for result in self.results).encode()).hexdigest()

    @property
    def rival(self) -> int:
        """The first player's strongest opponent."""
        return max(self._everyone[1:], key=self.wins.__getitem__)

    @property
    def verdict(self) -> Verdict:
        """On the first player, against that rival."""
        leads: Counter[int] = Counter()
        rival = self.rival
        for result in self.results:
            leads[result.seed] += (result.winner == 0) - (result.winner == rival)
        return verdict(leads.values())

    @property
    def summary(self) -> str:
        first, rival = self.players[0], self.players[self.rival]
        wins = self.wins
        score = f"{wins[0]} win{'s' * (wins[0] != 1)} to {wins[self.rival]}"
        if self.verdict == "too close to call":
            return f"{first} against {rival} is too close to call: luck alone could give {score}."
        return f"{first} is {self.verdict} than {rival}: {score}."

    def as_dict(self) -> dict[str, Any]:
        """The document of `glassbox arena --json`."""
        return {
            "players": self.players,
            "matches": self.matches,
            "wins": self.wins,
            "draws": self.draws,
            "win_rate": self.win_rate,
            "interval": self.interval,
            "forfeits": self.forfeits,
            "errors": self.errors,
            "refused": [reasons.total() for reasons in self.refusals],
            "commonest_refusal": [max(each, key=each.__getitem__, default=None) for each in self.refusals],
            "out_of_time": self.out_of_time,
            "verdict": self.verdict,
            "ticks": sum(result.ticks for result in self.results),
            "decisions": [sum(result.decisions[i] for result in self.results) for i in self._everyone],
            "seconds": self.seconds,
            "digest": self.digest,
            "stats": self.stats,
            "interrupted": self.interrupted,
        }

    def rows(self) -> list[dict[str, Any]]:
        """One for each player in each match: the table of `--csv`, and what a data frame wants."""
        return [
            {
                "match": number,
                "seed": result.seed,
                "player": name,
                "seat": result.seats[index],
                "result": result.word_for(index),
                "score": result.scores[index],
                "ticks": result.ticks,
                "decisions": result.decisions[index],
            }
            | {f"stat_{stat}": value for stat, value in result.stats[index].items()}
            for number, result in enumerate(self.results, 1)
            for index, name in enumerate(self.players)
        ]

    @property
    def _everyone(self) -> range:
        return range(len(self.players))
