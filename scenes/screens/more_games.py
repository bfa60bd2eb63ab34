"""The ways to play that the menu has no button for, and the way in for a code."""

from functools import partial
from sqlite3 import Connection

from config.flags import FOR_TWO
from config.tickets import awaits, open_rooms, turn_line
from game.catalog import ModeSpec
from game.language import _
from scenes.framework.app import App
from scenes.framework.page import Page
from scenes.screens import whereabouts
from scenes.screens.tiles import Tile
from sprites.render.canvas import Canvas
from sprites.render.layout import Cutter
from sprites.render.scales import Space

_WIDEST = 920


def read_lines(db: Connection) -> dict[ModeSpec, str]:
    return {spec: whereabouts.line_of(db, spec) for spec in whereabouts.other_modes()}


class MoreGamesScene(Page):
    def __init__(self, app: App, lines: dict[ModeSpec, str]) -> None:
        super().__init__(app, _("More games"), back=_("Menu"))
        router = app.router
        self._modes = {
            spec: Tile(_(spec.title), str(number), partial(router.enter, spec), spec.name)
            for number, spec in enumerate(lines, 1)
        }
        self._friends = Tile(_("With a friend"), "f", router.friends, FOR_TWO.name)
        code = Tile(_("Enter a code"), "c", router.enter_code, "code")
        code.detail = _("Or a link that you were sent")
        self._tiles = [*self._modes.values(), self._friends, code]
        self.widgets = [*self._tiles, self.back_button]
        self.way_back = router.more_games
        self._show(lines)
        self.focus = self._friends if self._friends.calling else self._tiles[0]

    def on_top(self) -> None:
        self.app.router.check_rooms(self._show_rooms)

    def on_news(self) -> None:
        self.scheduler.run(self.app.store.read(read_lines), self._show)

    def _show(self, lines: dict[ModeSpec, str]) -> None:
        for spec, line in lines.items():
            self._modes[spec].detail = line
        self._show_rooms()

    def _show_rooms(self) -> None:
        rooms, friends = open_rooms(self.app.options), self._friends
        friends.detail = turn_line(rooms[0]) if rooms else _("Here, or online")
        friends.primary = friends.calling = bool(rooms) and awaits(rooms[0])

    def layout(self, canvas: Canvas) -> None:
        area = self.place_header(canvas)
        columns, gap = 1 if canvas.tall else 2, Space.TIGHT if canvas.compact else Space.GAP
        rows = [self._tiles[n : n + columns] for n in range(0, len(self._tiles), columns)]
        height = min(area.h - gap, len(rows) * (100 if canvas.compact else 140))
        cut = Cutter(area.middle(min(area.w, _WIDEST), area.h))
        cut.top(gap if canvas.compact else (area.h - height) * 0.4)
        for tiles, row in zip(rows, cut.top(height).rows(len(rows), gap), strict=True):
            for tile, place in zip(tiles, row.columns(len(tiles), gap), strict=True):
                tile.area = place
