"""The first screen: today, the two voyages with their ships, the two Classics, and the rest."""

from functools import partial
from sqlite3 import Connection
from typing import NamedTuple

from config.tickets import awaits, open_rooms, turn_line
from game import clock
from game.catalog import GAMES, MODES, ModeSpec, ranked_modes
from game.language import _
from game.progress import days, overview, queries
from game.progress.facts import Solved
from scenes.framework.app import App
from scenes.framework.page import inside_margins
from scenes.framework.scheduler import Timer
from scenes.framework.screen import Screen
from scenes.screens import whereabouts
from scenes.screens.emblems import draw_vessel, vessel_of
from scenes.screens.tiles import Tile, TodayBar
from sprites.harbour.scenery import draw_scenery
from sprites.render.canvas import Canvas
from sprites.render.layout import Area, Cutter
from sprites.render.scales import Space, Type
from sprites.widgets.controls import Button
from sprites.widgets.inputs import Key

_WIDEST = 1040
_ONE_ROW_FROM = 700
"""The width from which a phone on its side has the lesser five buttons in one row."""


class _Standing(NamedTuple):
    today: str
    """What is to be said of today's puzzles."""
    waiting: bool
    week: tuple[bool, ...]
    lines: dict[ModeSpec, str]
    ranks: dict[ModeSpec, int]
    last: ModeSpec | None
    """The voyage that was played last."""
    newcomer: bool


def _has_played(db: Connection) -> bool:
    return bool(
        queries.last_mode(db, MODES)
        or queries.first(db, Solved, "daily IS NOT NULL")
        or any(queries.moved_on(db, spec, days.today()) for spec in ranked_modes())
    )


def _read_standing(db: Connection) -> _Standing:
    voyages = ranked_modes()
    waiting = [spec for spec in voyages if overview.day_stars(db, spec, days.today()) is None]
    last = queries.last_mode(db, voyages)
    ranks = {spec: overview.standing(db, spec).rank for spec in voyages}
    return _Standing(
        whereabouts.today_line(db, waiting),
        bool(waiting),
        whereabouts.latest_days(db, 7),
        {spec: whereabouts.voyage_line(db, spec, rank) for spec, rank in ranks.items()}
        | {spec: whereabouts.line_of(db, spec) for spec in MODES if spec.is_classic},
        ranks,
        last,
        not (last or _has_played(db)),
    )


