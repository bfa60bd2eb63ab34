"""`index.html`, with the loading screen that it shows before there is any Python to draw one."""

import json
import re
from collections.abc import Iterable, Mapping
from gettext import GNUTranslations, NullTranslations
from html import escape
from pathlib import Path

from config.languages import CATALOGUES, LANGUAGES
from game.language import later
from sprites.harbour.scenery import draw_scenery
from sprites.render.canvas import Canvas
from sprites.render.marks import Box, Mark, Size, Vector, Wash
from sprites.render.scales import Face
from sprites.render.theme import THEMES, Theme

TITLE = "Split & Sink"
DESCRIPTION = "Puzzles of crates and ships, in a harbour at dusk."
THEME = THEMES["dark"]

_DAY = THEMES["light"]
_HERE = Path(__file__).parent
_HARBOUR = (1280, 720)
_WORDS = {
    "loading": later("Loading…"),
    "failed": later("The game could not be downloaded. Check the connection."),
    "unsupported": later("This browser cannot run the game. It needs JavaScript and WebAssembly."),
    "crashed": later("Something unforeseen went wrong. Games are saved after every move."),
    "retry": later("Reload"),
}


class _NoFonts:
    """The harbour has no words in it."""

    def measure(self, text: str, size: int, face: Face) -> Size:
        return 0, 0

    def can_draw(self, text: str) -> bool:
        return False


def front_page(version: str, contents: Mapping[str, object], scripts: Iterable[str]) -> str:
    """`contents` is for `main.js`. `scripts` are asked for at once, and not one after another."""
    words = {code: _words_in(code) for code in LANGUAGES}
    site = {"script": f"./{version}/main.js", "contents": contents, "words": words}
    by_day = f"@media (prefers-color-scheme: light) {{{_colors(_DAY)}}}"
    blanks = {
        "title": escape(TITLE),
        "description": escape(DESCRIPTION),
        "unsupported": escape(_WORDS["unsupported"]),
        "version": version,
        "backdrop": THEME.background,
        "preloads": "".join(f'<link rel="modulepreload" href="{path}">' for path in scripts),
        "style": _colors(THEME) + by_day + (_HERE / "style.css").read_text("utf-8"),
        "harbour": _harbour(THEME, "dusk") + _harbour(_DAY, "day"),
        "site": json.dumps(site).replace("<", "\\u003c"),
        "loader": (_HERE.parent / "scripts" / "loader.js").read_text("utf-8"),
    }
    template = (_HERE / "index.html").read_text("utf-8")
    return re.sub(r"\{\{(\w+)\}\}", lambda blank: blanks[blank[1]], template)


def _words_in(code: str) -> dict[str, str]:
    catalogue = NullTranslations()
    if code != "en":
        with (CATALOGUES / f"{code}.mo").open("rb") as file:
            catalogue = GNUTranslations(file)
    return {name: catalogue.gettext(message) for name, message in _WORDS.items()}


def _colors(theme: Theme) -> str:
    colors = {
        "backdrop": theme.background,
        "text": theme.text,
        "action": theme.action,
        "ink": theme.ink,
    }
    return f":root{{{';'.join(f'--{name}:{color}' for name, color in colors.items())}}}"


def _harbour(theme: Theme, name: str) -> str:
    canvas = Canvas(_HARBOUR, theme, _NoFonts())
    draw_scenery(canvas, canvas.window.h / 2, sunset=True)
    view = f'viewBox="0 0 {_HARBOUR[0]} {_HARBOUR[1]}" preserveAspectRatio="xMidYMid slice"'
    art = "".join(_as_svg(mark, name) for mark in canvas.marks)
    return f'<svg id="{name}" {view} aria-hidden="true">{art}</svg>'


def _as_svg(mark: Mark, name: str) -> str:
    x, y, width, height = mark.rect
    place = f'x="{x}" y="{y}" width="{width}" height="{height}"'
    match mark.shape:
        case Box(color, radius):
            return f'<rect {place} rx="{radius}" fill="{color}"/>'
        case Vector(body, (across, down)):
            return f'<svg {place} viewBox="0 0 {across} {down}">{body}</svg>'
        case Wash(stops):
            ramp = "".join(f'<stop offset="{at}" stop-color="{color}"/>' for at, color in stops)
            gradient = f'<linearGradient id="{name}{y}" x2="0" y2="1">{ramp}</linearGradient>'
            return f'{gradient}<rect {place} fill="url(#{name}{y})"/>'
    raise TypeError(mark.shape)
