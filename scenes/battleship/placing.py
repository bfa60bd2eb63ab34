"""Naming and placing one person's fleet."""

from collections.abc import Callable

from game.battleship import Cell, Condition, Mode
from game.battleship.fleet import Shipyard
from game.battleship.messages import MODE_NAMES, setup_label
from game.errors import BadInputError
from game.language import _
from game.messages import sentence
from scenes.battleship.entry import CellEntry
from scenes.battleship.lessons import lesson_for
from scenes.framework.app import App
from scenes.framework.page import Page, inside_margins
from scenes.play.dock import side_column
from scenes.play.message import MessageLine
from scenes.screens.rules import rules_button
from sprites.battleship.board import Board
from sprites.battleship.cells import SEA, Kind, Look
from sprites.battleship.ships import DESIGNS, design_at, ship_in_state
from sprites.render.canvas import Canvas
from sprites.render.layout import Area, Cutter
from sprites.render.scales import Space, Type
from sprites.widgets.controls import Button, place_row
from sprites.widgets.fields import TextField
from sprites.widgets.figures import Figure
from sprites.widgets.inputs import Key
from sprites.widgets.scrolling import ListView

_SIDE_WIDTH = 400


class PlacingScene(Page):
    def __init__(
        self,
        app: App,
        yard: Shipyard,
        title: str,
        on_done: Callable[[], object],
        *,
        alone: bool = True,
        naming: bool = True,
        bookmark: Callable[[], str] = str,
        on_change: Callable[[], object] = lambda: None,
    ) -> None:
        """`on_change` is called at the start, and whenever ships have been put down."""
        setup = yard.setup
        super().__init__(
            app, title, f"{_(MODE_NAMES[setup.mode])} · {setup_label(setup, level=False)}"
        )
        self.yard = yard
        self.board = Board(setup.settings.size, lambda cell, by_mouse: self._pick(cell))
        self.board.cursor = Cell(0, 0)
        self.list = ListView(
            len(yard.names), self._draw_ship, self._take_up, yard.names.__getitem__
        )
        self.board.name, self.list.name = title, _("Ships")
        self._hulls = setup.settings.multiple_hits
        self.board.on_aim = lambda cell: self.message.say(
            _("Touch {cell} again to choose it.", cell=cell)
        )
        self.name = TextField(on_change=self._rename)
        self.name.prefix = _("Name")
        self.entry = CellEntry(self.give_focus, self.refuse, self.board, _("Place at"), self._pick)
        self.selected: int | None = None
        """The ship that the next free cell is for."""
        self._named: int | None = None
        """The ship whose name is in the field."""
        self._listed = True
        """Whether the fleet's list is on screen, to show which ship is meant."""
        self._bookmark, self._on_change = bookmark, on_change
        self.message = MessageLine(self.motion, app.sounds)
        self._name_error: BadInputError | None = None
        self._on_done, self._alone, self._naming = on_done, alone, naming
        self.board.on_drop = self._drop
        self._rename_button = Button(_("Rename"), "n", lambda: self.give_focus(self.name))
        self._start = Button(_("Start") if alone else _("Done"), "s", self._finish, primary=True)
        rules = rules_button(app, lambda: lesson_for(setup.mode, alone=alone, hulls=self._hulls))
        self._footer = [rules, Button(_("Random fleet"), "r", self._scatter), self._start]
        self._move_on()

    @property
    def bookmark(self) -> str:
        return self._bookmark()

    def on_top(self) -> None:
        self.app.want_sound()

    def on_key(self, key: Key) -> bool:
        if self.focus is self.name and key.name in ("enter", "esc"):
            if key.name == "esc" and self._named is not None:
                self.yard.rename(self._named, self._old_name)
            if key.name == "esc" or self._name_is_good():
                self._select(self.selected, self._named)
                self.give_focus(self.board)
            return True
        return self.entry in self.widgets and self.entry.open_with(key)

    def refuse(self, reason: object) -> None:
        self.message.refuse(reason)

    def _pick(self, cell: Cell) -> None:
        """Take up the ship on `cell`, or put the one in hand there."""
        self.board.point_to(cell)
        occupant = self.yard.occupants.get(cell)
        if not self._name_is_good():
            return
        nothing_to_place = self.selected in (None, *self.yard.cells)
        if nothing_to_place and occupant is not None and occupant != self.selected:
            self._take_up(occupant)
        elif self.selected is None:
            self.refuse(_("the whole fleet is placed; pick a ship to move it"))
        else:
            self._put(self.selected, cell)

    def _put(self, ship: int, cell: Cell) -> None:
        try:
            self.yard.place(ship, cell)
        except BadInputError as error:
            if not self._listed:  # a touch is the only way to ask for that ship's name
                self._offer_name(self.yard.occupants.get(cell))
            self.refuse(error)
            return
        self.app.sounds.play("mark")
        self._move_on(None if self._listed else ship)

    def _drop(self, cell: Cell) -> None:
        if self.selected in self.yard.cells and cell not in self.yard.occupants:
            self._pick(cell)

    def _design(self, index: int) -> int:
        """As it will be drawn in the battle."""
        cell = self.yard.cells.get(index)
        return design_at(cell) if cell and not self._alone else index % DESIGNS

    def _take_up(self, index: int) -> None:
        if self._name_is_good():
            self._select(index)
            self.give_focus(self.board)
            if index in self.yard.cells:
                self.board.point_to(self.yard.cells[index])

    def _scatter(self) -> None:
        if self._name_is_good():
            before = dict(self.yard.cells)
            self.yard.scatter()
            if self.yard.cells == before:  # after a reload, the seed's arrangements come again
                self.yard.scatter()
            self.app.sounds.play("mark")
            self._move_on()

    def _move_on(self, named: int | None = None) -> None:
        self._select(self.yard.next_unplaced, named)
        self.give_focus(self._start if self.selected is None else self.board)
        occupants, hulls = dict(self.yard.occupants), self.yard.hulls

        classic = self.yard.setup.mode is Mode.CLASSIC

        def look(cell: Cell) -> Look:
            if (index := occupants.get(cell)) is None:
                return SEA
            return Look(
                Kind.SHIP,
                Condition.UNDAMAGED,
                hulls[index],
                design=self._design(index),
                lettered=classic,
            )

        self.board.look = look
        self._on_change()

    def _select(self, index: int | None, named: int | None = None) -> None:
        """The name field is for that ship too, unless another is to be `named`."""
        self.selected, yard = index, self.yard
        self.list.point_to(index)
        self._offer_name(index if named is None else named)
        if index is None and not self._naming:
            words = _("The fleet is ready. Pick a ship to move it.")
        elif index is None:
            words = _("The fleet is ready. Pick a ship to move or rename it.")
        elif index in yard.cells:
            words = _(
                "{ship} is at {cell}. Pick a free cell to move it.",
                ship=yard.names[index],
                cell=yard.cells[index],
            )
        elif self._naming and self._named != index:
            words = _("Name this ship, or pick a cell for {ship}.", ship=yard.names[index])
        else:
            words = _("Pick a cell for {ship}.", ship=yard.names[index])
        self.message.say(words)

    def _offer_name(self, index: int | None) -> None:
        self._named = index
        self.name.set_text("" if index is None else self.yard.names[index])
        self._old_name, self.name.wrong = self.name.text, False

    def _rename(self) -> None:
        if self._named is None:
            return
        try:
            self.yard.rename(self._named, self.name.text)
        except BadInputError as error:
            self.name.wrong, self._name_error = True, error
            self.message.say(sentence(error))
        else:
            self.name.wrong = False
            self.message.say(
                _("This ship is now called {ship}.", ship=self.yard.names[self._named])
            )

    def _name_is_good(self) -> bool:
        if self.name.wrong:
            problem = self._name_error
            with_key = _(
                "{problem}; mend it, or Esc keeps {ship}", problem=problem, ship=self._old_name
            )
            self.refuse(with_key if self.app.keyboard else problem)
            self.give_focus(self.name)
        return not self.name.wrong

    def _finish(self) -> None:
        if self._name_is_good():
            self._on_done()

    def refresh(self) -> None:
        yard = self.yard
        self.figures = [Figure(_("Placed"), f"{len(yard.cells)} / {len(yard.names)}")]
        self.entry.follow_cursor(self.focus)
        unplaced = yard.next_unplaced is not None and not self.name.wrong
        self._start.refusal = (
            _("place every ship first, or take a random fleet") if unplaced else None
        )
        self.name.refusal = self._rename_button.refusal = (
            _("pick a ship first") if self._named is None else None
        )

    def layout(self, canvas: Canvas) -> None:
        self.board.axes = self._listed = not canvas.compact
        if canvas.compact:
            self._layout_compact(canvas)
            return
        self.widgets = [
            self.board, self.list, *[self.name, self._rename_button] * self._naming, self.entry,
            *self._footer, self.back_button,
        ]  # fmt: skip
        area, self._message_area = self.place_footer(
            canvas, self.place_header(canvas), self._footer
        )
        cut = Cutter(area.middle(min(area.w, area.h + _SIDE_WIDTH + 2 * Space.WIDE), area.h))
        side = cut.right(_SIDE_WIDTH, Space.LINE)
        self.board.place(cut.rest, canvas)
        height = len(self.yard.names) * ListView.pitch(canvas) + 2 * Space.CONTROL + 4 * Space.LINE
        self._side = side.middle(side.w, min(side.h, height))
        inner = Cutter(self._side.inset(Space.GAP))
        self.entry.area = inner.bottom(Space.CONTROL, Space.TIGHT)
        naming = Cutter(inner.bottom(Space.CONTROL * self._naming, Space.SNUG))
        self._rename_button.area = naming.right(self._rename_button.width(canvas), Space.TIGHT)
        self.name.area, self._hull_note = naming.rest, inner.bottom(Space.LINE)
        self.list.place(inner.rest, canvas)

    def _layout_compact(self, canvas: Canvas) -> None:
        """A ship is picked on the sea itself, so there is no list."""
        self.widgets = [
            self.board,
            *[self.name] * self._naming,
            *self._footer[1:],
            self.back_button,
        ]
        whole, side = inside_margins(canvas), side_column(canvas)
        cut = Cutter(self.place_header(canvas, side if canvas.low else whole))
        place_row(canvas, self._footer[1:], cut.bottom(Space.CONTROL, Space.TIGHT))
        self.name.area = cut.bottom(Space.CONTROL * self._naming, Space.HAIR)
        self._message_area = cut.rest if canvas.low else cut.bottom(3 * Space.LINE)
        sea = whole.left(whole.w - side.w - Space.TIGHT) if canvas.low else cut.rest
        self.board.place(sea.inset(-Space.HAIR, 0), canvas)

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        if not canvas.compact:
            canvas.panel(self._side)
            note = _("Hull: the hits that a ship can take.") if self._hulls else ""
            canvas.text(note, self._hull_note, Type.CAPTION, canvas.theme.quiet)
        self.message.draw(canvas, self._message_area)

    def draw_over(self, canvas: Canvas) -> None:
        ship = self._named if self._naming else self.selected
        if ship is not None and ship in self.yard.cells:
            self.board.light(canvas, [self.yard.cells[ship]], canvas.theme.good)
        self.board.draw_cursor(canvas)

    def _draw_ship(self, canvas: Canvas, index: int, row: Area) -> None:
        yard, cut = self.yard, Cutter(row)
        canvas.vector(
            ship_in_state(canvas.theme, self._design(index), "O"), cut.left(row.h, Space.TIGHT)
        )
        canvas.text(str(yard.cells.get(index, "–")), cut.right(50, Space.TIGHT), align="right")
        hull = _("hull {hull}", hull=yard.hulls[index]) if self._hulls else ""
        canvas.text(hull, cut.right(64, Space.TIGHT), Type.CAPTION, canvas.theme.quiet, "right")
        canvas.paragraph(yard.names[index], cut.rest, Type.LABEL, middle=True)
