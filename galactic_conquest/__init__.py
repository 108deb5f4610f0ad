"""Galactic Conquest: strategy AI four ways, on one set of rules."""

from common.sim.game import Game, Role, Rules, StandIn
from galactic_conquest import campaign, rules, view
from galactic_conquest.ai import stand_in
from galactic_conquest.campaign.commanders import PERSONALITIES
from galactic_conquest.commands import Command, caption
from galactic_conquest.options import PERSON, ConquestOptions, EmpireLimits
from galactic_conquest.rules import results
from galactic_conquest.rules.objections import referee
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
    helpers=(
        "galactic_conquest.legal",
        "galactic_conquest.combat",
        "galactic_conquest.commands:caption",
        "galactic_conquest.ai.picking",
        "galactic_conquest.ai.terrain",
    ),
    rules=Rules(
        state_type=State,
        command_type=Command,
        start=rules.start,
        limit=rules.limit,
        view=view.view,
        obey=rules.obey,
        step=rules.step,
        outcome=rules.outcome,
        stats=results.stats,
        may_act=rules.may_act,
        referee=referee,
    ),
    options=ConquestOptions,
    roles=(EMPIRE,) * 4,
    personalities=PERSONALITIES,
    plain_match="Plain match",
    levels=campaign.names(),
    map_of=campaign.map_of,
    rules_of=campaign.rules_of,
    cast_of=campaign.cast_of,
    own_map=("mission", campaign.map_from),
    describe=campaign.describe,
    marks={"capture": "Capture", "knockout": "HQ taken", "abandon": "Lost to supply"},
    command_words=lambda seen, command: caption(seen.position.galaxy, command),
)
