"""The field for typing a cell, which placing and the battle share."""

from collections.abc import Callable

from game.battleship import Cell
from game.errors import BadInputError
from sprites.battleship.board import Board
from sprites.widgets.fields import TextField
from sprites.widgets.inputs import Key
from sprites.widgets.widget import Widget


class CellEntry(TextField):
    """A digit opens it; Enter uses the cell and Esc gives up. Closed, it shows the cursor's."""

    numeric = True

    def __init__(
        self,
        give_focus: Callable[[Widget], object],
        refuse: Callable[[BadInputError], object],
        board: Board,
        prefix: str,
        on_cell: Callable[[Cell], object],
    ) -> None:
        super().__init__()
        self.prefix = prefix
        self.board = board
        self._give_focus = give_focus
        self._refuse = refuse
        self._on_cell = on_cell

    def open_with(self, key: Key) -> bool:
        if not key.name.isdigit():
            return False
        self._give_focus(self)
        self.set_text(key.name)
        self.focused = True  # at once, since the rest may be typed before the next frame
        return True

    def follow_cursor(self, focus: Widget | None) -> None:
        if focus is not self:
            self.set_text(str(self.board.cursor))
            self.wrong = False

    def on_key(self, key: Key) -> bool:
        if self.composition or key.name not in ("enter", "esc", "up", "down"):
            return super().on_key(key)
        try:
            cell = Cell.parse(self.text, self.board.size) if key.name == "enter" else None
        except BadInputError as error:
            self._refuse(error)
            self.wrong = True
            self.select_all()
            return True
        self.focused = False
        self._give_focus(self.board)
        if cell:
            self._on_cell(cell)
        return True
