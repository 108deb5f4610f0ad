"""Ignores eggs, berries and hazards. It lives on the good items that a turtle far behind is given."""

from turtle_race.state import Head, Use


def decide(view):
    left, right = view.lane(view.y - 70)
    crates = [crate.x for crate in view.crates if view.can_reach(crate)]
    return [Head(min(crates, key=lambda x: abs(x - view.x), default=(left + right) / 2)), Use()]
