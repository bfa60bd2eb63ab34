"""Screenshots, to be looked at.

python -m tests.gallery                    remakes the README's picture
python -m tests.gallery FOLDER [LANGUAGE]  every screen, in every theme, at six sizes
"""

import sys
from itertools import product
from pathlib import Path
from tempfile import TemporaryDirectory

import pygame

from config.options import THEMES
from tests.support.desktop import in_pygame, without_devices
from tests.support.games import ROOT
from tests.support.screens import SCREENS

SIZES = ((320, 568), (390, 664), (750, 300), (800, 560), (1280, 720), (3840, 2160))


def photographs(screen, looks, language="en"):
    """One for each theme and size in `looks`."""
    with TemporaryDirectory() as folder, in_pygame(folder, language=language) as driver:
        SCREENS[screen](driver)
        driver.host.window.native.minimum_size = (1, 1)
        for theme, size in looks:
            driver.app.options.theme = theme
            driver.app.keyboard = min(size) >= 560
            driver.resize(*size).wait(2)
            yield driver.surface.copy()


def readme_picture():
    width, height = 1024, 640
    picture = pygame.Surface((2 * width, 2 * height))
    for index, screen in enumerate(("menu-under-way", "stacks-puzzle", "map", "charts-islands")):
        (shot,) = photographs(screen, [("dark", (width, height))])
        picture.blit(shot, (index % 2 * width, index // 2 * height))
    pygame.image.save(picture, ROOT / "docs" / "screenshot.png")


def every_screen(folder, language="en"):
    Path(folder).mkdir(parents=True, exist_ok=True)
    looks = list(product(THEMES, SIZES))
    for screen in SCREENS:
        for (theme, size), shot in zip(looks, photographs(screen, looks, language), strict=True):
            pygame.image.save(shot, Path(folder, f"{theme}-{size[0]}-{screen}.png"))


if __name__ == "__main__":
    without_devices()
    every_screen(*sys.argv[1:]) if sys.argv[1:] else readme_picture()
