"""How the player has done in each mode, and the list of their games."""

import time
from datetime import date

from game.messages import counted, percent
from game.storage.statistics import MEASURES, daily_streak, summarise
from game.storage.store import Listing
from scenes import catalog
from scenes.framework.app import App
from scenes.screens.page import BAR_HEIGHT, GAP, Page, draw_figure
from sprites.render.canvas import Canvas
from sprites.render.layout import Area
from sprites.widgets.chart import Bar, draw_chart
from sprites.widgets.controls import Choice
from sprites.widgets.scrolling import ListView

_RECENT = 24
_PAGE = 200


class StatisticsScene(Page):
    def __init__(self, app: App) -> None:
        super().__init__(app, "Statistics")
        tabs = {
            (game, mode): f"{entry.title} {mode.title()}"
            for game, entry in catalog.GAMES.items()
            for mode in entry.modes
        }
        self._tabs = Choice(tabs, app.store.last_played() or next(iter(tabs)), self._load)
        self.focus = self._tabs
        self._load(self._tabs.value)

    def on_return(self) -> None:
        self._load(self._tabs.value)

    def _load(self, tab: tuple[str, str]) -> None:
        store = self.app.store
        results = store.results(*tab)
        self._measure = MEASURES[tab]
        totals = summarise(results, self._measure)
        recent = results[-_RECENT:]
        self._tallest = max(map(self._measure.of, recent), default=0)
        self._bars = [Bar(self._measure.of(result), bad=not result.won) for result in recent]
        self._figures = {
            "Played": f"{totals.played:,}",
            "Won": f"{totals.won:,} ({percent(totals.won / totals.played)})" if results else "0",
            "Streak": f"{totals.streak:,}",
            "Longest streak": f"{totals.longest_streak:,}",
        }
        if totals.accuracy is not None:
            self._figures["Shot accuracy"] = percent(totals.accuracy)
        if tab[1] == "stacks":
            self._figures["Daily streak"] = str(daily_streak(store.daily_wins(), date.today()))
        self._pages: dict[int, list[Listing]] = {}
        self._games = ListView(store.count(*tab), self._draw_game, self._open)
        self._best_rows = list(totals.bests.items())
        self._bests = ListView(len(self._best_rows), self._draw_best, lambda _: None)

    def _listing(self, index: int) -> Listing | None:
        page, place = divmod(index, _PAGE)
        if page not in self._pages:
            self._pages[page] = self.app.store.listings(*self._tabs.value, page * _PAGE, _PAGE)
        return self._pages[page][place] if place < len(self._pages[page]) else None

    def _open(self, index: int) -> None:
        if listing := self._listing(index):
            catalog.resume(self.app, listing.id)

    def layout(self, canvas: Canvas) -> None:
        area = self.lay_out_frame(canvas, widest=1224)
        self._tabs.area = area.take_top(BAR_HEIGHT, GAP)
        self._figures_area = area.take_top(72, GAP)
        left, self._games_area = area.columns([4, 5], GAP)
        self._chart_area, self._bests_area = left.rows(2, GAP)
        self._games.place(_under_heading(self._games_area))
        self._bests.place(_under_heading(self._bests_area))
        lists = [view for view in (self._games, self._bests) if view.scroll.total]
        self.widgets = [self._tabs, *lists, self.back_button]

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        places = self._figures_area.columns(len(self._figures), GAP)
        for (label, value), place in zip(self._figures.items(), places, strict=True):
            canvas.panel(place, radius=12)
            draw_figure(canvas, place, label, value)
        measure = self._measure
        scale = f"{measure.quantity}, up to {measure.text(self._tallest)} · × lost"
        no_results = "" if self._bars else "Finish a game to start the chart."
        no_bests = "" if self._best_rows else "None yet. A game with undo or a hint sets no best."
        no_games = "" if self._listing(0) else "Every game that you start is kept here."
        _draw_section(canvas, self._chart_area, "Recent results", scale, no_results)
        draw_chart(canvas, _under_heading(self._chart_area), self._bars, _RECENT)
        _draw_section(canvas, self._bests_area, measure.title, "without undo or hints", no_bests)
        _draw_section(canvas, self._games_area, "Games", "pick one to open it", no_games)

    def _draw_best(self, canvas: Canvas, index: int, row: Area) -> None:
        setup, best = self._best_rows[index]
        value = self._measure.text(best)
        canvas.text(value, row.take_right(100, 8), 16, canvas.theme.accent, "right", bold=True)
        canvas.text(setup, row, 15)

    def _draw_game(self, canvas: Canvas, index: int, row: Area) -> None:
        listing, theme = self._listing(index), canvas.theme
        if not listing:
            return
        word, color = {"won": ("Won", theme.good), "lost": ("Lost", theme.bad)}.get(
            listing.status, ("Unfinished", theme.accent)
        )
        canvas.text(word, row.take_left(88, 6), 15, color, bold=True)
        when = time.strftime("%d %b %H:%M", time.localtime(listing.updated / 1e9))
        canvas.text(when, row.take_right(94, 8), 13, theme.quiet, "right")
        canvas.text(counted(listing.moves, "move"), row.take_right(74, 8), 13, theme.quiet, "right")
        canvas.text(f"Daily {listing.daily}" if listing.daily else listing.setup, row, 15)


def _under_heading(section: Area) -> Area:
    inner = section.inset(18, 14)
    inner.take_top(40)
    return inner


def _draw_section(canvas: Canvas, area: Area, title: str, note: str, instead: str) -> None:
    """`instead` is what an empty section says."""
    canvas.panel(area)
    row, quiet = area.inset(20, 14).take_top(30), canvas.theme.quiet
    row.take_left(canvas.text(title, row, 18, bold=True), 12)
    if instead:
        canvas.text(instead, area.inset(20), 16, quiet, "center")
    else:
        canvas.text(note, row, 13, quiet, "right")
