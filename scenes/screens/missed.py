"""The puzzles that were missed lately. Each lies on the map as a wreck, and has a ship's name."""

from game.battleship.fleet import suggested_name
from game.language import _
from game.messages import day_name
from game.rng import RNG
from game.sessions.activities import LadderPuzzle
from game.sessions.voyage import Missed
from scenes.framework.app import App
from scenes.screens.sections import date_of
from scenes.screens.sheet import Sheet
from sprites.battleship.ships import ship_in_state
from sprites.render.canvas import Canvas
from sprites.render.layout import Area, Cutter
from sprites.render.scales import Space, Type
from sprites.widgets.scrolling import ListView

_NAMES = 16


def _wrecks(missed: list[Missed]) -> list[int]:
    """A different ship for each. The oldest choose first, so a new miss renames none."""
    ships: list[int] = []
    for miss in reversed(missed):
        choices = RNG(miss.puzzle.code or "", "wreck").shuffled(range(_NAMES))
        ships.append(next(ship for ship in choices if ship not in ships))
    return ships[::-1]


class MissedScene(Sheet):
    def __init__(self, app: App, missed: list[Missed]) -> None:
        super().__init__(app, _("Missed puzzles"), _("Each waits for another try"))
        self._missed, self._ships = missed, _wrecks(missed)
        self._list = ListView(
            len(missed),
            self._draw_miss,
            lambda index: app.router.start(missed[index].puzzle),
            lambda index: ", ".join(self._words(index)),
        )
        self._list.name = self.title
        self.widgets = [self._list, self.back_button]
        self.give_focus(self._list)

    def body_height(self, canvas: Canvas) -> float:
        return len(self._missed) * ListView.pitch(canvas) + 1

    def place_body(self, canvas: Canvas, area: Area) -> None:
        self._list.place(area, canvas)

    def _words(self, index: int) -> tuple[str, str, str]:
        puzzle, moment = self._missed[index]
        when = date_of(moment)
        if isinstance(puzzle, LadderPuzzle):
            name = _("Puzzle {number}", number=puzzle.number)
            return name, _("Difficulty {number}", number=puzzle.difficulty), day_name(when)
        return suggested_name(self._ships[index]), puzzle.title, day_name(when)

    def _draw_miss(self, canvas: Canvas, index: int, row: Area) -> None:
        (name, what, when), theme, cut = self._words(index), canvas.theme, Cutter(row)
        wreck = cut.left(34, Space.TIGHT).middle(34, 34)
        canvas.vector(ship_in_state(theme, self._ships[index], "X"), wreck)
        lines = Cutter(cut.rest.middle(cut.rest.w, 36))
        about = lines.bottom(16) if canvas.tall else lines.rest.inset(lines.rest.w * 0.26, 0)
        lines.right(canvas.text(when, lines.rest, Type.SMALL, theme.quiet, "right"), Space.HAIR)
        canvas.text(name, lines.rest, Type.LABEL)
        canvas.text(what, about, Type.SMALL if canvas.tall else Type.CAPTION, theme.quiet)
