"""Lesson 4: three difficulties from one brain, measured on a slalom of eggs."""

from common.course.work import Work, expect
from common.sim.config.param_book import read_book, shipped_book
from common.sim.dice import Dice
from common.sim.params import Values
from common.sim.player import DIFFICULTIES, Difficulty, Player
from turtle_race.lessons.beach import Beach, Item

SENSES: Values = {"reaction": 8, "reaction_jitter": 12, "sight": 180.0, "error": 0.05}
"""What a student may set, with the values for any that they leave out."""
RUNS, EGGS, SPACING = 5, 20, 110
QUICKEST = 8


def _senses(work: Work, difficulty: Difficulty) -> Values:
    given = read_book(work.game, work.path).get("racer", {}).get(difficulty, {})
    return {name: given.get(name, value) for name, value in SENSES.items()}


def _slalom(work: Work, difficulty: Difficulty, least: int, most: int) -> str:
    """A hundred eggs, in the same places for everyone."""
    values = shipped_book(work.game)["racer"]["hard"] | {"sprint_energy": 100.0, "aggressive_lead": 200}
    racer, runs = Player("racer", difficulty, values | _senses(work, difficulty)), []
    for seed in range(RUNS):
        dice = Dice.stream(seed, "slalom")
        eggs: list[Item] = [("egg", dice.between(110, 290), SPACING * n) for n in range(2, EGGS + 2)]
        runs.append(beach := Beach(work, eggs, player=racer, seed=seed))
        beach.run(int(SPACING * (EGGS + 2) / beach.state.options.speed))
    count = sum(beach.turtle.eggs for beach in runs)
    expected = f"{difficulty.capitalize()} to collect {least} to {most} of the {RUNS * EGGS} eggs"
    runs[0].expect(least <= count <= most, expected, f"it collected {count}", tick=1)
    return f"It collected {count}."


def easy(work: Work) -> str:
    """Easy collects 30 to 50 of the 100 eggs on the slalom."""
    return _slalom(work, "easy", 30, 50)


def medium(work: Work) -> str:
    """Medium collects 60 to 75."""
    return _slalom(work, "medium", 60, 75)


def hard(work: Work) -> str:
    """Hard collects 85 to 97: strong, but beatable."""
    return _slalom(work, "hard", 85, 97)


def one_mind(work: Work) -> None:
    """All three have one mind: the file sets nothing but reaction, reaction_jitter, sight and error."""
    book = read_book(work.game, work.path)
    for difficulty in DIFFICULTIES:
        expect(book.get("racer", {}).get(difficulty), f"values under [racer.{difficulty}]", "there are none")
    for brain, tables in book.items():
        for level, values in tables.items():
            others = [name for name in values if brain != "racer" or name not in SENSES]
            expect(not others, "only the racer's four senses", f"[{brain}.{level}] sets {', '.join(others)}")


def steady_ladder(work: Work) -> None:
    """No sense gets better on an easier level, and no level reacts in under 8 ticks."""
    easiest, middle, hardest = (_senses(work, difficulty) for difficulty in DIFFICULTIES)
    for name in SENSES:
        values = [float(level[name]) for level in (easiest, middle, hardest)]
        order = "rise" if name == "sight" else "fall"
        got = "it goes {:g}, {:g}, {:g}".format(*values)
        expect(values == sorted(values, reverse=order == "fall"), f"{name} to {order} from Easy to Hard", got)
    quickest = int(hardest["reaction"])
    expect(quickest >= QUICKEST, f"a reaction of {QUICKEST} ticks or more", f"Hard's is {quickest}")


CHECKS = (easy, medium, hard, one_mind, steady_ladder)
