"""What a player cares for: the streak, both ranks, stars, tries, ideas and bests."""

from functools import partial
from sqlite3 import Connection
from typing import NamedTuple

from game.catalog import ModeSpec, ranked_modes
from game.language import _, grouped, plural
from game.progress import days, overview
from game.progress.estimate import Standing
from game.ranks import TOP_RANK
from scenes.framework.app import App
from scenes.framework.page import Page
from scenes.screens import ideas, whereabouts
from scenes.screens.emblems import draw_vessel, vessel_of
from scenes.screens.sections import draw_rank, draw_tries
from scenes.screens.tiles import Tile, TodayBar
from sprites.harbour.vessels import RANKS_A_SHIP
from sprites.render.canvas import Canvas
from sprites.render.layout import Area, Cutter
from sprites.render.scales import Space, Type
from sprites.widgets.figures import Figure, draw_figure

_WIDEST = 1080
_VOYAGE = 290


class _Voyage(NamedTuple):
    spec: ModeSpec
    standing: Standing
    totals: overview.Totals
    in_port: int
    """The stars of the numbered puzzles, which are those on the map."""


class Summary(NamedTuple):
    streak: int
    longest: int
    week: tuple[bool, ...]
    voyages: list[_Voyage]
    bests: dict[ModeSpec, float | None]
    ideas: str


def read_summary(db: Connection) -> Summary:
    chases = (spec for spec in whereabouts.other_modes() if spec.chases_a_score)
    return Summary(
        overview.streak(db),
        overview.longest_streak(db),
        whereabouts.latest_days(db, 7),
        [
            _Voyage(
                spec,
                overview.standing(db, spec),
                overview.totals(db, spec),
                sum(overview.stars(db, spec)),
            )
            for spec in ranked_modes()
        ],
        {spec: overview.bests(db, spec).ever for spec in chases},
        ideas.summary(known) if (known := ideas.read_ideas(db)) else "",
    )


class ProgressScene(Page):
    def __init__(self, app: App, summary: Summary) -> None:
        super().__init__(app, _("Progress"), back=_("Menu"))
        router = app.router
        self.way_back = router.progress
        self.focus = self._streak = TodayBar("", "d", lambda: router.today(days.today()))
        self._bests = {
            spec: Tile(_(spec.title), str(number), partial(router.statistics, spec), spec.name)
            for number, spec in enumerate(summary.bests, 1)
        }
        tables = Tile(_("All games"), "g", router.statistics)
        tables.detail = _("Classic, Sonar, and every game played")
        self._ideas = Tile(_("Ideas"), "i", router.ideas)
        self._further = [*[self._ideas] * bool(summary.ideas), tables]
        self.widgets = [self._streak, *self._bests.values(), *self._further, self.back_button]
        self._show(summary)

    def on_news(self) -> None:
        self.scheduler.run(self.app.store.read(read_summary), self._show)

    def _show(self, summary: Summary) -> None:
        self._voyages, streak = summary.voyages, self._streak
        self._ideas.detail = summary.ideas
        in_a_row = plural("{n} day in a row", "{n} days in a row", summary.streak)
        streak.label, streak.week = in_a_row if summary.streak else _("No streak yet"), summary.week
        streak.detail = (
            plural("Longest streak: {n} day", "Longest streak: {n} days", summary.longest)
            if summary.longest
            else _("Either of a day's puzzles keeps it.")
        )
        for spec, best in summary.bests.items():
            none = _("No best yet")
            self._bests[spec].detail = (
                none if best is None else _("Best: {score}", score=grouped(best))
            )

    def layout(self, canvas: Canvas) -> None:
        tiles, gap = [*self._bests.values(), *self._further], Space.TIGHT
        if canvas.compact:
            cut = self.begin_column(canvas)
            self._streak.area = cut.top(66, gap)
            self._panels = [cut.top(_VOYAGE, gap) for _voyage in self._voyages]
            places = cut.top(62, gap).columns(len(self._bests), gap)
            places += [cut.top(62, gap) for _tile in self._further]
            self.column.end(cut)
        else:
            area = self.place_header(canvas)
            cut = Cutter(area.middle(min(area.w, _WIDEST), min(area.h, 600)))
            self._streak.area = cut.top(76, Space.SNUG)
            shares = [1.0] * len(self._bests) + [1.3] * len(self._further)
            places = cut.bottom(84, Space.SNUG).columns(shares, Space.SNUG)
            self._panels = cut.rest.columns(len(self._voyages), Space.SNUG)
        for tile, place in zip(tiles, places, strict=True):
            tile.area = place

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        for voyage, panel in zip(self._voyages, self._panels, strict=True):
            canvas.panel(panel)
            cut = Cutter(panel.inset(Space.GAP if canvas.compact else Space.LINE, Space.SNUG))
            _draw_standing(canvas, cut.top(cut.rest.h * 0.33, Space.TIGHT), voyage)
            _draw_totals(canvas, cut.rest, voyage)


def _draw_standing(canvas: Canvas, area: Area, voyage: _Voyage) -> None:
    spec, rank, cut = voyage.spec, voyage.standing.rank, Cutter(area)
    vessel, berth = vessel_of(spec.game, rank), cut.right(area.w * 0.4, Space.HAIR)
    canvas.box(berth.bottom(8), canvas.theme.sea[0], 4)
    draw_vessel(canvas, vessel, berth.top(berth.h - 3), 0.5)
    name, standing, ship = cut.rest.rows(3)
    title, quiet = Cutter(name), canvas.theme.quiet
    small = Type.SMALL if canvas.compact else Type.CAPTION
    with canvas.told_as("heading", _(spec.title), name):
        title.left(canvas.text(_(spec.title), name, Type.SUBHEAD, canvas.theme.accent), Space.TIGHT)
    canvas.text(_(vessel.name), title.rest.move(0, 2), small, quiet)
    draw_rank(canvas, standing, voyage.standing)
    if (grows_at := rank + RANKS_A_SHIP - (rank - 1) % RANKS_A_SHIP) <= TOP_RANK:
        canvas.text(_("Next ship at rank {rank}", rank=grows_at), ship, small, quiet)


def _draw_totals(canvas: Canvas, area: Area, voyage: _Voyage) -> None:
    totals, cut = voyage.totals, Cutter(area)
    figures = (
        Figure(_("Solved"), grouped(totals.solved)),
        Figure(_("All stars"), grouped(totals.stars)),
        Figure(_("On the map"), f"{voyage.in_port} / {3 * voyage.spec.puzzles}"),
    )
    places = cut.top(area.h * 0.32, Space.HAIR).columns([1, 1, 1.3])
    for figure, place in zip(figures, places, strict=True):
        draw_figure(canvas, place, figure)
    canvas.text(_("Tries, in all puzzles"), cut.top(Space.LINE), Type.KEY, canvas.theme.quiet)
    draw_tries(canvas, cut.rest, totals.tries)
