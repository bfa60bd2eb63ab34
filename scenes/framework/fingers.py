"""The mouse and every finger on one scene, each with its own press.

A widget is told of one press at a time, and of a pinch only that its press was cancelled.
"""

import math
from collections.abc import Callable, Container
from dataclasses import dataclass

from scenes.framework.column import Column
from sprites.render.layout import Point
from sprites.widgets.inputs import NOWHERE, SLIP, Hover, Press, Release, is_nowhere
from sprites.widgets.widget import Widget


@dataclass(eq=False)
class _Hold:
    """A finger that is down."""

    press: Press
    widget: Widget | None
    may_scroll: bool
    at: Point
    anchor: Point
    """Where it was when the latest finger landed."""
    told: bool = False
    """Whether it is the one that its widget knows of."""
    scrolling: bool = False
    pinching: bool = False

    @property
    def target(self) -> Widget | None:
        """What its release would act on."""
        return None if self.scrolling or self.pinching else self.widget

    def has_left(self, place: Point) -> bool:
        return math.dist(self.at, place) > SLIP

    def tell(self) -> None:
        if self.target and not (self.told or self.target.refusal):
            self.told = True
            self.target.on_press(self.press)

    def cancel(self) -> None:
        if self.widget and self.told:
            self.told = False
            self.widget.on_cancel()


class Fingers:
    def __init__(self, column: Column, refuse: Callable[[str], object]) -> None:
        self.points: dict[int, Point] = {}
        """Where each is, whether it is down or not."""
        self._holds: dict[int, _Hold] = {}
        self._column = column
        self._refuse = refuse

    @property
    def latest(self) -> Point:
        return next(reversed(self.points.values()), NOWHERE)

    def are_on(self, widget: Widget) -> bool:
        return any(hold.told and hold.widget is widget for hold in self._holds.values())

    def press(self, press: Press, widget: Widget | None) -> None:
        if lost := self._holds.pop(press.finger, None):
            lost.cancel()
        for other in self._holds.values():
            other.anchor = other.at
        may_scroll = bool(self._column.overflow) and not (widget and widget.takes_drags)
        hold = self._holds[press.finger] = _Hold(press, widget, may_scroll, press.at, press.at)
        self.points[press.finger] = press.at
        if widget and not self.are_on(widget):
            hold.tell()

    def move(self, hover: Hover) -> None:
        at, finger = hover
        self.points.pop(finger, None)
        if is_nowhere(at):
            return
        self.points[finger] = at
        if not (hold := self._holds.get(finger)):
            return
        before, hold.at = hold.at, at
        if self._stop_a_pinch(hold):
            return
        if hold.may_scroll and not hold.scrolling and abs(at[1] - hold.press.at[1]) > SLIP:
            hold.cancel()
            hold.scrolling, before = True, hold.press.at
        if hold.scrolling:
            self._column.scroll_to(self._column.offset + before[1] - at[1])
        elif hold.widget and hold.told:
            hold.widget.on_drag(at)

    def release(self, release: Release, on_screen: Container[Widget]) -> None:
        if not (hold := self._holds.get(release.finger)):
            return
        if not is_nowhere(release.at):
            hold.at = release.at
            self._stop_a_pinch(hold)
        del self._holds[release.finger]
        widget = hold.target
        if not widget or widget not in on_screen or is_nowhere(release.at):
            hold.cancel()
        elif widget.refusal:
            hold.cancel()
            if widget.area.holds(hold.at):
                self._refuse(widget.refusal)
        else:
            self._take_over(widget)
            hold.tell()
            widget.on_release(hold.at)

    def let_go(self) -> None:
        holds, self._holds, self.points = self._holds, {}, {}
        for hold in holds.values():
            hold.cancel()

    def _take_over(self, widget: Widget) -> None:
        """From a finger that is still on it. A drag ends where it is, and a touch comes later."""
        for finger, hold in list(self._holds.items()):
            if hold.told and hold.widget is widget:
                if hold.has_left(hold.press.at):
                    self.release(Release(hold.at, finger), [widget])
                else:
                    hold.cancel()

    def _stop_a_pinch(self, hold: _Hold) -> bool:
        """Two fingers pinch when both move, or when one does and they share a widget."""
        for other in self._holds.values() if hold.has_left(hold.anchor) else ():
            shared = hold.widget and hold.widget is other.widget
            if other is not hold and (shared or other.has_left(other.anchor)):
                for each in (hold, other):
                    each.cancel()
                    each.pinching = True
        return hold.pinching
