"""Measures how much of each challenge is luck: python -m tools.challenges [N...] [--draws D] [--seeds S]

For each it prints whether the given values solve it, the stars of its stored answer, how many of S further
seeds that answer solves, and how many of D draws of random values solve the scene.
"""

import tomllib
from argparse import ArgumentParser
from pathlib import Path

from common.course.challenges.attempt import Attempt, Run
from common.course.challenges.challenge import Challenge
from common.course.challenges.reading import read_challenge
from common.course.challenges.shelf import all_covers
from common.sim.dice import Dice
from common.sim.params import Field, Value, Values

ANSWERS = tomllib.loads((Path(__file__).parents[1] / "tests/challenges/answers.toml").read_text("utf-8"))
FIRST_FURTHER_SEED = 100_000


def random_value(field: Field, dice: Dice) -> Value:
    """Evenly over all that its slider allows."""
    low, high = field.param.low, field.param.high
    if field.kind is bool:
        return dice.chance(0.5)
    if field.choices:
        return dice.choice(field.choices)
    return int(low) + dice.below(int(high - low) + 1) if field.kind is int else dice.between(low, high)


def solves(challenge: Challenge, values: Values, seed: int | None = None) -> bool:
    return Run(challenge, values, challenge.setup.seed if seed is None else seed).play().solved


def solved_by_luck(challenge: Challenge, draws: int) -> int:
    dice = Dice.stream(0, "luck", challenge.title)
    return sum(
        solves(challenge, {name: random_value(field, dice) for name, field in challenge.unlocked.items()})
        for _ in range(draws)
    )


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("numbers", nargs="*", type=int, metavar="N")
    parser.add_argument("--draws", type=int, default=200)
    parser.add_argument("--seeds", type=int, default=20)
    args = parser.parse_args()
    print("| Challenge | As given | Answer's stars | Further seeds | Random values |\n|---|---|---|---|---|")
    for cover in all_covers():
        if args.numbers and cover.number not in args.numbers:
            continue
        challenge, answer = read_challenge(cover.path), ANSWERS.get(cover.key, {})
        seeds = range(FIRST_FURTHER_SEED, FIRST_FURTHER_SEED + args.seeds)
        cells = (
            f"{cover.number} {cover.title}",
            "solved" if solves(challenge, {}) else "fails",
            Attempt(challenge, answer).finish().stars,
            f"{sum(solves(challenge, answer, seed) for seed in seeds)} of {args.seeds}",
            f"{solved_by_luck(challenge, args.draws)} of {args.draws}",
        )
        print("|", " | ".join(map(str, cells)), "|", flush=True)


if __name__ == "__main__":
    main()
