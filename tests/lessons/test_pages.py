"""The pages are whole, their commands run, and what they state is true of the product."""

import json
import re
import shlex
from pathlib import Path

import pytest

from castle_siege import marching
from castle_siege.enemy_types import ENEMY_TYPES
from castle_siege.field import CENTRE_Y, ENTRIES, WALL_X
from common.course.excerpts import ASKS_FOR_CODE, excerpt, with_excerpts
from common.course.lessons import FOLDER
from common.sim.config.param_book import shipped_book
from common.sim.games import find_game
from common.ui.app import App
from galactic_conquest.combat import boosted, chance
from tests.lessons.attempts import LESSONS, starter, write
from tests.support import advance, new_match, player
from tools.lesson_figures import COMMAND, FIGURE, measure

every_lesson = pytest.mark.parametrize("lesson", LESSONS, ids=lambda lesson: f"lesson{lesson.number}")


def table(number, heading):
    """The rows of the table whose first cell is `heading`, by their own first cells."""
    lines = re.search(rf"^\| {heading} \|.*\n.*\n((?:\|.*\n)+)", LESSONS[number - 1].text, re.MULTILINE)[1]
    rows = [[cell.strip(" `") for cell in line.strip("|").split("|")] for line in lines.splitlines()]
    return {name: cells for name, *cells in rows}


def test_there_are_sixteen_in_order():
    assert [lesson.number for lesson in LESSONS] == list(range(1, 17))


@every_lesson
def test_a_page_has_every_part(lesson):
    text = lesson.text
    assert re.findall(r"^## (.*)", text, re.MULTILINE) == [
        "Predict, then try",
        "Question",
        "Task",
        "In the source",
    ]
    assert re.findall(r"<summary>(.*)</summary>", text) == ["What happens", "The answer", "A hint"]
    assert re.findall(r"!\[.+\]\((.*)\)", text) == [lesson.picture.name]
    assert 15 <= lesson.data.minutes <= 30 and lesson.picture.stat().st_size < 150_000
    for link, remark in re.findall(r"^- \[.*\]\((.*)\): (.*)", text, re.MULTILINE):
        source = (FOLDER / link).read_text("utf-8")
        assert all(name in source for name in re.findall(r"`(\w+)`", remark)), link


@pytest.mark.parametrize(
    ("command", "stated"),
    [
        pair
        for lesson in LESSONS
        for pair in zip(COMMAND.findall(lesson.text), FIGURE.findall(lesson.text), strict=True)
    ],
)
def test_a_win_count_is_what_its_command_gives(command, stated):
    assert measure(command) == stated, "run tools/lesson_figures.py, then read the words round the figure"


@every_lesson
def test_the_layers_that_a_scene_hides_exist(lesson):
    root = FOLDER.parent.parent
    files = [
        *(root / lesson.data.game).rglob("*.py"),
        *root.glob("common/ai/*.py"),
        root / "common/ui/inspect/marks.py",
    ]
    source = "".join(file.read_text("utf-8") for file in files)
    assert [layer for layer in lesson.data.scene.hide if f'"{layer}"' not in source] == []


