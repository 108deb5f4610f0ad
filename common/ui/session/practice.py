"""Why a match is practice, and sets no record. A replay stores the reason, and the result shows it."""

REWOUND = "it was rewound"
STAND_IN = "a stand-in played"
CHANGED_VALUES = "AI values were changed"
CHANGED_RULES = "the rules were changed"
SAW_THROUGH_FOG = "the X-ray saw through the fog"

LOCKED_LEVEL = "the level is still locked"
COMMAND_LINE = "it was set up on the command line"
LESSON = "it is a lesson"
FROM_REPLAY = "it began as a replay"
OTHER_OPPONENT = "the level's own opponent did not play"
OWN_BRAIN = "a brain of your own played"

OUTSIDE_CAMPAIGN = (LOCKED_LEVEL, COMMAND_LINE, LESSON, FROM_REPLAY, OTHER_OPPONENT, OWN_BRAIN)
"""Winning such a match opens no level. The other kinds of practice, such as a rewind, still do."""
