"""The first screen: today, one tile for each way to play, and the two Classics."""

from datetime import timedelta
from functools import partial
from sqlite3 import Connection
from typing import NamedTuple

from config.tickets import open_rooms, turn_line
from game.catalog import GAMES, MODES, ModeSpec
from game.language import _, plural
from game.messages import move_count
from game.sessions import clock, progress
from game.sessions.scoring import daily_streak
from game.storage import queries
from scenes.framework.app import App
from scenes.framework.page import inside_margins
from scenes.framework.scheduler import Timer
from scenes.framework.screen import Screen
from scenes.screens.emblems import draw_emblem
from scenes.screens.tiles import Tile, TodayBar
from sprites.harbour.scenery import draw_scenery
from sprites.render.canvas import Canvas
from sprites.render.layout import Cutter
from sprites.render.scales import Space, Type
from sprites.widgets.controls import Button, place_row

_WIDEST = 1040


class _Standing(NamedTuple):
    places: dict[ModeSpec, progress.Place]
    last: ModeSpec | None
    streak_days: set[str]
    waiting: list[ModeSpec]
    """Today's puzzles that are not yet solved."""
    begun: bool
    """Whether one of those has had a move."""
    newcomer: bool
    bests: dict[ModeSpec, float | None]
    """Of the runs against the clock."""


def _read_standing(db: Connection) -> _Standing:
    today, solved = clock.today().isoformat(), progress.dailies_solved(db)
    last = queries.last_mode(db, MODES)
    waiting = [spec for spec in solved if today not in solved[spec]]
    return _Standing(
        {spec: progress.place_in(db, spec) for spec in MODES},
        last,
        progress.streak_days(db),
        waiting,
        any(today in queries.days_moved(db, spec) for spec in waiting),
        not (last or any(solved.values())),
        {spec: progress.bests(db, spec).ever for spec in MODES if spec.timed},
    )


def _whereabouts(spec: ModeSpec, place: progress.Place, best: float | None) -> str:
    under_way = place.under_way
    if place.voyage_rank:
        return _("Voyage, rank {rank}", rank=place.voyage_rank)
    if best and not (under_way and under_way.moves):
        return f"{_(spec.tagline)} · {_('best {score}', score=best)}"
    if spec.timed:
        return _("Continue") if under_way and under_way.moves else _(spec.tagline)
    if under_way and not under_way.puzzle:
        return (
            f"{_('Continue')} · {move_count(under_way.moves)}" if under_way.moves else _("Continue")
        )
    if not spec.puzzles:
        return _(spec.tagline)
    return _("Puzzle {number} of {last}", number=place.current, last=spec.puzzles)


def _today_line(standing: _Standing, streak: int) -> str:
    waiting = standing.waiting
    if standing.begun:
        line = _("Continue")
    elif len(waiting) > 1:
        line = _("Two new puzzles")
    else:
        line = _("{mode} is waiting", mode=_(waiting[0].title)) if waiting else _("Both solved")
    return f"{line} · {plural('{n} day in a row', '{n} days in a row', streak)}" if streak else line


