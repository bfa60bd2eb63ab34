"""A mode's Voyage: the player's rank, how it came about, and the puzzles that were missed."""

from functools import partial
from sqlite3 import Connection
from typing import NamedTuple

from game.catalog import ModeSpec
from game.language import _
from game.ranks import Rank
from game.sessions import progress
from game.sessions.scoring import POINTS_A_RANK
from game.sessions.voyage import scoring_rule, second_try
from game.storage import queries
from game.storage.changes import Miss
from scenes.framework.app import App
from scenes.framework.page import Page
from scenes.screens.sections import Course, date_of, draw_section, section_height, under_heading
from sprites.render.canvas import Canvas
from sprites.render.layout import Area, Cutter
from sprites.render.scales import Space, Type
from sprites.widgets.controls import Button
from sprites.widgets.scrolling import ListView

_WIDEST = 1120
_MISSES_ON_A_PHONE = 5


class Log(NamedTuple):
    course: Course
    missed: list[Miss]
    in_play: bool


def read_log(db: Connection, spec: ModeSpec) -> Log:
    return Log(
        Course.read(db, spec), progress.unfinished_business(db), bool(queries.leg_in_play(db, spec))
    )


class VoyageScene(Page):
    def __init__(self, app: App, spec: ModeSpec, log: Log) -> None:
        super().__init__(app, _(spec.title), _("Voyage"), _("Menu"))
        self._log, self._rule = log, scoring_rule(spec)
        self._missed = ListView(
            len(log.missed),
            self._draw_miss,
            lambda index: app.router.start(second_try(log.missed[index])),
            lambda index: ", ".join(self._miss_words(index)),
        )
        self._missed.name = _("Unfinished business")
        sail = partial(app.router.sail, spec)
        self.focus = play = Button(
            _("Continue") if log.in_play else _("Play"), "enter", sail, primary=True
        )
        self._footer = [Button(_("Puzzles"), "p", partial(app.router.puzzles, spec)), play]
        self.widgets = [*[self._missed] * bool(log.missed), *self._footer, self.back_button]

    def layout(self, canvas: Canvas) -> None:
        if canvas.compact:
            cut = self.begin_column(canvas, self._footer)
            words = canvas.paragraph_height(self._rule, cut.rest.w - 2 * Space.GAP, Type.CAPTION)
            self._standing = cut.top(words + 96, Space.TIGHT)
            rows = max(1, min(_MISSES_ON_A_PHONE, len(self._log.missed)))
            self._graph = cut.top(210, Space.TIGHT)
            self._business = cut.top(section_height(canvas, rows))
            self.column.end(cut)
        else:
            area = self.place_header(canvas)
            body, _beside = self.place_footer(
                canvas, area.middle(min(area.w, _WIDEST), area.h), self._footer
            )
            left, self._business = body.columns([3, 2], Space.SNUG)
            cut = Cutter(left)
            self._standing, self._graph = cut.top(156, Space.SNUG), cut.rest
        self._missed.place(under_heading(self._business), canvas)

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        self._draw_standing(canvas)
        self._log.course.draw(canvas, self._graph)
        draw_section(canvas, self._business, _("Unfinished business"))
        if not self._log.missed:
            words = _("Puzzles that you miss here or in a Squall wait for another try.")
            canvas.paragraph(words, under_heading(self._business), Type.CAPTION, canvas.theme.quiet)

    def _draw_standing(self, canvas: Canvas) -> None:
        theme, (rank, points) = canvas.theme, self._log.course.standings[-1]
        canvas.panel(self._standing)
        cut = Cutter(self._standing.inset(Space.GAP, Space.SNUG))
        head = Cutter(cut.top(60, Space.TIGHT))
        pips = head.right(36 * POINTS_A_RANK, Space.TIGHT)
        canvas.text(Rank(rank).label, head.rest, Type.BANNER)
        told = _("Points: {points} of {needed}", points=points, needed=POINTS_A_RANK)
        with canvas.told_as("text", told, pips):
            for index, place in enumerate(pips.columns(POINTS_A_RANK)):
                canvas.box(place.middle(26, 26), theme.accent, 13, 0 if index < points else 2.5)
        canvas.paragraph(
            self._rule, cut.rest, Type.CAPTION if canvas.compact else Type.BODY, theme.quiet
        )

    def _miss_words(self, index: int) -> tuple[str, str]:
        miss = self._log.missed[index]
        puzzle = second_try(miss)
        return f"{_(puzzle.spec.title)} · {puzzle.title}", date_of(miss.ended)

    def _draw_miss(self, canvas: Canvas, index: int, row: Area) -> None:
        (name, when), cut = self._miss_words(index), Cutter(row)
        canvas.text(when, cut.right(84, Space.HAIR), Type.CAPTION, canvas.theme.quiet, "right")
        canvas.text(name, cut.rest, Type.CAPTION if canvas.compact else Type.BODY)
