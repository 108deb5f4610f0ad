"""Pong: the whole pattern of game AI at its smallest."""

from common.sim.game import Game, Role, Rules, StandIn
from common.sim.params import MIN_GAP
from pong import league, rules, stand_in, view, words
from pong.state import WIDTH, Aim, PongOptions, SeatLimits, State

RIVALS = tuple(match.brain for match in league.MATCHES)

PADDLE = Role(
    name="player",
    brains=("follower", "predictor", "random", *RIVALS),
    default_brain=lambda options: "follower",
    limits=SeatLimits,
    person=SeatLimits(reaction=MIN_GAP, reaction_jitter=0, spring=1.0, boost=1.0, sight=WIDTH),
    stand_in=StandIn(brain="predictor", wobble=stand_in.wobble, blunder=stand_in.blunder),
)

GAME = Game(
    name="pong",
    rules=Rules(
        state_type=State,
        command_type=Aim,
        start=rules.start,
        limit=rules.limit,
        view=view.view,
        obey=rules.obey,
        step=rules.step,
        outcome=rules.outcome,
        stats=rules.stats,
    ),
    options=PongOptions,
    roles=(PADDLE, PADDLE),
    brain_folders=dict.fromkeys(RIVALS, "ai.rivals"),
    levels=tuple(f"{match.name} {match.title}" for match in league.MATCHES),
    places=tuple(match.place for match in league.MATCHES),
    map_of=league.map_of,
    rules_of=league.rules_of,
    cast_of=league.cast_of,
    describe=league.describe,
    plain_match="Plain match",
    quick=True,
    marks={"point": "Point"},
    helpers=("pong.rules:fold",),
    command_words=words.command_words,
)
