"""How the player has done in each mode, and the list of their games."""

from functools import partial
from sqlite3 import Connection
from typing import NamedTuple, cast

from game.catalog import MODES, Best, ModeSpec
from game.language import _, grouped
from game.messages import percent
from game.ranks import Rank
from game.sessions import progress
from game.sessions.statistics import MEASURES, Measure, Statistics, summarise
from game.storage import queries
from scenes.framework.app import App
from scenes.framework.page import Figure, Page, draw_figure
from scenes.framework.scheduler import Job
from scenes.screens.emblems import draw_emblem
from scenes.screens.sections import Course, date_of, draw_section, section_height, under_heading
from sprites.render.canvas import Canvas
from sprites.render.layout import Area, Cutter
from sprites.render.scales import Space, Type
from sprites.widgets.chart import TREND_SPAN, Bar, draw_graph
from sprites.widgets.controls import Button, Choice
from sprites.widgets.scrolling import ListView
from sprites.widgets.widget import Widget

_RECENT = 24
_PAGE = 100
_BESTS_IN_VIEW = 3
_GAMES_ON_A_PHONE = 4


class ModeReport(NamedTuple):
    """All that the screen shows of one mode."""

    spec: ModeSpec
    measure: Measure
    totals: Statistics
    recent: list[queries.Result]
    stars: list[int]
    first_page: list[queries.Listing]
    course: Course | None
    """Once its Voyage has had a puzzle."""


def read_report(db: Connection, spec: ModeSpec | None = None) -> ModeReport:
    """With no `spec`, of the mode played last."""
    spec = spec or queries.last_mode(db, [each for each in MODES if each.best]) or MODES[0]
    results, measure = queries.results(db, spec), MEASURES[cast(Best, spec.best)]
    totals, course = summarise(results, measure), Course.read(db, spec)
    return ModeReport(
        spec,
        measure,
        totals,
        results[-_RECENT:],
        progress.stars(db, spec),
        queries.listings(db, spec, 0, _PAGE),
        course if course.days else None,
    )


