"""What each track looks like: its sand, and what lies on either side."""

from msgspec import Struct

from common.ui.draw.theme import Colour


class Bank(Struct, frozen=True, cache_hash=True):
    """The land or water beyond the sand on one side."""

    near: Colour
    far: Colour
    rim: Colour
    props: tuple[str, ...]
    """An empty name leaves a gap."""
    liquid: bool = False
    landmark: str = ""
    """A prop that comes only now and then."""


class Place(Struct, frozen=True, cache_hash=True):
    sand: Colour
    verge: Colour
    """The sand outside the ropes."""
    left: Bank
    right: Bank
    litter: tuple[str, ...]
    """Small things on the verge."""
    mud: tuple[Colour, Colour] = ("#96693f", "#6b4526")
    road: tuple[Colour, Colour] = ("#d09a5c", "#8c5a30")
    grass: tuple[Colour, Colour] = ("#84cc68", "#4c9a4c")
    """Each is a fill and an edge."""


PROP_WIDTHS = {
    "boat": 76,
    "boulder": 58,
    "bush": 58,
    "cactus": 78,
    "chest": 34,
    "coral": 76,
    "crab": 30,
    "crystal": 44,
    "float": 38,
    "floe": 74,
    "jelly": 58,
    "lighthouse": 120,
    "lily": 48,
    "nest": 36,
    "palm": 132,
    "parasol": 84,
    "pine": 96,
    "reeds": 42,
    "shell": 22,
    "snowman": 44,
    "starfish": 26,
    "towel": 64,
    "tree": 116,
    "tuft": 24,
    "vent": 92,
    "wreck": 124,
}

SEA = Bank("#62d8d4", "#1878c0", "#ffffff", ("", "", "", "", "", "", "boat", "float"), liquid=True)
GROVE = Bank("#84cc68", "#62b45c", "#4c9a4c", ("palm", "palm", "palm", "bush", "tuft"))
LAGOON = Bank("#9af0dc", "#1cb4c4", "#ffffff", ("", "", "", "lily", "boat"), liquid=True)
JUNGLE = Bank("#4cb468", "#2c8c58", "#2c7a4c", ("palm", "palm", "bush", "tree"))
RESORT = Bank("#ffdcb4", "#ffc8a8", "#e8b484", ("parasol", "parasol", "towel", "towel", "float"))
DUNES = Bank("#eeb468", "#d88c48", "#c47c3c", ("cactus", "cactus", "boulder", ""))
MARSH = Bank("#74b490", "#2c6c64", "#c4e4b4", ("lily", "lily", "reeds", ""), liquid=True)
MANGROVES = Bank("#5c8c4c", "#3c6c40", "#34582c", ("tree", "tree", "reeds"))
ROUGH_SEA = Bank("#5ca4c4", "#1c4c84", "#ffffff", ("", "", "", "boulder"), liquid=True)
CLIFFS = Bank(
    "#a4b88c", "#84a074", "#6c7480", ("boulder", "nest", "nest", "tuft", "tuft"), landmark="lighthouse"
)
SUNSET = Bank(
    "#ffac84", "#8444a4", "#fff0d8", ("", "", "", "float", "boulder"), liquid=True, landmark="wreck"
)
DUSK_GROVE = Bank("#b4a458", "#7c7c4c", "#7c6c38", ("palm", "palm", "boulder", "chest"))
ICY_SEA = Bank("#7cc8e8", "#2460a4", "#ffffff", ("floe", "floe", ""), liquid=True)
SNOW = Bank("#ffffff", "#dcecf8", "#b4d0e8", ("pine", "pine", "pine", "snowman"))
REEF = Bank("#28589c", "#101c4c", "#8cf4ec", ("coral", "jelly", "coral", ""), liquid=True)
LAVA = Bank("#ffb42c", "#d8301c", "#ffe890", ("", "", "boulder"), liquid=True)
ASH = Bank("#4c3c4c", "#302434", "#ff7a2c", ("vent", "crystal", "vent", "boulder"))

PLACES = (
    Place("#fde8b4", "#f4d89c", SEA, GROVE, ("starfish", "shell", "crab")),
    Place("#fff4d8", "#f4e4bc", JUNGLE, LAGOON, ("shell", "starfish", "tuft")),
    Place("#ffeac4", "#f8dcac", SEA, RESORT, ("crab", "float", "starfish"), road=("#e4b884", "#a06c40")),
    Place(
        "#f8d494",
        "#f0c07c",
        DUNES,
        DUNES,
        ("tuft", "shell"),
        mud=("#b06c40", "#84482c"),
        grass=("#c4b458", "#8c7c34"),
    ),
    Place(
        "#d4d09c",
        "#b8bc84",
        MARSH,
        MANGROVES,
        ("reeds", "tuft", "crab"),
        mud=("#70603c", "#4c4028"),
        grass=("#5c9450", "#34582c"),
    ),
    Place("#e4dcc8", "#ccc4b4", CLIFFS, ROUGH_SEA, ("nest", "tuft", "shell"), grass=("#94b47c", "#5c7c54")),
    Place(
        "#fcd0a4",
        "#f0b890",
        SUNSET,
        DUSK_GROVE,
        ("chest", "crab", "starfish"),
        mud=("#94583c", "#683828"),
        grass=("#a8a454", "#6c6c38"),
    ),
    Place(
        "#d8e8f4",
        "#c4d8ec",
        SNOW,
        ICY_SEA,
        ("snowman", "shell"),
        mud=("#8494b0", "#5c6c8c"),
        grass=("#7ca8a0", "#4c7874"),
    ),
    Place(
        "#9098cc",
        "#747cb8",
        REEF,
        REEF,
        ("starfish", "shell", "crystal"),
        mud=("#54487c", "#38305c"),
        road=("#b49ca0", "#6c5468"),
        grass=("#3c6c84", "#24485c"),
    ),
    Place(
        "#948490",
        "#746474",
        LAVA,
        ASH,
        ("crystal", "crab"),
        mud=("#543838", "#38242c"),
        road=("#c48c5c", "#6c4028"),
        grass=("#5c6448", "#384030"),
    ),
)
"""One for each of `tracks.TRACKS`, in the same order."""
