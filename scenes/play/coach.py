"""Tips beside the table, for the first few moves of a mode's first game."""

from config.options import Options
from game.language import _
from sprites.render.canvas import Canvas
from sprites.render.layout import Area, Cutter
from sprites.render.scales import Space
from sprites.widgets.controls import Button

_MOVES = 6


class Coach:
    def __init__(self, options: Options, mode: str, lesson: str, twists: dict[str, str]) -> None:
        """A puzzle's `lesson` is taught to every player, and each twist until it is known."""
        self._options = options
        self._option = f"coached.{mode}"
        self._moves = 0
        self._new_player = not options.recall(self._option, False, bool)
        self._unmet = [name for name in twists if not options.recall(f"met.{name}", False, bool)]
        self._twists = " ".join(map(twists.__getitem__, self._unmet))
        self._lesson = lesson or self._twists
        self.button = Button(_("Got it"), "g", self.dismiss)
        self._area = self._words = Area()

    @property
    def has_a_new_player(self) -> bool:
        return self._new_player

    def words(self, tip: str) -> str:
        """A new player needs the table's `tip`, which says what to press, before any lesson."""
        if not self._new_player:
            return self._lesson
        return f"{tip} {self._twists if self._moves else self._lesson}".strip()

    def dismiss(self) -> None:
        self._new_player, self._lesson = False, ""
        for option in (self._option, *(f"met.{name}" for name in self._unmet)):
            self._options.remember(option, True)

    def count_move(self) -> None:
        self._moves += 1
        if self._moves == _MOVES:
            self.dismiss()

    def place(self, canvas: Canvas, area: Area) -> None:
        self._area, cut = area, Cutter(area.inset(Space.SNUG, Space.TIGHT))
        width = self.button.width(canvas)
        tall = area.h > area.w / 2
        corner = cut.bottom(Space.CONTROL).right(width) if tall else cut.right(width, Space.TIGHT)
        self.button.area, self._words = corner.middle(width, Space.CONTROL), cut.rest

    def draw(self, canvas: Canvas, tip: str) -> None:
        draw_card(canvas, self._area)
        canvas.paragraph(tip, self._words, middle=True)


def draw_card(canvas: Canvas, area: Area) -> None:
    """Where advice is written."""
    canvas.box(area, canvas.theme.panel)
    canvas.box(area, canvas.theme.ping, line=2)