class MenuScene(Screen):
    title = "Split & Sink"

    def __init__(self, app: App) -> None:
        super().__init__(app)
        router = app.router
        self._today = TodayBar(_("Today"), "d", router.daily)
        self._voyages = {
            spec: Tile(_(spec.title), "", partial(router.embark, spec), spec.name)
            for spec in ranked_modes()
        }
        self._classics = {
            spec: Tile(
                _("Classic {game}", game=_(GAMES[spec.game])), "", partial(router.enter, spec)
            )
            for spec in MODES
            if spec.is_classic
        }
        self._modes = self._voyages | self._classics
        for number, tile in enumerate(self._modes.values(), 1):
            tile.key = str(number)
        self._more = Tile(_("More games"), "m", router.more_games)
        self._links = [
            Button(_("Progress"), "s", router.progress),
            Button(_("Options"), "o", router.options),
        ]
        self.widgets = [self._today, *self._modes.values(), self._more, *self._links]
        self._ranks: dict[ModeSpec, int] = {}
        self._midnight = Timer()
        self._show_rooms()
        self._lead(self._today)

    def on_news(self) -> None:
        self.scheduler.run(self.app.store.read(_read_standing), self._show)

    def on_top(self) -> None:
        self.on_news()
        self.app.router.check_rooms(self._show_rooms)
        self._midnight.cancel()
        self._midnight = self.scheduler.after(clock.seconds_to_midnight() + 1, self.on_top)

    def on_key(self, key: Key) -> bool:
        """The key for a code works here too, as it does under More games."""
        if key.name == "c":
            self.app.router.enter_code()
        return key.name == "c"

    def _show_rooms(self) -> None:
        calls = (turn_line(room) for room in open_rooms(self.app.options) if awaits(room))
        self._call = next(calls, "")
        titles = [*(_(spec.title) for spec in whereabouts.other_modes()), _("With a friend")]
        self._more.detail, self._more.calling = self._call or " · ".join(titles), bool(self._call)

    @property
    def headline(self) -> str:
        return self._call

    def _lead(self, leader: Button) -> None:
        self.focus = leader
        for button in (self._today, *self._voyages.values()):
            button.primary = button is leader

    def _show(self, standing: _Standing) -> None:
        for spec, line in standing.lines.items():
            self._modes[spec].detail = line
        self._show_rooms()
        self._today.label = f"{_('Today')} · {whereabouts.day_number(days.today())}"
        self._today.detail, self._today.week = standing.today, standing.week
        self._ranks = standing.ranks
        first = next(iter(self._voyages))
        leader: Button = self._today if standing.waiting else self._voyages[standing.last or first]
        if standing.newcomer:
            leader = self._voyages[first]
            leader.detail = _("Start here: puzzle 1")
        if not leader.primary:
            self._lead(leader)

    def _rows(self, canvas: Canvas) -> list[tuple[float, dict[Button, float]]]:
        """Each row's height, and each of its buttons' share of the width."""

        def alike(buttons: list[Tile] | list[Button], share: float = 1) -> dict[Button, float]:
            return dict.fromkeys(buttons, share)

        voyages, classics = list(self._voyages.values()), list(self._classics.values())
        if canvas.tall:
            spare = min(1, (canvas.area.h - 548) / 250)
            return [
                (62 + 16 * spare, {self._today: 1}),
                (64 + 24 * spare, alike(voyages)),
                (58 + 6 * spare, alike(classics)),
                (58 + 2 * spare, {self._more: 1}),
                (Space.CONTROL + 4 * spare, alike(self._links)),
            ]
        if canvas.low and canvas.area.w < _ONE_ROW_FROM:
            return [
                (58, {self._today: 2, **alike(voyages)}),
                (Space.CONTROL, alike(classics)),
                (Space.CONTROL, {self._more: 2.4, **alike(self._links)}),
            ]
        if canvas.low:
            return [
                (62, {self._today: 1.7, **alike(voyages)}),
                (58, {**alike(classics, 1.7), self._more: 2.2, **alike(self._links)}),
            ]
        return [
            (76, {self._today: 1}),
            (92, alike(voyages, 1.2) | alike(classics)),
            (60, {self._more: 2.43, **alike(self._links)}),
        ]

    def layout(self, canvas: Canvas) -> None:
        area, gap = inside_margins(canvas), Space.TIGHT
        cut = Cutter(area.middle(min(_WIDEST, area.w), area.h))
        for height, shares in reversed(self._rows(canvas)):
            places = cut.bottom(height, gap).columns(list(shares.values()), gap)
            for button, place in zip(shares, places, strict=True):
                button.area = place
        cut.bottom(Space.HAIR if canvas.compact else Space.LINE)
        sky = cut.rest
        self._horizon = sky.y2 - (Space.SNUG if canvas.compact else Space.LINE)
        ships = sky.h * 0.85 if canvas.low else min(sky.h * 0.58, 230, area.w * 0.46)
        self._berths = sky.bottom(ships).columns(2, sky.w * (0.44 if canvas.low else 0.08))
        if canvas.tall:  # with no room side by side, the second lies further out
            out = ships * 0.3
            self._horizon -= out
            near = sky.bottom(ships - out)
            self._berths = [near.left(sky.w * 0.6), near.right(sky.w * 0.5).move(0, -out)]
        self._title = sky.top(sky.h * 0.6 if canvas.low else sky.h - ships)

    def draw(self, canvas: Canvas) -> None:
        draw_scenery(canvas, self._horizon, sunset=True)
        self._draw_title(canvas, self._title)
        for (spec, rank), berth in [*zip(self._ranks.items(), self._berths, strict=False)][::-1]:
            draw_vessel(canvas, vessel_of(spec.game, rank), berth, 0.7)

    def _draw_title(self, canvas: Canvas, area: Area) -> None:
        theme = canvas.theme
        size = min(Type.TITLE.size, area.w / (12 if canvas.low else 6.6), area.h * 0.8)
        style = Type.TITLE._replace(size=round(size))
        words = (
            ("Split", style, theme.text),
            (" & ", style._replace(size=round(size * 0.73)), theme.accent),
            ("Sink", style, theme.text),
        )
        width = sum(canvas.text_width(word, style) + 1 for word, style, _color in words)
        cut = Cutter(area.middle(width + Space.HAIR, area.h))
        with canvas.told_as("heading", self.title, area):
            for word, style, color in words:
                cut.left(canvas.text(word, cut.rest, style, color))
