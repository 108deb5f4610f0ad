"""What each specialist and named boss can be ordered to do, and what the player is told of it."""

from msgspec import Struct

from castle_siege.commands import Deed


class Talent(Struct, frozen=True):
    deeds: tuple[Deed, ...]
    does: str
    idea: str
    """The AI technique behind it."""
    counter: str


TALENTS = {
    "flock": Talent(
        ("flock",),
        "flies over everything",
        "Flocking",
        "Only archers, storm towers, harpoons and the hero reach it.",
    ),
    "split": Talent(
        (),
        "splits in two when killed, and the halves try to join again",
        "Nearest neighbours",
        "A cannon's splash catches both halves.",
    ),
    "merge": Talent(("merge",), "looks for another half to join", "Nearest neighbours", "Kill it first."),
    "heal": Talent(
        ("heal", "follow"),
        "heals the wounded, and keeps behind the front",
        "Utility",
        "Send the hero round to it, or use a marksman.",
    ),
    "shelter": Talent(
        ("shelter",),
        "shelters those who walk behind it",
        "Formation",
        "Blasts go round the shield, and ballistas break it.",
    ),
    "sabotage": Talent(
        ("sabotage",),
        "jams the tower that matters most",
        "Target selection",
        "Rely on no one tower, or outrange it.",
    ),
    "bombard": Talent(
        ("bombard",),
        "stops where fire is least, and bombards the wall",
        "The influence map",
        "Leave no gap in your fire near the castle, or send the hero.",
    ),
    "dig": Talent(
        ("dig",),
        "goes under ground where fire is thickest",
        "Cost along a path",
        "Spread your towers. A barricade or a shockwave brings it up.",
    ),
    "drum": Talent(
        ("drum",),
        "joins the biggest crowd, and hurries it along",
        "Clustering",
        "Frost undoes the haste, and thunder silences the drum.",
    ),
}


class NamedBoss(Struct, frozen=True):
    name: str
    deeds: tuple[Deed, ...]
    does: str
    summons: str = "goblin"


BOSSES = {
    "ogre": NamedBoss("Grum the Ogre", ("stomp", "charge"), "stomps on towers, and charges when hurt"),
    "queen": NamedBoss(
        "Vespera the Bat Queen", ("summon", "harden"), "calls bats, and hides in her wings", "bat"
    ),
    "ooze": NamedBoss("Old Mother Ooze", ("summon", "mend"), "spawns slimes, and heals herself", "slime"),
    "giant": NamedBoss("Rime the Frost Giant", ("hurl", "stomp", "harden"), "hurls ice at your best tower"),
    "warlord": NamedBoss(
        "The Warlord", ("summon", "hurl", "stomp", "harden", "mend", "charge"), "knows every trick", "orc"
    ),
}
ATTACKS: dict[Deed, str] = {
    "stomp": "Stomp",
    "charge": "Charge",
    "summon": "Summon",
    "hurl": "Hurl",
    "mend": "Mend",
    "harden": "Harden",
}
"""A boss announces each of these, and the hero's shockwave breaks it off."""


def deeds_of(talent: str) -> tuple[Deed, ...]:
    known = TALENTS.get(talent) or BOSSES.get(talent)
    return ("march", *known.deeds) if known else ()
