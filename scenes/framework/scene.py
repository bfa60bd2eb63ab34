"""What the stack holds: a scene routes input to its widgets, and keeps the focus."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from pathlib import Path

from scenes.framework.column import Column
from scenes.framework.fingers import Fingers
from scenes.framework.scheduler import Scheduler
from scenes.framework.stills import Stills
from sprites.render.canvas import Canvas
from sprites.render.layout import Point
from sprites.render.motion import Motion, ease_out
from sprites.render.roles import Node
from sprites.render.scales import Space
from sprites.widgets.controls import Button
from sprites.widgets.fields import Clipboard, TextField
from sprites.widgets.inputs import (
    ARROWS,
    Composition,
    Focus,
    Hover,
    Input,
    Key,
    Press,
    Release,
    Typed,
    Wheel,
)
from sprites.widgets.widget import Widget

_SLIDE_SECONDS, _SLIDE = 0.15, 22


class Scene(ABC):
    overlay = False
    """Whether the scene under this one stays in view."""
    holds_game = False
    """Whether a game is in hand here. Back then leaves it, and the screen stays awake."""
    title = ""
    way_back: Callable[[], object] | None = None
    """Opens it afresh, for Back from a game that was opened here."""

    def __init__(
        self, scheduler: Scheduler, motion: Motion, stills: Stills, clipboard: Clipboard
    ) -> None:
        self.widgets: list[Widget] = []
        """What is on screen now, in Tab order. `refresh` fills it."""
        self.focus: Widget | None = None
        self.scheduler = scheduler
        self.motion = motion
        self._stills, self._clipboard = stills, clipboard
        self._on_top = False
        self.column = Column()
        self.pinned: list[Button] = []
        """The widgets that stay in place while the column scrolls."""
        self._fingers = Fingers(self.column, self.refuse)
        self._to_reveal: Widget | None = None
        self._drawn_words: list[Node] = []

    @property
    def bookmark(self) -> str:
        """What `Router.reopen` would bring the player back here by, if anything would."""
        return ""

    @property
    def headline(self) -> str:
        """What waits for the player, for the title of a tab that may be out of sight."""
        return ""

    @property
    def is_dialog(self) -> bool:
        return self.overlay

    def describe(self, canvas: Canvas) -> Node:
        """As it was last drawn."""
        controls = filter(None, (widget.describe() for widget in self.widgets))
        role = "dialog" if self.is_dialog else "main"
        return Node(role, self.title, canvas.area, (*self._drawn_words, *controls))

    def refresh(self) -> None:
        """Copy the present state into the widgets, and choose which are on screen."""
        return

    @abstractmethod
    def layout(self, canvas: Canvas) -> None:
        """Place everything, and do nothing else."""

    @abstractmethod
    def draw(self, canvas: Canvas) -> None:
        """Draw what lies under the widgets."""

    def on_key(self, key: Key) -> bool:
        """Take a key that the focused widget left, and say whether it was used."""
        return False

    def on_file(self, path: Path) -> bool:
        """Take a file that was dropped on it, and say whether it was used."""
        return False

    def on_news(self) -> None:
        """Progress has come from another tab or device."""
        return

    def on_leave(self) -> None:
        """Another scene is taking the top, or the window is closing or out of sight."""
        self._fingers.let_go()

    def on_top(self) -> None:
        """It has come to the top, for the first time or again."""
        return

    def on_close(self) -> None:
        """It has left the stack for good."""
        return

    def slide_in(self) -> None:
        self.motion.start("slide", _SLIDE_SECONDS)

    @property
    def slide(self) -> float:
        """How far below its place it still is."""
        return _SLIDE * (1 - ease_out(self.motion.progress("slide")))

    @property
    def animated(self) -> bool:
        """Whether time alone changes what it draws. Sliding does not."""
        return self.motion.running_besides("slide")

    @abstractmethod
    def back(self) -> None:
        """What Esc does."""

    @abstractmethod
    def refuse(self, reason: object) -> None:
        """Tell the player why not."""

    @property
    def typing(self) -> TextField | None:
        return self.focus if isinstance(self.focus, TextField) else None

    def give_focus(self, widget: Widget | None) -> None:
        if widget is not self.focus:
            if self.typing:
                self.typing.composition = ""
            self.focus = widget
            if widget:
                widget.on_focus()

    def arrange(self, canvas: Canvas) -> None:
        """It runs after each change, and before any input that could meet a stale screen."""
        self.refresh()
        self.column.forget()
        self.pinned = []
        self.layout(canvas)
        wanted, self._to_reveal = self._to_reveal, None
        revealed = wanted and wanted not in self.pinned and self.column.reveal(wanted.focus_area)
        if revealed or self.column.scroll_to(self.column.offset):
            self.layout(canvas)

    def reveal(self, widget: Widget | None) -> None:
        """Scroll to it, once it has been placed."""
        self._to_reveal = widget

    def render(self, canvas: Canvas, *, on_top: bool, only_time_passed: bool) -> None:
        stills, self._on_top = self._stills, on_top
        if not (only_time_passed and self._prepare in stills):
            stills.forget()
        stills.draw(self._prepare, canvas)
        first = len(canvas.words)
        self.draw(canvas)
        self._drawn_words = canvas.words[first:]
        for widget in self.widgets:
            if widget not in self.pinned:
                stills.draw(widget.draw, canvas)
        self.column.draw(canvas)
        for widget in self.pinned:
            stills.draw(widget.draw, canvas)
        first = len(canvas.words)
        self.draw_over(canvas)
        self._drawn_words += canvas.words[first:]
        self.motion.draw(canvas)

    def _prepare(self, canvas: Canvas) -> None:
        self._mark_widgets()  # for `refresh`, which may ask what is pointed at
        pointed_at = [widget for widget in self.widgets if widget.pointer]
        self.arrange(canvas)
        self._mark_widgets()
        if pointed_at != [widget for widget in self.widgets if widget.pointer]:
            self.arrange(canvas)  # the layout has moved under the pointer

    def draw_over(self, canvas: Canvas) -> None:
        """Draw what lies over the widgets."""
        return

    def handle(self, event: Input) -> None:
        match event:
            case Key():
                self._key(event)
                self.reveal(self.focus)
            case Composition(text) if self.typing:
                self.typing.composition = text
            case Typed(text) if self.typing:
                self.typing.select_all()
                self.typing.insert(text)
            case Wheel():
                self._wheel(event)
            case Hover():
                self._fingers.move(event)
            case Press():
                self._press(event)
            case Release():
                self._fingers.release(event, self.widgets)
            case Focus(at, name):
                self._follow_reader(at, name)

    def _follow_reader(self, at: Point, name: str) -> None:
        others = [button for button in self.pinned if button.label != name]
        there = [
            widget for widget in self.widgets if widget.area.holds(at) and widget not in others
        ]
        for widget in there[-1:]:
            if widget.takes_focus:
                self.give_focus(widget)
                widget.focus_on(at)
            self.reveal(widget)

    def _wheel(self, wheel: Wheel) -> None:
        if (widget := self.widget_at(self._fingers.latest)) and widget.takes_drags:
            widget.on_wheel(wheel)
        else:
            self.column.scroll_to(self.column.offset + Space.CONTROL * wheel.down)

    def _mark_widgets(self) -> None:
        on_top = self._on_top
        pointed_at = {self.widget_at(at): at for at in self._fingers.points.values() if on_top}
        for widget in self.widgets:
            widget.focused = on_top and widget is self.focus
            widget.pressed = self._fingers.are_on(widget)
            widget.pointer = pointed_at.get(widget)

    def widget_at(self, at: Point) -> Widget | None:
        in_reach = self.pinned if self.column.covers(at) else self.widgets
        return next((w for w in reversed(in_reach) if w.area.holds(at)), None)

    def _press(self, press: Press) -> None:
        widget = self.widget_at(press.at)
        if widget and press.secondary and not widget.takes_secondary:
            widget = None
        if widget and widget.takes_focus and widget.focus_on_click and not widget.refusal:
            self.give_focus(widget)
        self._fingers.press(press, widget)

    def _key(self, key: Key) -> None:
        focus = self.focus if self.focus in self.widgets else None
        if isinstance(focus, TextField) and not focus.refusal:
            focus.use_clipboard(key.name, self._clipboard)
        if focus and not focus.refusal and focus.on_key(key):
            return
        if isinstance(focus, Button) and key.name in ("enter", "space"):
            self.activate(focus, key)
        elif self.on_key(key):
            return
        elif button := self._button_for(key):
            self.activate(button, key)
        elif key.name == "esc":
            self.back()
        elif key.name == "tab":
            self._tab(focus, -1 if key.shift else 1)
        elif key.name in ARROWS:
            self._step_focus(focus, ARROWS[key.name])

    def _button_for(self, key: Key) -> Button | None:
        buttons = (widget for widget in self.widgets if isinstance(widget, Button) and widget.key)
        return next((button for button in buttons if button.key == key.name), None)

    def activate(self, button: Button, key: Key) -> None:
        if key.repeat and not button.repeats:
            return
        if button.refusal:
            self.refuse(button.refusal)
        else:
            button.action()

    def _tab(self, focus: Widget | None, step: int) -> None:
        order = [w for w in self.widgets[::step] if (w.takes_focus and not w.refusal) or w is focus]
        if order:
            self.give_focus(order[(order.index(focus) + 1) % len(order) if focus else 0])

    def _step_focus(self, focus: Widget | None, direction: tuple[int, int]) -> None:
        """Move to the nearest widget that lies that way."""
        if focus is None:
            self._tab(None, 1)
            return
        here, (x, y) = focus.area, direction
        distances = {}
        for widget in self.widgets:
            there = widget.area
            across = max(0, there.x - here.x2) - max(0, here.x - there.x2)
            down = max(0, there.y - here.y2) - max(0, here.y - there.y2)
            ahead, aside = across * x + down * y, abs(across * y + down * x)
            if ahead > 0 and widget.takes_focus and not widget.refusal:
                distances[widget] = (ahead + 4 * aside, abs(there.x - here.x))
        self.give_focus(min(distances, key=distances.__getitem__, default=focus))
