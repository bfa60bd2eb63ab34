"""The field for typing a cell, which placing and the battle share."""

from collections.abc import Callable

from game.battleship import Cell
from game.errors import BadInputError
from scenes.framework.scene import Scene
from sprites.battleship.board import Board
from sprites.widgets.fields import TextField
from sprites.widgets.inputs import Key


class CellEntry(TextField):
    """A digit opens it; Enter uses the cell and Esc gives up. Closed, it shows the cursor's."""

    def __init__(
        self, scene: Scene, board: Board, prefix: str, on_cell: Callable[[Cell], object]
    ) -> None:
        super().__init__()
        self.prefix = prefix
        self._scene = scene
        self._board = board
        self._on_cell = on_cell

    def open_with(self, key: Key) -> bool:
        if not key.name.isdigit():
            return False
        self._scene.give_focus(self)
        self.set_text(key.name)
        return True

    def follow_cursor(self) -> None:
        if self._scene.focus is not self:
            self.set_text(str(self._board.cursor))
            self.wrong = False

    def on_key(self, key: Key) -> bool:
        if self.composition or key.name not in ("enter", "esc", "up", "down"):
            return super().on_key(key)
        if key.name != "enter":
            self._scene.give_focus(self._board)
            return True
        try:
            cell = Cell.parse(self.text, self._board.size)
        except BadInputError as error:
            self._scene.refuse(str(error))
            self.wrong = True
            self.select_all()
        else:
            self._scene.give_focus(self._board)
            self._on_cell(cell)
        return True
