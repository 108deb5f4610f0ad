"""What the records page lists: a row for each level, cup or challenge."""

from functools import partial

from common.course.challenges.shelf import all_covers
from common.files.saves import MOST_STARS, Record
from common.sim.cards import card_of
from common.sim.game import PLAIN, AnyGame
from common.sim.games import GAME_NAMES
from common.sim.player import DIFFICULTIES
from common.ui.app import App
from common.ui.scene import RecordRow, look_of


def game_rows(app: App, game: AnyGame) -> list[RecordRow]:
    progress, look, rows = app.progress.value.of(game.name), look_of(game), []
    for level in game.level_numbers:
        records = [progress.records.get(level, {}).get(difficulty, Record()) for difficulty in DIFFICULTIES]
        is_open = progress.is_open(level) or not look.levels_unlock
        rows.append(
            RecordRow(
                name=game.level_name(level),
                number=None if level == PLAIN else level,
                stars=progress.stars(level),
                won=level in progress.cleared,
                cells=[(_words(game, record), record.wins > 0) for record in records],
                play=partial(app.go.level, game, level) if is_open else None,
            )
        )
    return [*rows, *look.further_records(app)]


def _words(game: AnyGame, record: Record) -> str:
    if not record.played:
        return "–"
    words = f"Won {record.wins} of {record.played}"
    if record.scoring == game.scoring and record.best_score > 0:
        return f"{words} · {look_of(game).best_score.format(record.best_score)}"
    return words


def challenge_rows(app: App) -> list[RecordRow]:
    return [
        RecordRow(
            name=cover.title,
            number=cover.number,
            stars=cover.stars(app.progress.value),
            won=cover.stars(app.progress.value) > 0,
            cells=[(card_of(cover.game).title if cover.game in GAME_NAMES else "", False)],
            play=partial(app.go.challenge, cover.number),
        )
        for cover in all_covers()
    ]


def challenges_won(rows: list[RecordRow]) -> str:
    return f"{sum(row.won for row in rows)} of {len(rows)} challenges · {sum(row.stars for row in rows)} ★"


def next_challenge(rows: list[RecordRow]) -> str:
    if unsolved := [row for row in rows if not row.won]:
        return f"Next: challenge {unsolved[0].number}"
    if short := [row for row in rows if row.stars < MOST_STARS]:
        return f"Next: {MOST_STARS} ★ on challenge {short[0].number}"
    return "Every star is yours"
