"""A game's home: the sea map, with its ports, the open sea, and the player's ship and rank."""

from functools import partial
from sqlite3 import Connection
from typing import NamedTuple

from game.catalog import ModeSpec
from game.language import _
from game.progress import overview
from game.progress.estimate import Standing
from game.sessions.voyage import Missed, missed_puzzles, open_sea
from game.work import Work
from scenes.framework.app import App
from scenes.framework.page import Page, inside_margins
from scenes.screens.emblems import draw_vessel, vessel_of
from scenes.screens.landmarks import OpenSeaMark, PortMark
from scenes.screens.port import Port, PortScene
from scenes.screens.sections import draw_rank, rank_width
from scenes.screens.tiles import Tile
from sprites.harbour.coasts import strait_of
from sprites.harbour.sea_chart import draw_sea_chart, name_place, open_sea_place
from sprites.render.canvas import Canvas
from sprites.render.layout import Area, Cutter
from sprites.render.scales import Space
from sprites.widgets.controls import Button

_FOOT = 54


class Log(NamedTuple):
    """All that the map shows."""

    ports: list[Port]
    puzzle: int | None
    """The one that the voyage has come to; None on the open sea."""
    standing: Standing
    missed: list[Missed]

    @property
    def leg(self) -> int:
        """The port at which the ship lies. One past the last is the open sea."""
        here = (index for index, port in enumerate(self.ports) if self.puzzle in port.stars)
        return next(here, len(self.ports))

    @property
    def visited(self) -> tuple[bool, ...]:
        """For each port, and then the open sea."""
        won = [*(any(port.stars.values()) for port in self.ports), False]
        return tuple(stars or index == self.leg for index, stars in enumerate(won))


def read_log(db: Connection, spec: ModeSpec) -> Log:
    stars, chapters = list(enumerate(overview.stars(db, spec), 1)), spec.ladder.chapters
    each = len(stars) // len(chapters)
    return Log(
        [Port(chapter, dict(stars[n * each :][:each])) for n, chapter in enumerate(chapters)],
        overview.place_in(db, spec).puzzle,
        overview.standing(db, spec),
        missed_puzzles(db, spec),
    )


class VoyageScene(Page):
    def __init__(self, app: App, spec: ModeSpec, log: Log) -> None:
        super().__init__(app, _(spec.title), _("Your voyage"), _("Menu"))
        self._spec = spec
        self.way_back = partial(app.router.voyage, spec)
        self._sail_on = Tile(_("Sail on"), "enter", partial(app.router.enter, spec))
        self._sail_on.primary = True
        self._open_sea = OpenSeaMark(
            _("Open sea"),
            "n",
            lambda: self.scheduler.run(self._put_to_sea()),
            detail=_("Endless, at your rank"),
        )
        self._missed = Button("", "u", self._list_missed)
        self._show(log)

    def on_news(self) -> None:
        self.scheduler.run(self.app.store.read(read_log, self._spec), self._show)

    def _show(self, log: Log) -> None:
        self._log = log
        self._ports = [
            PortMark(port, str(index + 1), partial(self._put_in, port), here=index == log.leg)
            for index, port in enumerate(log.ports)
        ]
        self._sail_on.detail = (
            _("Puzzle {number}", number=log.puzzle) if log.puzzle else _("Open sea")
        )
        self._missed.label = _("Missed: {count}", count=len(log.missed))
        self._foot = [*[self._missed] * bool(log.missed), self._sail_on]
        self.widgets = [*self._foot[::-1], *self._ports, self._open_sea, self.back_button]
        if self.focus not in self.widgets:
            self.focus = self._sail_on

    def _put_in(self, port: Port) -> None:
        self.app.scenes.push(PortScene(self.app, self._spec, port, self._log.puzzle))

    def _put_to_sea(self) -> Work[None]:
        self.app.router.start((yield from self.app.store.read(open_sea, self._spec)))

    def _list_missed(self) -> None:
        from scenes.screens.missed import MissedScene  # its names come with Battleship's engine

        self.app.scenes.push(MissedScene(self.app, self._log.missed))

    def layout(self, canvas: Canvas) -> None:
        whole, gap = Cutter(inside_margins(canvas)), Space.TIGHT
        widths = [*[self._missed.width(canvas) + Space.SNUG] * bool(self._log.missed)]
        head = Cutter(whole.rest.top(Space.CONTROL if canvas.compact else 56))
        if canvas.tall:
            row = whole.bottom(_FOOT, gap)
            widths.append(row.w - sum(widths) - gap * len(widths))
        else:
            widths.append(150 if canvas.low else 230)
            row = head.right(sum(widths) + gap * (len(widths) - 1), 2 * gap)
        for button, place in zip(self._foot, row.columns(widths, gap), strict=True):
            button.area = place
        self._rank = head.right(rank_width(canvas, self._log.standing), gap)
        under = self.place_header(canvas, whole.rest.left(head.rest.w))
        chart = whole.rest.bottom(under.h)
        self._chart = chart = chart.middle(round(chart.w), round(chart.h))
        self._strait = strait = strait_of((chart.w, chart.h), len(self._ports), self._spec.name)
        for index, mark in enumerate(self._ports):
            x, y = strait.ports[index]
            mark.area, mark.at = (
                name_place(strait, index).move(chart.x, chart.y),
                (chart.x + x, chart.y + y),
            )
        self._open_sea.area = open_sea_place(strait).move(chart.x, chart.y)

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        log, chart, strait = self._log, self._chart, self._strait
        draw_rank(canvas, self._rank, log.standing)
        draw_sea_chart(canvas, chart, strait, log.visited, len(log.missed))
        vessel, (x, y) = vessel_of(self._spec.game, log.standing.rank), strait.course[log.leg]
        width = 150 if strait.roomy else 76
        berth = Area(0, 0, width, width * 0.56).at((chart.x + x, chart.y + y - width * 0.14))
        with canvas.told_as("text", _("Your ship: {kind}", kind=_(vessel.name)), berth):
            draw_vessel(canvas, vessel, berth, 0.4)
