"""Pictures of a sweep: a curve for one parameter, a heat map for two."""

import io
import warnings
from pathlib import Path

import numpy as np
from matplotlib import rc_context
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import PercentFormatter

from common.errors import printable
from common.files.output import save
from common.lab.sweep import Sweep
from common.sim.params import show

BLUE, GREY = "#1f6fd0", "#666c85"
MAX_LABELS = 12


def save_plot(path: Path, sweep: Sweep) -> None:
    picture = io.BytesIO()
    # A $ in a player's name is no formula, and a letter that the font lacks is no reason to complain.
    with rc_context({"text.parse_math": False}), warnings.catch_warnings(action="ignore"):
        draw(sweep).savefig(picture, format=path.suffix[1:].lower(), dpi=150)
    save(path, picture.getvalue())


def draw(sweep: Sweep) -> Figure:
    figure = Figure(figsize=(8, 5), layout="constrained")
    axes = figure.subplots()
    (_curve if len(sweep.axes) == 1 else _heat_map)(axes, sweep)
    pairing = f"{printable(sweep.player, 36)} against {printable(sweep.opponent, 36)}"
    axes.set_title(f"{pairing}\n{sweep.points[0].matches} matches at each point, on the same seeds")
    axes.set_xlabel(sweep.axes[0].name)
    return figure


def _curve(axes: Axes, sweep: Sweep) -> None:
    values = [point.values[sweep.axes[0].name] for point in sweep.points]
    rates = np.array([point.win_rate for point in sweep.points])
    low, high = np.array([point.interval for point in sweep.points]).T
    if isinstance(values[0], bool | str):
        errors = [rates - low, high - rates]
        axes.errorbar(
            list(map(show, values)), rates, errors, fmt="o", color=BLUE, capsize=6, label="95% interval"
        )
        axes.margins(x=0.2)
    else:
        axes.fill_between(
            np.array(values), low, high, color=BLUE, alpha=0.2, linewidth=0, label="95% interval"
        )
        axes.plot(np.array(values), rates, "o-", color=BLUE, label="win rate")
    axes.axhline(0.5, color=GREY, linestyle="--", linewidth=1)
    axes.set(ylim=(-0.02, 1.02), ylabel="win rate")
    axes.yaxis.set_major_formatter(PercentFormatter(1))
    axes.grid(alpha=0.25)
    axes.spines[["top", "right"]].set_visible(False)
    axes.legend(frameon=False)


def _heat_map(axes: Axes, sweep: Sweep) -> None:
    across, up = sweep.axes
    rates = np.full(len(across.values) * len(up.values), np.nan)  # an interrupted sweep leaves blanks
    rates[: len(sweep.points)] = [point.win_rate for point in sweep.points]
    grid = rates.reshape(len(across.values), -1).T
    image = axes.imshow(grid, origin="lower", aspect="auto", cmap="RdBu", vmin=0, vmax=1)
    axes.figure.colorbar(image, label="win rate", format=PercentFormatter(1))
    for ticks, axis in ((axes.xaxis, across), (axes.yaxis, up)):
        places = range(0, len(axis.values), 1 + (len(axis.values) - 1) // MAX_LABELS)
        ticks.set_ticks(places, [show(axis.values[place]) for place in places])
    axes.set_ylabel(up.name)
    if max(grid.shape) <= MAX_LABELS:
        for row, column in np.argwhere(~np.isnan(grid)):
            rate = grid[row, column]
            colour = "white" if abs(rate - 0.5) > 0.3 else "black"
            axes.text(column, row, f"{rate:.0%}", ha="center", va="center", color=colour)