class StatisticsScene(Page):
    def __init__(self, app: App, report: ModeReport) -> None:
        super().__init__(app, _("Progress"), back=_("Menu"))
        self._tabs = Choice(
            {spec: spec.full_title for spec in MODES if spec.best}, report.spec, self._load
        )
        self._play = Button(
            _("Play"), "enter", lambda: app.router.enter(self.report.spec), primary=True
        )
        self.focus, self._tabs.name = self._tabs, _("Mode")
        self._paging = self._counting = Job()
        self._show(report)

    def _load(self, spec: ModeSpec) -> None:
        self.scheduler.run(self.app.store.read(read_report, spec), self._show)

    def _show(self, report: ModeReport) -> None:
        self.report, totals = report, report.totals
        won = (
            f"{grouped(totals.won)} ({percent(totals.won / totals.played)})"
            if totals.played
            else "0"
        )
        self._figures = [
            Figure(
                _("Free games") if report.stars else _("Played"),
                grouped(totals.played),
            ),
            Figure(_("Wins"), won),
            Figure(_("Wins in a row"), grouped(totals.streak)),
            Figure(_("Most in a row"), grouped(totals.longest_streak)),
        ]
        if (any(report.stars) or report.course) and not totals.played:  # they are in no win rate
            self._figures.clear()
        if report.spec.timed:  # a run is neither won nor lost
            best = max(totals.bests.values(), default=0)
            self._figures[1:] = [Figure(_("Best"), grouped(best))]
        if report.course:
            self._figures.append(Figure(_("Voyage"), Rank(report.course.standings[-1].rank).label))
        if totals.accuracy is not None:
            self._figures.append(Figure(_("Shot accuracy"), percent(totals.accuracy)))
        if report.stars:
            solved = f"{sum(map(bool, report.stars))} / {len(report.stars)}"
            self._figures.append(Figure(_("Puzzles"), solved))
            self._figures.append(
                Figure(_("Stars"), f"{sum(report.stars)} / {3 * len(report.stars)}")
            )
        self._pages = {0: report.first_page}
        self._paging.cancel()
        self._counting.cancel()
        self._games = ListView(
            len(report.first_page),
            self._draw_game,
            self._open,
            lambda index: ", ".join(self._game_words(index)),
        )
        if len(report.first_page) == _PAGE:  # only the scroll bar waits for the rest to be counted
            counting = self.app.store.read(queries.count_games, report.spec)
            self._counting = self.scheduler.run(
                counting, partial(setattr, self._games.scroll, "total")
            )
        self._best_rows = list(totals.bests.items())
        self._bests = ListView(
            len(self._best_rows),
            self._draw_best,
            lambda index: None,
            lambda index: ", ".join(self._best_words(index)),
        )
        self._games.name, self._bests.name = _("Games"), _(report.measure.title)

    def _listing(self, index: int) -> queries.Listing | None:
        page, place = divmod(index, _PAGE)
        listings = self._pages.get(page, [])
        return listings[place] if place < len(listings) else None

    def _open(self, index: int) -> None:
        if listing := self._listing(index):
            self.app.router.resume(listing.line)

    def refresh(self) -> None:
        lists: list[Widget] = [view for view in (self._games, self._bests) if view.scroll.total]
        self.widgets = [self._tabs, *(lists or [self._play]), self.back_button]
        first = self._games.scroll.first
        missing = {index // _PAGE for index in (first, first + _RECENT)} - self._pages.keys()
        if missing and not self._paging.pending:
            page = min(missing)
            work = self.app.store.read(queries.listings, self.report.spec, page * _PAGE, _PAGE)
            self._paging = self.scheduler.run(work, partial(self._pages.__setitem__, page))

    def layout(self, canvas: Canvas) -> None:
        cut = self.begin_column(canvas) if canvas.compact else Cutter(self.place_header(canvas))
        self._tabs.area = cut.top(Space.CONTROL, Space.SNUG)
        self._empty = (
            cut.rest.top(200 if canvas.low else 380)
            if canvas.compact
            else cut.rest.middle(520, 420)
        )
        self._play.area = self._empty.bottom(Space.LARGE_CONTROL).middle(240, Space.LARGE_CONTROL)
        if self._play in self.widgets:
            cut.top(self._empty.h)
        else:
            self._place_sections(canvas, cut)
        if canvas.compact:
            self.column.end(cut)

    def _place_sections(self, canvas: Canvas, cut: Cutter) -> None:
        rows, games = -(-len(self._figures) // 2) if canvas.compact else 1, self._games.scroll.total
        self._figures_area = cut.top(52 * rows + Space.LINE + 2, Space.SNUG)
        self._figure_places = self._figures_area.inset(Space.TIGHT).grid(
            2 if canvas.compact else max(1, len(self._figures)), max(1, rows)
        )
        report = self.report
        charts = 2 if report.course and report.recent else 1
        if canvas.compact:
            left, lists = cut.top(300 if charts == 1 else 500, Space.SNUG), cut
        else:
            left, right = cut.rest.columns(2, Space.SNUG)
            lists = Cutter(right)
        self._charts = left.rows(charts, Space.SNUG)
        if self._best_rows:
            height = section_height(canvas, min(_BESTS_IN_VIEW, len(self._best_rows)))
            self._bests_area = lists.top(height, Space.SNUG)
            self._bests.place(under_heading(self._bests_area), canvas)
        height = section_height(canvas, min(games, _GAMES_ON_A_PHONE) if canvas.compact else games)
        self._games_area = lists.top(min(height, lists.rest.h))
        self._games.place(under_heading(self._games_area), canvas)

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        report = self.report
        if not (report.first_page or self._best_rows):
            if not canvas.low:
                draw_emblem(canvas, report.spec.game, self._empty.top(200))
            words = _(
                "Nothing yet. Your results, your bests and every game that you start will be here."
            )
            canvas.paragraph(words, self._empty.bottom(170).top(100), Type.LEAD, align="center")
            return
        canvas.panel(self._figures_area)
        for figure, place in zip(self._figures, self._figure_places, strict=False):
            draw_figure(canvas, place, figure)
        if report.course:
            report.course.draw(canvas, self._charts[0])
        if report.recent or not report.course:
            self._draw_chart(canvas, self._charts[-1])
        if self._best_rows:
            draw_section(canvas, self._bests_area, _(report.measure.title), "")
        draw_section(canvas, self._games_area, _("Games"), _("pick one to open it"))

    def _draw_chart(self, canvas: Canvas, area: Area) -> None:
        report, plot = self.report, under_heading(area)
        if report.recent:
            note = _("line: mean of {games} games · × lost", games=TREND_SPAN)
            draw_section(
                canvas,
                area,
                _("{quantity}, game by game", quantity=_(report.measure.quantity)),
                note,
            )
            bars = [Bar(report.measure.of(result), bad=not result.won) for result in report.recent]
            draw_graph(
                canvas,
                plot,
                bars,
                report.totals.played - len(bars) + 1,
                report.measure.text,
            )
        elif any(report.stars):
            draw_section(canvas, area, _("Stars, chapter by chapter"))
            self._draw_chapters(canvas, plot)
        else:
            draw_emblem(canvas, report.spec.game, plot.top(plot.h * 0.55))
            canvas.paragraph(
                _("Finish a game to start the chart."),
                plot.bottom(plot.h * 0.32),
                Type.LEAD,
                align="center",
            )

    def _draw_chapters(self, canvas: Canvas, plot: Area) -> None:
        theme, stars, chapters = canvas.theme, self.report.stars, self.report.spec.ladder.chapters
        each = len(stars) // len(chapters)
        rows = plot.top(min(plot.h, 52 * len(chapters))).rows(len(chapters))
        for index, (chapter, row) in enumerate(zip(chapters, rows, strict=True)):
            won, cut = sum(stars[index * each : (index + 1) * each]), Cutter(row)
            canvas.text(_(chapter.name), cut.left(row.w * 0.42, Space.TIGHT), Type.CAPTION)
            canvas.text(
                f"{won} / {3 * each}", cut.right(56, Space.HAIR), Type.CAPTION, theme.quiet, "right"
            )
            bar = cut.rest.middle(cut.rest.w, 10)
            canvas.panel(bar, theme.slot, 5)
            canvas.box(bar.left(bar.w * won / (3 * each)), theme.action, 5)

    def _best_words(self, index: int) -> tuple[str, str]:
        setup, best = self._best_rows[index]
        return self.report.spec.setup_label(setup), self.report.measure.text(best)

    def _draw_best(self, canvas: Canvas, index: int, row: Area) -> None:
        (setup, best), cut = self._best_words(index), Cutter(row)
        cut.right(canvas.text(best, row, Type.LABEL, canvas.theme.accent, "right"), Space.TIGHT)
        canvas.paragraph(
            setup, cut.rest, Type.CAPTION if canvas.compact else Type.BODY, middle=True
        )

    def _game_words(self, index: int) -> tuple[str, str, str]:
        """How it stands, what it is, and when it was played."""
        if not (listing := self._listing(index)):
            return "…", "", ""
        if listing.puzzle:
            name = _("Puzzle {number}", number=listing.puzzle)
        elif listing.daily:
            name = _("Daily {date}", date=listing.daily)
        else:
            name = self.report.spec.setup_label(listing.setup)
        won = _("Ended") if self.report.spec.timed else _("Won")
        return (
            {"won": won, "lost": _("Lost")}.get(listing.status, _("Open")),
            name,
            date_of(listing.updated),
        )

    def _draw_game(self, canvas: Canvas, index: int, row: Area) -> None:
        if not (listing := self._listing(index)):
            return
        theme, (word, name, when) = canvas.theme, self._game_words(index)
        color = {"won": theme.good, "lost": theme.bad}.get(listing.status, theme.accent)
        cut = Cutter(row.top(row.h / 2).move(0, 2) if canvas.compact else row)
        canvas.text(word, cut.left(78, Space.HAIR), Type.KEY, color)
        canvas.text(when, cut.right(84, Space.TIGHT), Type.CAPTION, theme.quiet, "right")
        canvas.text(
            name, row.bottom(row.h / 2).move(0, -2) if canvas.compact else cut.rest, Type.CAPTION
        )
