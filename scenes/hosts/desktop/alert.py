"""A box of the system's own, which needs nothing of the game to be working."""

import textwrap
from contextlib import suppress

import pygame

TITLE = "Split & Sink"


def alert(message: str) -> None:
    with suppress(pygame.error):
        lines = textwrap.fill(message, 70, break_long_words=False, break_on_hyphens=False)
        pygame.display.message_box(TITLE, lines, "error")
