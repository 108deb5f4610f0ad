"""Castle Siege: a tower defence, against a warlord who looks for the weak point."""

from castle_siege import rules, view
from castle_siege.ai import stand_in
from castle_siege.commands import Command
from castle_siege.levels import LEVELS, map_of
from castle_siege.options import SiegeOptions
from castle_siege.rules.objections import referee
from castle_siege.state import AttackerLimits, State
from castle_siege.state.events import MARKS
from common.sim.game import Game, Role, Rules, StandIn
from common.sim.params import MIN_GAP, Limits

DEFENCE = Role(
    name="defender",
    brains=("keeper",),
    default_brain=lambda options: "keeper",
    limits=Limits,
    person=Limits(reaction=MIN_GAP, reaction_jitter=0),
    stand_in=StandIn(brain="keeper", wobble=stand_in.wobble, blunder=stand_in.blunder, waits=True),
)
ATTACK = Role(
    name="attacker", brains=("warlord",), default_brain=lambda options: "warlord", limits=AttackerLimits
)

GAME = Game(
    name="castle_siege",
    helpers=("castle_siege.field", "castle_siege.shop", "castle_siege.ai.maps"),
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
        referee=referee,
    ),
    options=SiegeOptions,
    roles=(DEFENCE, ATTACK),
    levels=tuple(level.name for level in LEVELS),
    map_of=map_of,
    marks=MARKS,
    describe=rules.describe,
)
