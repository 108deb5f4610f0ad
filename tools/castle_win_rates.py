"""Draws castle_win_rates.png: the expert stand-in against each difficulty, on the sample levels."""

from pathlib import Path

from matplotlib.figure import Figure
from matplotlib.ticker import PercentFormatter

from common import api

LEVELS = (5, 10, 15, 20, 30, 40, 50)
MATCHES, FIRST_SEED = 20, 100_000
STYLES = {"easy": ("#1a8a4a", "^"), "medium": ("#1f6fd0", "o"), "hard": ("#d0452f", "s")}

figure = Figure(figsize=(8, 4.2), layout="constrained")
axes = figure.subplots()
for shift, (difficulty, (colour, marker)) in zip((-0.4, 0, 0.4), STYLES.items(), strict=True):
    tallies = [
        api.arena("castle_siege", "expert", difficulty, matches=MATCHES, seed=FIRST_SEED, level=level)
        for level in LEVELS
    ]
    print(difficulty, *(tally.wins[0] for tally in tallies), flush=True)
    places = [level + shift for level in LEVELS]
    axes.plot(places, [t.win_rate[0] for t in tallies], color=colour, marker=marker, label=difficulty.title())
    axes.vlines(places, *zip(*(t.interval[0] for t in tallies), strict=True), color=colour, alpha=0.35)
axes.set_title(f"Wins of the expert stand-in: {MATCHES} matches a point, with 95% intervals")
axes.set(xlabel="level", ylabel="win rate", xticks=LEVELS, ylim=(-0.03, 1.03))
axes.yaxis.set_major_formatter(PercentFormatter(1))
axes.grid(alpha=0.25)
axes.spines[["top", "right"]].set_visible(False)
axes.legend(frameon=False, loc="lower left")
figure.savefig(Path(__file__).parents[1] / "docs" / "images" / "castle_win_rates.png", dpi=120)
