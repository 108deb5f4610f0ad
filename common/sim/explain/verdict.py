"""What decided a choice among scored options: a term, the noise, or a tie."""

from collections.abc import Sequence
from math import isclose
from typing import Protocol

from msgspec import Struct

NOISE = "noise"
TIE = "tie"


class Scored(Protocol):
    """What a verdict needs of a `common.sim.why.Option`."""

    @property
    def label(self) -> str: ...
    @property
    def score(self) -> float: ...
    @property
    def merit(self) -> float: ...
    @property
    def terms(self) -> dict[str, float]: ...


class Verdict(Struct, frozen=True):
    decided_by: str
    """A term's name, `NOISE` or `TIE`. Empty if there was nothing to beat, or no terms to tell why."""
    rival: int | None
    """The place in the list, from 0, of the option that the winner had to beat."""
    because: str


def verdict_on(options: Sequence[Scored]) -> Verdict:
    """`options` come best first."""
    if len(options) < 2:
        return Verdict("", None, "it is the only option" if options else "there is no option")
    winner, runner_up = options[0], options[1]
    if _same(winner.score, runner_up.score):
        return Verdict(TIE, 1, f"it ties with {_name(runner_up, winner)}, and a tie goes to the first listed")

    # Noise decided if, without it, another option would have done at least as well.
    place = max(range(1, len(options)), key=lambda place: options[place].merit)
    rival = options[place]
    if _same(rival.merit, winner.merit):
        return Verdict(NOISE, place, f"noise decided, since before noise it tied with {_name(rival, winner)}")
    if rival.merit > winner.merit:
        mine, theirs = figures(winner.merit, rival.merit)
        because = f"noise decided, since before noise {_name(rival, winner)} led by {theirs} to {mine}"
        return Verdict(NOISE, place, because)
    return _won_on_a_term(winner, runner_up)


def _won_on_a_term(winner: Scored, runner_up: Scored) -> Verdict:
    """The term that decided is the one on which the winner gained most over the runner-up."""
    names = list(winner.terms | runner_up.terms)
    if not names:
        mine, theirs = figures(winner.score, runner_up.score)
        return Verdict("", 1, f"it scores {mine}, against {theirs} for {_name(runner_up, winner)}")
    term = max(names, key=lambda name: winner.terms.get(name, 0.0) - runner_up.terms.get(name, 0.0))
    mine, theirs = figures(winner.terms.get(term, 0.0), runner_up.terms.get(term, 0.0))
    return Verdict(term, 1, f"it beats {_name(runner_up, winner)} on {term} ({mine} against {theirs})")


def figure(value: float, decimals: int | None = None) -> str:
    """A score as the X-ray writes it: whole from 10 up, and with a real minus sign."""
    if decimals is None:
        decimals = 0 if abs(value) >= 10 else 1 if abs(value) >= 1 else 2
    text = f"{value:z.{decimals}f}" if abs(value) < 1e15 else f"{value:.0e}"
    return (text.rstrip("0").rstrip(".") if "." in text else text).replace("-", "−")


def figures(one: float, other: float) -> tuple[str, str]:
    """Two numbers, with as many decimals as it takes to tell them apart."""
    for decimals in (None, *range(1, 10)):
        if figure(one, decimals) != figure(other, decimals):
            return figure(one, decimals), figure(other, decimals)
    return (figure(one), figure(other)) if one == other else (repr(one), repr(other))


def _same(one: float, other: float) -> bool:
    return isclose(one, other, rel_tol=1e-12, abs_tol=1e-9)


def _name(option: Scored, winner: Scored) -> str:
    return f"another “{option.label}”" if option.label == winner.label else f"“{option.label}”"
