"""Every idea of the puzzles: how the player has fared with it, a puzzle for it, and its lesson."""

from collections.abc import Callable
from functools import partial
from sqlite3 import Connection
from typing import Any, NamedTuple, cast

from game.catalog import MODES, ModeSpec
from game.ideas import Coach, Idea
from game.language import _, plural
from game.progress import overview
from game.progress.overview import IdeaRecord
from game.sessions.voyage import needing
from scenes.framework.app import App
from scenes.framework.page import Page
from scenes.framework.scheduler import Job
from sprites.render.canvas import Canvas
from sprites.render.layout import Area, Cutter, Point
from sprites.render.roles import Node
from sprites.render.scales import Space, Type
from sprites.widgets.controls import Choice
from sprites.widgets.inputs import Key
from sprites.widgets.widget import RADIUS, Widget

_WIDEST, _TABS_WIDTH, _CARD_WIDTH = 1200, 360, 310
_HEAD, _FOOT = 24, 20


class Known(NamedTuple):
    """What the player has met of one mode's ideas."""

    spec: ModeSpec
    met: dict[str, IdeaRecord]
    rank: int

    @property
    def coach(self) -> Coach[Any]:
        return cast(Coach[Any], self.spec.rules.coach)


def read_ideas(db: Connection) -> list[Known]:
    taught = (spec for spec in MODES if spec.puzzles and spec.rules.coach)
    return [
        Known(spec, overview.ideas(db, spec), overview.standing(db, spec).rank) for spec in taught
    ]


def summary(known: list[Known]) -> str:
    """For Progress."""
    met = [
        (each.met[idea.name], idea)
        for each in known
        for idea in each.coach.ideas
        if idea.name in each.met
    ]
    total = sum(len(each.coach.ideas) for each in known)
    count = _("{met} of {all} ideas met.", met=len(met), all=total)
    if costly := [(each.costly, idea.title) for each, idea in met if each.costly]:
        return f"{count} {_('To practise: {idea}.', idea=_(max(costly)[1]))}"
    return count


def _standing(met: IdeaRecord | None) -> str:
    if not met:
        return _("Not met yet")
    parts = [
        plural("{n:,} puzzle", "{n:,} puzzles", met.met),
        *[_("{count} with hints", count=met.hints)] * bool(met.hints),
        *[_("{count} retried", count=met.tries)] * bool(met.tries),
    ]
    return " · ".join(parts) + " ✓" * (not met.costly)


class IdeaCard(Widget):
    """A press deals a puzzle. Its corner, or L, begins the lesson."""

    def __init__(
        self,
        idea: Idea,
        met: IdeaRecord | None,
        deal: Callable[[], object],
        teach: Callable[[], object],
    ) -> None:
        super().__init__()
        self.name, self._sentence, self._met = _(idea.title), _(idea.sentence), met
        self._deal, self._teach = deal, teach
        self.lesson_area = Area()

    def height(self, canvas: Canvas, width: float) -> float:
        words = canvas.paragraph_height(self._sentence, width - 2 * Space.SNUG, Type.CAPTION)
        return _HEAD + _FOOT + words + 2 * Space.TIGHT + Space.HAIR

    def place(self, canvas: Canvas, area: Area) -> None:
        width = canvas.text_width(_("Lesson"), Type.KEY) + 2 * Space.SNUG
        self.area = area
        self.lesson_area = area.inset(Space.TIGHT - 2).top(Space.CONTROL).right(width)

    def describe(self) -> Node:
        about = f"{self._sentence} {_standing(self._met)}"
        body = self.area.left(self.lesson_area.x - self.area.x)
        puzzle = Node("button", self.name, body, focused=self.focused)._replace(value=about)
        lesson = Node("button", f"{_('Lesson')}: {self.name}", self.lesson_area)
        return self.node("group", self.name, (puzzle, lesson))

    def part_at(self, at: Point) -> object:
        return self._teach if self.lesson_area.holds(at) else super().part_at(at)

    def on_click(self, at: Point) -> None:
        (self._teach if self.lesson_area.holds(at) else self._deal)()

    def on_key(self, key: Key) -> bool:
        action = {"enter": self._deal, "space": self._deal, "l": self._teach}.get(key.name)
        if action:
            action()
        return bool(action)

    def draw(self, canvas: Canvas) -> None:
        theme, met, lesson = canvas.theme, self._met, self.lesson_area
        fill = theme.panel if lesson.holds(self.pointer) else self.lit(canvas, theme.panel)
        canvas.panel(self.area, fill, RADIUS)
        canvas.panel(lesson, self.lit(canvas, theme.button, lesson), RADIUS - 3)
        canvas.text(_("Lesson"), lesson, Type.KEY, align="center")
        cut = Cutter(self.area.inset(Space.SNUG, Space.TIGHT - 2))
        head = Cutter(cut.top(_HEAD + _FOOT, Space.HAIR).left(lesson.x - cut.rest.x - Space.HAIR))
        canvas.text(self.name, head.top(_HEAD), Type.LABEL, theme.ping if met else theme.text)
        color = theme.quiet if not met else theme.accent if met.costly else theme.good
        canvas.text(_standing(met), head.rest, Type.SMALL, color)
        canvas.paragraph(self._sentence, cut.rest, Type.CAPTION, theme.quiet)
        self.draw_focus(canvas)