@every_lesson
def test_every_command_runs(glassbox, tmp_path, monkeypatch, lesson):
    """Those in the starter's heading too. The arena plays one match, and the window draws one frame."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(App, "run", lambda app: (app.frame(0), app.close()))
    write(Path(lesson.starter.name), starter(lesson))
    write(Path("entries", lesson.starter.name), starter(lesson))
    for command in re.findall(r"(?:^|:  +)glassbox ([^(\n]*)", lesson.text + starter(lesson), re.MULTILINE):
        name, *arguments = shlex.split(command)
        if name in ("arena", "tournament"):
            arguments += ["-n", 1, "--jobs", 1, *["--rule", "rounds=2"] * ("galactic" in arguments)]
        if name != "check":
            assert glassbox(name, *arguments)[::2] == (0, ""), command


@pytest.mark.parametrize(
    ("number", "game", "brain"), [(4, "turtle_race", "racer"), (9, "galactic", "greedy")]
)
def test_the_tables_of_difficulty_are_all_that_differs(number, game, brain):
    easy, medium, hard = shipped_book(find_game(game))[brain].values()
    differing = {name: [easy[name], medium[name], hard[name]] for name in easy if easy[name] != hard[name]}
    if brain == "greedy":  # in turns, its timer changes nothing but the pace
        del differing["reaction"], differing["reaction_jitter"]
    assert {
        name: list(map(float, cells[:3])) for name, cells in table(number, "Parameter").items()
    } == differing


def test_lesson_2s_terms_and_lesson_3s_thresholds():
    racer = shipped_book(find_game("turtle_race"))["racer"]["hard"]
    stated = {"nearness": 100, "across_cost": 0.8, "ahead_cost": 0.3, "egg_value": 50, "berry_value": 20}
    stated |= {"gull_radius": 60, "road_bonus": 30, "mud_penalty": 20, "low_energy": 40}
    stated |= {"defensive_lives": 1, "defensive_band": 30, "aggressive_lead": 10}
    assert {name: racer[name] for name in stated} == stated


def test_lesson_5s_enemies_and_spring():
    for name, cells in table(5, "Type").items():
        kind = ENEMY_TYPES[name]
        assert list(map(float, cells)) == [kind.hp, kind.speed, kind.damage, kind.gold]
    assert (marching.DRIFT_SPRING, marching.TOP_DRIFT, CENTRE_Y - ENTRIES[0]) == (0.008, 0.5, 210)
    for speed, least, most in ((1.3, 0, 2), (5.2, 100, 210)):
        rules = {"enemies.goblin.speed": speed, "first_rest": 1}
        match = new_match("castle_siege", "human", "easy", level=3, rules=rules)
        match.state.hero, goblin = None, None
        while goblin is None:
            match.step()
            goblin = next((enemy for enemy in match.state.enemies.values() if enemy.kind == "goblin"), None)
        goblin.y = ENTRIES[0]
        while goblin.x > WALL_X + goblin.radius:
            match.step()
        assert least < CENTRE_Y - goblin.y < most


def test_lesson_6s_totals(glassbox):
    for level, cells in table(6, "Level").items():
        wave = json.loads(glassbox("info", "castle_siege", "--level", level, "--json")[1])["waves"][0]
        count, health = wave["counts"]["goblin"], 38 * wave["hp"]
        assert [float(cell.replace(",", "")) for cell in cells] == pytest.approx(
            [count, health, count * health]
        )


def test_lesson_8s_odds():
    assert list(map(int, table(8, "Lead before the dice")["Wins in 6"])) == [
        6 * chance(n) for n in range(-2, 3)
    ]
    assert (chance(boosted(1, 1.4) - 3), chance(boosted(4, 1.4) - 3)) == (1 / 6, 1)


def test_lesson_10s_searches():
    scene = LESSONS[9].data.scene
    match = new_match("castle_siege", *scene.players, seed=scene.seed, level=scene.level, rules=scene.rules)
    advance(match, scene.start)
    seat, facts = match.seats[1], {}
    seat.watched = True
    for method in ("dijkstra", "astar"):
        match.change(1, player(match, 1, f"{scene.players[1]},pathfinder={method}"))
        seat.decide(match.tick, match.rules.view(match.state, 1))
        facts[method] = float(seat.why.facts["Path cost"]), int(seat.why.facts["Cells searched"])
    assert facts["astar"][0] == facts["dijkstra"][0] and facts["astar"][1] < facts["dijkstra"][1]
    for method, bends in (("astar", True), ("bfs", False)):
        paths = set()
        for fear in (0, 30):
            match.change(1, player(match, 1, f"{scene.players[1]},pathfinder={method},fear={fear}"))
            seat.decide(match.tick, match.rules.view(match.state, 1))
            paths |= {mark.points for mark in seat.why.marks if mark.layer == "Path"}
        assert (len(paths) > 1) == bends


def test_lesson_11s_tiers():
    skirmisher = shipped_book(find_game("galactic"))["skirmisher"]["hard"]
    tiers = [float(cells[0]) for cells in table(11, "Option").values()]
    assert tiers == [skirmisher["attack"], skirmisher["approach"], skirmisher["move"]]


def test_lesson_13s_explosion_and_pruning():
    scene = LESSONS[12].data.scene
    match = new_match("galactic", *scene.players, seed=scene.seed, rules=scene.rules)
    advance(match, scene.start)
    match.state.position = match.state.position.with_empire(0, orders=1)
    seat = match.seats[0]
    seat.watched = True

    def think(values):
        match.change(0, player(match, 0, f"{scene.players[0]},{values}"))
        seat.decide(match.tick, match.rules.view(match.state, 0))
        seat.finish_thought()
        return int(seat.why.facts["Nodes searched"]), seat.why.options[0].score

    one, two, three = (think(f"depth={depth}") for depth in (1, 2, 3))
    unpruned = think("depth=3,alpha_beta=false")
    assert one[0] < two[0] < three[0] < unpruned[0] and one[0] < 100 < 200 < three[0]
    assert unpruned[1] == pytest.approx(three[1])


@every_lesson
def test_a_page_quotes_real_code_before_and_after(lesson):
    quoted = ASKS_FOR_CODE.findall(lesson.text)
    assert len(quoted) >= 2
    for file, name in quoted:
        code = excerpt(FOLDER / file, name)
        assert name in code and code in lesson.page, f"{file} has no {name}"


def test_a_page_opens_though_the_quoted_source_is_broken(tmp_path):
    text = 'See [this](brain.py "decide").\n'
    write(tmp_path / "brain.py", "def decide():\n    return 1\n\n\nLATER = 2\n")
    assert with_excerpts(text, tmp_path) == text + "\n```python\ndef decide():\n    return 1\n```\n"
    write(tmp_path / "brain.py", "def decide(:")
    assert with_excerpts(text, tmp_path) == text
