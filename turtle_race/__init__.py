"""Turtle Race: weighted scoring, a state machine and steering."""

from common.sim.game import Game, Role, Rules, StandIn
from common.sim.params import MIN_GAP
from turtle_race import rules, stand_in, view
from turtle_race.rivals import RIVALS
from turtle_race.state import Command, RaceOptions, State, TurtleLimits
from turtle_race.tracks import TRACKS

TURTLE = Role(
    name="player",
    brains=("racer", "nearest"),
    default_brain=lambda options: "racer",
    limits=TurtleLimits,
    person=TurtleLimits(reaction=MIN_GAP, reaction_jitter=0, sight=280.0),  # as far as the window shows
    stand_in=StandIn(brain="racer", wobble=stand_in.wobble, blunder=stand_in.blunder),
    may_hurry=True,
)
GAME = Game(
    name="turtle_race",
    rules=Rules(
        state_type=State,
        command_type=Command,
        start=rules.start,
        limit=rules.limit,
        view=view.view,
        obey=rules.obey,
        step=rules.step,
        outcome=rules.outcome,
        stats=rules.stats,
        may_act=rules.may_act,
    ),
    options=RaceOptions,
    roles=(TURTLE,) * 4,
    personalities=RIVALS,
    usual_rivals=("pearl", "bruno", "zip"),
    scoring=2,  # 1 counted eggs
    seat_names=lambda setup: {setup.seats - 1: "Ghost"} if setup.map else {},
    levels=tuple(track.name for track in TRACKS),
    marks={"hit": "Hit", "lead": "Takes the lead", "finish": "Finish"},
    describe=rules.describe,
)