class IdeasScene(Page):
    def __init__(self, app: App, known: list[Known]) -> None:
        super().__init__(app, _("Ideas"))
        self._cards = [self._cards_of(each) for each in known]
        self.focus = self._tabs = Choice({n: _(each.spec.title) for n, each in enumerate(known)}, 0)
        self._tabs.name = _("Game")
        self._dealing = Job()

    def _cards_of(self, known: Known) -> list[IdeaCard]:
        """Those that were met come first."""
        return [
            IdeaCard(
                idea,
                known.met.get(idea.name),
                partial(self._deal, known, idea),
                partial(self.app.router.lesson, known.spec, idea),
            )
            for idea in sorted(known.coach.ideas, key=lambda idea: idea.name not in known.met)
        ]

    def on_leave(self) -> None:
        super().on_leave()
        self._dealing.cancel()

    def refresh(self) -> None:
        self.widgets = [self._tabs, *self._cards[self._tabs.value], self.back_button]

    def layout(self, canvas: Canvas) -> None:
        self.pinned = [self.back_button]
        cut = self.column.begin(canvas, self.place_header(canvas), _WIDEST)
        top = Cutter(cut.top(Space.CONTROL + 6 + 2 * Space.LINE * canvas.tall, Space.TIGHT))
        if canvas.tall:
            self._tabs.area = top.top(Space.CONTROL + 6, Space.HAIR)
        else:
            self._tabs.area = top.left(min(_TABS_WIDTH, top.rest.w / 2), Space.GAP)
        self._help = top.rest
        cards, columns = self._cards[self._tabs.value], max(1, int(cut.rest.w // _CARD_WIDTH))
        width = cut.rest.columns(columns, Space.TIGHT)[0].w
        for first in range(0, len(cards), columns):
            row = cards[first : first + columns]
            strip = cut.top(max(card.height(canvas, width) for card in row), Space.TIGHT)
            for card, place in zip(row, strip.columns(columns, Space.TIGHT), strict=False):
                card.place(canvas, place)
        self.column.end(cut)

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        words = _("Press an idea for a puzzle that needs it.")
        if canvas.keyboard and not canvas.compact:
            words += " " + _("L begins its lesson.")
        canvas.paragraph(words, self._help, Type.CAPTION, middle=True)

    def _deal(self, known: Known, idea: Idea) -> None:
        self._dealing.cancel()
        self.app.toast.show(_("Opening…"))
        self._dealing = self.scheduler.run(
            needing(known.spec, idea.name, known.rank), self.app.router.deal
        )
