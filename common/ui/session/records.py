"""What a match leaves in the user's progress."""

from typing import TYPE_CHECKING

from common.files.saves import Progress, Record
from common.sim.game import PLAIN
from common.sim.player import DIFFICULTIES
from common.ui.session.practice import OUTSIDE_CAMPAIGN

if TYPE_CHECKING:
    from common.sim.replay import Replay


def enter_result(progress: Progress, replay: "Replay", scoring: int) -> None:
    """Counts a finished match of one person against the AI, at the lowest difficulty that it used."""
    mine, outcome, level = progress.of(replay.game), replay.outcome, replay.setup.level
    people = [seat for seat, player in enumerate(replay.players) if player.is_human]
    if outcome is None or not people:
        return
    mine.finished += 1
    beat_the_level = outcome.winner in people and level != PLAIN and len(people) < len(replay.players)
    if beat_the_level and level not in mine.cleared and replay.practice not in OUTSIDE_CAMPAIGN:
        mine.cleared.append(level)
    # Of several switches on one tick, only the last ever played.
    played = {(0, seat): player for seat, player in enumerate(replay.players)}
    played |= {(change.tick, change.seat): change.player for change in replay.changes}
    used = [player.difficulty for player in played.values() if player.has_difficulty]
    if replay.practice or len(people) > 1 or not used:
        return
    record = mine.records.setdefault(level, {}).setdefault(min(used, key=DIFFICULTIES.index), Record())
    if record.scoring != scoring:
        record.scoring, record.earlier_best, record.best_score = scoring, record.best_score, 0
    record.played += 1
    record.wins += outcome.winner == people[0]
    record.stars = max(record.stars, outcome.stars[people[0]] if outcome.stars else 0)
    record.best_score = max(record.best_score, outcome.scores[people[0]])