class MenuScene(Screen):
    title = "Split & Sink"

    def __init__(self, app: App) -> None:
        super().__init__(app)
        router, self._modes = app.router, dict[ModeSpec, Button]()
        in_order = sorted(MODES, key=lambda spec: (spec.is_classic, not spec.puzzles))
        for number, spec in enumerate(in_order, 1):
            enter = router.friends if spec.two_players else partial(router.enter, spec)
            if spec.is_classic:
                button = Button(_("Classic {game}", game=_(GAMES[spec.game])), str(number), enter)
            else:
                button = Tile(
                    _("With a friend") if spec.two_players else _(spec.title),
                    str(number),
                    enter,
                    spec.name,
                )
            button.detail, self._modes[spec] = _(spec.tagline), button
        self._today = TodayBar(_("Today"), "d", router.calendar, detail=_("Two new puzzles"))
        self._links: list[Button] = [
            Button(_("Code"), "c", router.enter_code),
            Button(_("Progress"), "s", router.statistics),
            Button(_("Options"), "o", router.options),
        ]
        self.widgets = [self._today, *self._modes.values(), *self._links]
        self._details = {spec: button.detail for spec, button in self._modes.items()}
        self._midnight = Timer()
        self._show_rooms()
        self._lead(self._modes[MODES[0]])

    def on_top(self) -> None:
        self.scheduler.run(self.app.store.read(_read_standing), self._show)
        self.app.router.check_rooms(self._show_rooms)
        self._midnight.cancel()
        self._midnight = self.scheduler.after(clock.seconds_to_midnight() + 1, self.on_top)

    def _show_rooms(self) -> None:
        tile = next(button for spec, button in self._modes.items() if spec.two_players)
        rooms = open_rooms(self.app.options)
        tile.detail = turn_line(rooms[0]) if rooms else _("Here, or online")

    def _lead(self, leader: Button) -> None:
        self.focus = leader
        for button in (self._today, *self._modes.values()):
            button.primary = button is leader

    def _show(self, standing: _Standing) -> None:
        today, first = clock.today(), self._modes[MODES[0]]
        for spec, button in self._modes.items():
            self._details[spec] = button.detail = _whereabouts(
                spec, standing.places[spec], standing.bests.get(spec)
            )
        self._show_rooms()
        self._today.detail = _today_line(standing, daily_streak(standing.streak_days, today))
        self._today.week = tuple(
            str(today - timedelta(back)) in standing.streak_days for back in range(6, -1, -1)
        )
        last = standing.last
        if standing.newcomer:
            leader, first.detail = first, _("Start here: puzzle 1")
        elif last and (self._today.week[-1] or standing.places[last].under_way):
            leader = self._modes[last]
        else:
            leader = self._today if standing.waiting else first
        if not leader.primary:
            self._lead(leader)

    def layout(self, canvas: Canvas) -> None:
        area, gap = inside_margins(canvas), Space.TIGHT
        cut = Cutter(area.middle(min(_WIDEST, area.w), area.h))
        tiles = [button for spec, button in self._modes.items() if not spec.is_classic]
        classics = {spec: button for spec, button in self._modes.items() if spec.is_classic}
        for spec, button in classics.items():  # a phone has no room for their second line
            button.detail = "" if canvas.compact else self._details[spec]
        if canvas.tall:
            place_row(canvas, self._links, cut.bottom(Space.CONTROL, gap))
            row = cut.bottom(Space.CONTROL, gap)
        else:
            foot = Cutter(cut.bottom(Space.CONTROL if canvas.low else Space.LARGE_CONTROL, gap))
            row = foot.left(foot.rest.w * 0.56, Space.GAP)
            place_row(canvas, self._links, foot.rest.middle(foot.rest.w, Space.CONTROL))
        columns = 2 if canvas.tall else len(tiles)
        rows = -(-len(tiles) // columns)
        height = min(88, area.h * 0.125) if canvas.tall else 84 if canvas.low else 116
        places = cut.bottom(rows * (height + gap) - gap, gap).grid(columns, rows, gap)
        if len(places) > len(tiles):  # the odd one has a row to itself
            places[-2] = places[-2]._replace(w=places[-1].x2 - places[-2].x)
        for button, place in zip(
            [*classics.values(), *tiles], [*row.columns(len(classics), gap), *places], strict=False
        ):
            button.area = place
        self._today.area = cut.bottom(
            56 if canvas.low else 64 if canvas.tall else 72,
            Space.SNUG if canvas.compact else Space.WIDE,
        )
        self._horizon = cut.rest.y2 - (Space.SNUG if canvas.compact else Space.LINE)
        ships = cut.rest.h * 0.75 if canvas.low else min(cut.rest.h * 0.5, 190, area.w * 0.24)
        between = cut.rest.w * (0.48 if canvas.low else 0.1)
        self._emblems = cut.rest.bottom(ships).columns(len(GAMES), between)
        self._title = (
            cut.rest.top(cut.rest.h * 0.6) if canvas.low else cut.rest.top(cut.rest.h - ships)
        )

    def draw(self, canvas: Canvas) -> None:
        theme = canvas.theme
        draw_scenery(canvas, self._horizon, sunset=True)
        size = min(
            Type.TITLE.size, self._title.w / (12 if canvas.low else 6.6), self._title.h * 0.8
        )
        style = Type.TITLE._replace(size=round(size))
        words = (
            ("Split", style, theme.text),
            (" & ", style._replace(size=round(size * 0.73)), theme.accent),
            ("Sink", style, theme.text),
        )
        width = sum(canvas.text_width(word, style) + 1 for word, style, _color in words)
        cut = Cutter(self._title.middle(width + Space.HAIR, self._title.h))
        with canvas.told_as("heading", self.title, self._title):
            for word, style, color in words:
                cut.left(canvas.text(word, cut.rest, style, color))
        for game, place in zip(GAMES, self._emblems, strict=True):
            draw_emblem(canvas, game, place)
