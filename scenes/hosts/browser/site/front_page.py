"""`index.html`, with the loading screen that it shows before there is any Python to draw one."""

import json
import re
from collections.abc import Iterable, Mapping
from gettext import GNUTranslations, NullTranslations
from html import escape
from pathlib import Path

from config.languages import CATALOGUES, LANGUAGES
from game.language import later
from scenes.hosts.desktop.snapshot import png_of
from sprites.battleship.ships import draw_warship
from sprites.harbour.scenery import draw_scenery
from sprites.render.canvas import Canvas
from sprites.render.layout import Cutter
from sprites.render.marks import Box, Mark, Size, Vector, Wash
from sprites.render.scales import Face, Type
from sprites.render.theme import THEMES, Theme
from sprites.twofiftysix.dock import draw_cargo_ship

TITLE = "Split & Sink"
DESCRIPTION = "Puzzles of crates and ships, in a harbour at dusk."
THEME = THEMES["dark"]

_DAY = THEMES["light"]
_HERE = Path(__file__).parent
_HARBOUR, _PREVIEW = (1280, 720), (1200, 630)
_WORDS = {
    "loading": later("Loading…"),
    "first": later("Loading… Only the first visit takes this long."),
    "failed": later("The game could not be downloaded. Check the connection."),
    "unsupported": later(
        "This browser is too old for the game, or has JavaScript or WebAssembly turned off. "
        "It works from Safari and iOS 16.4, Chrome and Edge 112, and Firefox 116."
    ),
    "memory": later(
        "There is not enough memory for the game. Close other tabs or apps, and reload."
    ),
    "unread": later(
        "The browser did not hand over your saved games. Reload, or close the browser and open it "
        "again."
    ),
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
    site: dict[str, object] = {"script": f"./{version}/main.js", "scripts": list(scripts)}
    site |= {"contents": contents, "words": words}
    by_day = f"@media (prefers-color-scheme: light) {{{_colors(_DAY)}}}"
    blanks = {
        "title": escape(TITLE),
        "description": escape(DESCRIPTION),
        "unsupported": escape(_WORDS["unsupported"]),
        "version": version,
        "backdrop": THEME.background,
        "style": _colors(THEME) + by_day + (_HERE / "style.css").read_text("utf-8"),
        "harbour": _harbour(THEME, "dusk") + _harbour(_DAY, "day"),
        "site": json.dumps(site).replace("<", "\\u003c"),
        "loader": (_HERE.parent / "scripts" / "loader.js").read_text("utf-8"),
    }
    template = (_HERE / "index.html").read_text("utf-8")
    return re.sub(r"\{\{(\w+)\}\}", lambda blank: blanks[blank[1]], template)


def preview() -> bytes:
    """The picture that a chat program shows with a link."""
    return png_of(_draw_preview, _PREVIEW, THEME)


def _draw_preview(canvas: Canvas) -> None:
    whole = canvas.window
    draw_scenery(canvas, whole.h * 0.58, sunset=True)
    cut = Cutter(whole.inset(whole.w / 12, whole.h / 14))
    canvas.text(TITLE, cut.top(whole.h * 0.26), Type.TITLE._replace(size=170), align="center")
    left, right = cut.bottom(whole.h * 0.42).columns(2, whole.w / 8)
    draw_cargo_ship(canvas, left)
    draw_warship(canvas, right)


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
