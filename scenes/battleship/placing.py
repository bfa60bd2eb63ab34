"""Naming and placing the player's fleet."""

from game.battleship import Cell, Condition, Game
from game.battleship.fleet import Shipyard
from game.battleship.messages import setup_label
from game.errors import BadInputError
from game.messages import sentence
from scenes import catalog
from scenes.battleship.entry import CellEntry
from scenes.battleship.lessons import LESSONS
from scenes.framework.app import App
from scenes.play.message import MessageLine
from scenes.play.rules import RulesScene
from scenes.screens.page import BAR_HEIGHT, GAP, Page
from sprites.battleship.board import Board
from sprites.battleship.cells import SEA, Kind, Look
from sprites.render.canvas import Canvas
from sprites.render.layout import Area
from sprites.widgets.controls import Button
from sprites.widgets.fields import TextField
from sprites.widgets.inputs import Key
from sprites.widgets.scrolling import ListView

_REMEMBERED_NAMES = 32


class PlacingScene(Page):
    def __init__(self, app: App, yard: Shipyard) -> None:
        super().__init__(
            app, "Place your fleet", f"{yard.setup.mode.title()} · {setup_label(yard.setup)}"
        )
        self.yard = yard
        self.board = Board(yard.setup.settings.size, lambda cell, _: self._pick(cell))
        self.board.cursor = Cell(0, 0)
        self.list = ListView(len(yard.names), self._draw_ship, self._take_up)
        self.name = TextField(on_change=self._rename)
        self.name.prefix = "Name"
        self.entry = CellEntry(self, self.board, "Place at", self._pick)
        self.selected: int | None = None
        self.message = MessageLine(self.motion)
        self._name_error = ""
        self._rename_button = Button("Rename", "n", lambda: self.give_focus(self.name))
        self._random = Button("Random fleet", "r", self._scatter)
        self._start = Button("Start", "s", self._begin, primary=True)
        rules = LESSONS[yard.setup.mode]
        self._rules = Button("Rules", "f1", lambda: app.scenes.push(RulesScene(app, rules)))
        self._move_on()

    def on_key(self, key: Key) -> bool:
        if self.focus is self.name and key.name in ("enter", "esc"):
            if key.name == "esc" and self.selected is not None:
                self.yard.rename(self.selected, self._old_name)
            if key.name == "esc" or self._name_is_good():
                self._select(self.selected)
                self.give_focus(self.board)
            return True
        return self.entry.open_with(key)

    def refuse(self, reason: str) -> None:
        self.message.refuse(reason)

    def _pick(self, cell: Cell) -> None:
        """Take up the ship on `cell`, or put the one in hand there."""
        self.board.point_to(cell)
        occupant = self.yard.occupants.get(cell)
        if not self._name_is_good():
            return
        if self.selected is None and occupant is None:
            self.refuse("the whole fleet is placed; pick a ship to move it")
        elif occupant is not None and occupant != self.selected:
            self._take_up(occupant)
        elif self.selected is not None:
            self.yard.place(self.selected, cell)
            self.app.sounds.play("split")
            self._move_on()

    def _take_up(self, index: int) -> None:
        if self._name_is_good():
            self._select(index)
            self.give_focus(self.board)
            if index in self.yard.cells:
                self.board.point_to(self.yard.cells[index])

    def _scatter(self) -> None:
        if self._name_is_good():
            self.yard.scatter()
            self.app.sounds.play("split")
            self._move_on()

    def _move_on(self) -> None:
        self._select(self.yard.next_unplaced)
        self.give_focus(self._start if self.selected is None else self.board)
        occupants, hulls = dict(self.yard.occupants), self.yard.hulls

        def look(cell: Cell) -> Look:
            return (
                Look(Kind.SHIP, Condition.UNDAMAGED, hulls[occupants[cell]])
                if cell in occupants
                else SEA
            )

        self.board.look = look

    def _select(self, index: int | None) -> None:
        self.selected = index
        self.list.point_to(index)
        self.name.set_text("" if index is None else self.yard.names[index])
        self._old_name, self.name.wrong = self.name.text, False
        if index is None:
            self.message.say("The fleet is ready. Start, or pick a ship to move or rename it.")
        elif index in self.yard.cells:
            self.message.say(
                f"{self.name.text} is at {self.yard.cells[index]}. Pick a free cell to move it."
            )
        else:
            self.message.say(
                f"Place {self.name.text}: click a cell, use the arrows and Enter, or type x,y."
            )

    def _rename(self) -> None:
        if self.selected is None:
            return
        try:
            self.yard.rename(self.selected, self.name.text)
        except BadInputError as error:
            self.name.wrong, self._name_error = True, sentence(str(error))
        else:
            self.name.wrong = False
            self.message.say(f"This ship is now called {self.yard.names[self.selected]}.")

    def _name_is_good(self) -> bool:
        if self.name.wrong:
            self.refuse(f"{self._name_error} Mend it, or Esc keeps {self._old_name}.")
            self.give_focus(self.name)
        return not self.name.wrong

    def _begin(self) -> None:
        if self._name_is_good():
            yard = self.yard
            self.app.options.remember("battleship.names", yard.names[:_REMEMBERED_NAMES])
            catalog.begin(self.app, Game.start(yard.setup, yard.seed, yard.fleet()))

    def layout(self, canvas: Canvas) -> None:
        area = self.lay_out_frame(canvas, widest=1120)
        self._rules.area = self.header.take_right(124).middle(124, BAR_HEIGHT)
        self._message_area = bar = area.take_bottom(BAR_HEIGHT, GAP)
        self._random.area, self._start.area = bar.take_right(380, GAP).columns(2, 12)
        self._side, self._sea = area.take_right(380, GAP), area
        self.board.place(area.inset(20, 14), canvas)
        inner = self._side.inset(18)
        inner.take_top(38)
        self.entry.area = inner.take_bottom(BAR_HEIGHT, 30)
        self.name.area = inner.take_bottom(BAR_HEIGHT, 10)
        self._rename_button.area = self.name.area.take_right(122, 8)
        self._hull_note = inner.take_bottom(20, 4)
        self.list.place(inner)
        self.entry.follow_cursor()
        unplaced = self.yard.next_unplaced is not None and not self.name.wrong
        self._start.refusal = (
            "place every ship first, or press R for a random fleet" if unplaced else None
        )
        self.name.refusal = self._rename_button.refusal = (
            "pick a ship first" if self.selected is None else None
        )
        self.widgets = [
            self.board, self.list, self.name, self._rename_button, self.entry,
            self._random, self._start, self._rules, self.back_button,
        ]  # fmt: skip

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        theme, heading = canvas.theme, self._side.inset(20, 14).take_top(32)
        canvas.panel(self._sea)
        canvas.panel(self._side)
        canvas.text("Your ships", heading, 18, bold=True)
        placed = f"{len(self.yard.cells)} of {len(self.yard.names)} placed"
        canvas.text(placed, heading, 14, theme.quiet, "right")
        canvas.text("Hull: the hits that a ship can take.", self._hull_note, 13, theme.quiet)
        if self.name.wrong:
            under = Area(heading.x, self.name.area.bottom + 4, heading.w, 20)
            canvas.text(self._name_error, under, 14, theme.bad)
        self.message.draw(canvas, self._message_area)

    def draw_over(self, canvas: Canvas) -> None:
        if self.selected is not None and self.selected in self.yard.cells:
            self.board.outline(canvas, [self.yard.cells[self.selected]], canvas.theme.good, 3)

    def _draw_ship(self, canvas: Canvas, index: int, row: Area) -> None:
        yard, quiet = self.yard, canvas.theme.quiet
        canvas.text(str(yard.cells.get(index, "–")), row.take_right(50, 8), 15, align="right")
        canvas.text(f"hull {yard.hulls[index]}", row.take_right(50, 8), 14, quiet, "right")
        canvas.text(yard.names[index], row, 16, bold=True)
