"""Screenshots, to be looked at.

python -m tests.gallery          remakes the README's picture
python -m tests.gallery FOLDER   every screen, in every theme, at three sizes
"""

import os
import sys
from itertools import product
from pathlib import Path
from tempfile import TemporaryDirectory

import pygame

from config.options import THEMES
from tests.support.driver import driving
from tests.support.games import ROOT
from tests.support.screens import SCREENS

SIZES = ((800, 560), (1280, 720), (2560, 1440))


def photograph(screen, theme, size):
    with TemporaryDirectory() as folder, driving(folder) as driver:
        driver.app.options.theme = theme
        SCREENS[screen](driver)
        driver.resize(*size).wait(2)
        return driver.surface.copy()


def readme_picture():
    width, height = 1024, 720
    picture = pygame.Surface((2 * width, height))
    for index, screen in enumerate(("stacks-table", "sonar")):
        picture.blit(photograph(screen, "dark", (width, height)), (index * width, 0))
    pygame.image.save(picture, ROOT / "docs" / "screenshot.png")


def every_screen(folder):
    folder.mkdir(parents=True, exist_ok=True)
    for screen, theme, size in product(SCREENS, THEMES, SIZES):
        pygame.image.save(
            photograph(screen, theme, size), folder / f"{theme}-{size[0]}-{screen}.png"
        )


if __name__ == "__main__":
    os.environ |= {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy"}
    every_screen(Path(sys.argv[1])) if sys.argv[1:] else readme_picture()
