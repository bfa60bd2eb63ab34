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
        """A `lesson` is shown to a player who needs no more tips, and a twist until it is known."""
        self._options = options
        self._option = f"coached.{mode}"
        self._moves = 0
        self.new_player = not options.recall(self._option, False, bool)
        self._unmet = [name for name in twists if not options.recall(f"met.{name}", False, bool)]
        self.lesson = ("" if self.new_player else lesson) or " ".join(
            map(twists.__getitem__, self._unmet)
        )
        self.button = Button(_("Got it"), "g", self.dismiss)
        self._area = self._words = Area()

    @property
    def active(self) -> bool:
        return self.new_player or bool(self.lesson)

    def dismiss(self) -> None:
        self.new_player, self.lesson = False, ""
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
        corner = cut.bottom(36).right(width) if tall else cut.right(width, Space.TIGHT)
        self.button.area, self._words = corner.middle(width, 36), cut.rest

    def draw(self, canvas: Canvas, tip: str) -> None:
        draw_card(canvas, self._area)
        canvas.paragraph(tip, self._words, middle=True)


def draw_card(canvas: Canvas, area: Area) -> None:
    """Where advice is written."""
    canvas.box(area, canvas.theme.panel)
    canvas.box(area, canvas.theme.ping, line=2)
