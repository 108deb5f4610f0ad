"""Each league court's look, and the things that stand on it."""

from common.sim.point import Point
from common.ui.draw.canvas import Canvas
from common.ui.draw.theme import faded
from common.ui.scene import Creature
from pong.league import MATCHES, flight
from pong.league.flight import MIDDLE
from pong.state import HEIGHT, WIDTH, Court, State
from pong.ui.scenery.court import COURT, Decor, paint_court

DECOR = {
    "puppy": Decor("#8cf08c", "#0f2c22", (80, 560), chequered=True),
    "oracle": Decor("#7ff0e6", "#0e2638", (112, 140)),
    "dozer": Decor("#a9c4ff", "#241c33", (224, 35), staggered=True),
    "hothead": Decor("#ff7a52", "#33141a", (80, 40), staggered=True),
    "mind_reader": Decor("#ff9ff3", "#2b1036", (70, 70), chequered=True),
    "good_sport": Decor("#ffe08a", "#2d2014", (140, 28), staggered=True),
    "copycat": Decor("#e8ecf8", "#1c2336", (56, 280), chequered=True),
    "twins": Decor("#5fe0dc", "#102050", (280, 280), chequered=True),
    "planner": Decor("#5ee08a", "#0a1c24", (35, 35)),
    "champion": Decor("#ffd23f", "#300f28", (140, 140), chequered=True, staggered=True),
}
RESTING = 0.35
"""How solid things look until the serve has been returned."""
GUSTS = 14


def paint_place(level: int, world: Canvas) -> None:
    match = MATCHES[level - 1]
    decor = DECOR[match.brain]
    paint_court(world, decor)
    world.text(match.place, WIDTH * 0.27, HEIGHT - 34, 24, decor.neon, "title", "centre")


def draw_things(
    world: Canvas, court: Court, clock: int, opacity: float = 1, lit: Point | None = None
) -> None:
    """`lit` is the place of a bumper that has just been hit."""
    for bumper in court.bumpers:
        world.sprite("pong/things/bumper", *bumper, 78 if bumper == lit else 68, opacity=opacity)
    for portal in court.portals or ():
        world.sprite("pong/things/portal", *portal, 76, angle=clock * 2.5 % 120, opacity=opacity)
    if court.block:
        world.sprite("pong/things/block", MIDDLE, flight.block_y(clock), 36, opacity=opacity)
    if court.prism:
        world.glow(MIDDLE, HEIGHT / 2, 80, faded("#ffffff", 0.4 * opacity))
        world.sprite("pong/things/prism", MIDDLE, HEIGHT / 2, 52, opacity=opacity)


def draw_wind(world: Canvas, wind: float, clock: int, opacity: float = 1) -> None:
    if not wind:
        return
    with world.clipped(COURT):
        for number in range(GUSTS):
            x = WIDTH * (number + 1.5) / (GUSTS + 2)
            y = (number * 217 + clock * wind * (180 + 40 * (number % 3))) % (HEIGHT + 60) - 30
            world.sprite("pong/things/gust", x, y, 22, angle=0 if wind > 0 else 180, opacity=0.34 * opacity)


def things_of(state: State, court: Court) -> list[Creature]:
    """For the X-ray: what each does."""
    block, centre = (MIDDLE, flight.block_y(state.clock)), (MIDDLE, HEIGHT / 2)
    second = [(ball.x, ball.y) for ball in state.balls[1:]]
    kinds = [
        ("A bumper", court.bumpers, "The ball bounces off it, a little faster and with its curve gone."),
        (
            "A portal",
            court.portals or (),
            "A ball that touches it comes out of the other, flying the same way.",
        ),
        ("The block", [block] * court.block, "It slides from wall to wall, and the ball bounces off it."),
        (
            "The prism",
            [centre] * court.prism,
            "It splits a slow twin off a ball that is not steep or curving.",
        ),
        ("The second ball", second, "It scores if it gets past a paddle, and pops if it is met."),
    ]
    return [
        Creature(seat=None, key=f"{name} {number}", name=name, at=at, radius=36, line=line)
        for name, places, line in kinds
        for number, at in enumerate(places)
    ]
