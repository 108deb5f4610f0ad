"""Galactic Conquest: strategy AI four ways, on one set of rules."""

from common.sim.game import Game, Role, Rules, StandIn
from galactic_conquest import clock, results, stand_in, view
from galactic_conquest.commands import Command
from galactic_conquest.objections import referee
from galactic_conquest.options import PERSON, ConquestOptions, EmpireLimits
from galactic_conquest.state import State

EMPIRE = Role(
    name="empire",
    brains=("greedy", "skirmisher", "tactician", "strategist"),
    default_brain=lambda options: "greedy" if options.rules == "classic" else "strategist",
    limits=EmpireLimits,
    person=PERSON,
    stand_in=StandIn(brain="strategist", wobble=stand_in.wobble, blunder=stand_in.blunder, waits=True),
)

GAME = Game(
    name="galactic_conquest",
    rules=Rules(
        state_type=State,
        command_type=Command,
        start=clock.start,
        limit=clock.limit,
        view=view.view,
        obey=clock.obey,
        step=clock.step,
        outcome=results.outcome,
        stats=results.stats,
        may_act=clock.may_act,
        referee=referee,
    ),
    options=ConquestOptions,
    roles=(EMPIRE,) * 4,
    marks={"capture": "Capture", "knockout": "HQ taken"},
)
