"""Under each common kind of colour blindness, simulated, players and pickups stay apart."""

from itertools import combinations

import numpy as np
import pygame
import pytest

from common.ui.draw import pictures
from common.ui.draw.theme import SEATS
from tests.common.ui.test_xray import EYES, lab

SIZE = 20
CLEARLY_DIFFERENT = 20
"""In CIE76 ΔE, as for the X-ray's terms."""
THINGS = {
    ("turtle_race", "#ffe8b0"): "egg golden_egg berry crate rock seaweed coconut dash shield",
    ("pong/things", "#141830"): "block bumper gust portal prism",
    ("castle_siege", "#80c050"): "coin hero goblin orc troll raider shaman sapper",
    ("galactic_conquest", "#141830"): "emblem_0 emblem_1 emblem_2 emblem_3 ship_0 ship_1 ship_2 ship_3",
}


@pytest.mark.parametrize("eye", EYES)
def test_the_players_colours_stay_apart(eye):
    seen = [lab(colour, EYES[eye]) for colour in SEATS]
    assert min(np.linalg.norm(one - other) for one, other in combinations(seen, 2)) > 25


def seen_on(ground, name, eye):
    picture, sprite = pygame.Surface((SIZE, SIZE)), pictures.art(name, SIZE)
    picture.fill(ground)
    picture.blit(sprite, sprite.get_rect(center=picture.get_rect().center))
    pixels = pygame.surfarray.array3d(picture).reshape(-1, 3)
    return np.array([lab(f"#{bytes(pixel).hex()}", EYES[eye]) for pixel in pixels])


@pytest.mark.parametrize(("folder", "ground"), THINGS)
def test_any_two_things_differ_clearly_in_a_tenth_of_their_square(window, folder, ground):
    for eye in EYES:
        seen = {name: seen_on(ground, f"{folder}/{name}", eye) for name in THINGS[folder, ground].split()}
        for one, other in combinations(seen, 2):
            differences = np.linalg.norm(seen[one] - seen[other], axis=1)
            assert np.mean(differences > CLEARLY_DIFFERENT) > 0.1, (eye, one, other)
