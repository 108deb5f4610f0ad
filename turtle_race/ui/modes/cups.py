"""The three cups: their tracks and rivals, their points, and what a result leaves in the cabinet."""

from msgspec import Struct

from common.sim.player import DIFFICULTIES, HUMAN
from common.sim.replay import Replay
from turtle_race.ui.modes.cabinet import Cabinet, CupRun, RaceResult

POINTS = (10, 6, 3, 1)
"""For each place in a race."""
TROPHIES = ("gold", "silver", "bronze")
SEATS_IN_A_CUP = 4


class Cup(Struct, frozen=True):
    name: str
    tracks: tuple[int, ...]
    rivals: tuple[str, str, str]

    def entrants(self, people: int) -> list[str]:
        return [*[HUMAN] * people, *self.rivals][:SEATS_IN_A_CUP]

    def is_over(self, run: CupRun) -> bool:
        return len(run.results) >= len(self.tracks)


CUPS = (
    Cup("Shell Cup", (1, 2, 3), ("pearl", "bruno", "pip")),
    Cup("Starfish Cup", (4, 5, 6), ("trixie", "shadow", "pip")),
    Cup("Volcano Cup", (7, 8, 9, 10), ("zip", "bruno", "shadow")),
)


def points(run: CupRun, seat: int) -> int:
    return sum(POINTS[result.places[seat] - 1] for result in run.results)


def table(run: CupRun) -> list[int]:
    """The seats, best first. Level on points, the better place in the latest race goes first."""

    def rank(seat: int) -> tuple[int, int]:
        return -points(run, seat), run.results[-1].places[seat] if run.results else seat

    return sorted(range(SEATS_IN_A_CUP), key=rank)


def why_no_trophy(run: CupRun) -> str:
    """Empty if this run can earn one."""
    if run.people > 1:
        return "two people raced"
    return next((result.practice for result in run.results if result.practice), "")


def enter_race(cabinet: Cabinet, cup: Cup, race: int, replay: Replay) -> None:
    """The latest result of a race stands. The last race may earn a trophy, at the lowest difficulty used."""
    run = cabinet.runs.get(cup.name)
    if run is None or replay.outcome is None or len(run.results) < race:
        return
    scores, winner = replay.outcome.scores, replay.outcome.winner
    order = sorted(range(SEATS_IN_A_CUP), key=lambda seat: (seat != winner, -scores[seat]))
    first, second, third, fourth = (order.index(seat) + 1 for seat in range(SEATS_IN_A_CUP))
    everyone = [*replay.players, *(change.player for change in replay.changes)]
    used = [player.difficulty for player in everyone if player.has_difficulty]
    lowest = min(used, key=DIFFICULTIES.index, default=run.difficulty)
    run.results[race:] = [RaceResult((first, second, third, fourth), lowest, replay.practice)]
    place = table(run).index(0) + 1
    if cup.is_over(run) and place <= len(TROPHIES) and not why_no_trophy(run):
        difficulty = min((result.difficulty for result in run.results), key=DIFFICULTIES.index)
        shelf = cabinet.trophies.setdefault(cup.name, {})
        shelf[difficulty] = min(place, shelf.get(difficulty, place))
