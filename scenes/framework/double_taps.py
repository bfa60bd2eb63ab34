"""A control that has appeared under a finger ignores the second half of a double tap."""

import math
from collections.abc import Iterable
from dataclasses import dataclass

from sprites.render.layout import Area
from sprites.widgets.controls import Button
from sprites.widgets.inputs import Press, Release
from sprites.widgets.widget import Widget

_SECONDS = 0.35
_MOUSE_REACH, _FINGER_REACH = 8, 40


@dataclass
class _Tap:
    press: Press
    controls: dict[tuple[Widget, str], Area]
    """What was on screen as it began."""
    lifted: float = math.inf


class DoubleTaps:
    def __init__(self) -> None:
        self._down: dict[int, _Tap] = {}
        self._lifted: list[_Tap] = []

    def begin(self, press: Press, widgets: Iterable[Widget]) -> None:
        self._down[press.finger] = _Tap(press, {_control(w): w.area for w in widgets})

    def end(self, release: Release, now: float) -> None:
        tap = self._down.pop(release.finger, None)
        if tap and math.dist(tap.press.at, release.at) < _reach(tap.press):
            tap.lifted = now
            self._lifted.append(tap)

    def is_leftover(self, press: Press, widget: Widget | None, now: float) -> bool:
        """Whether `press` follows a tap close by, at which `widget` was not yet there."""
        self._lifted = [tap for tap in self._lifted if now - tap.lifted < _SECONDS]
        return widget is not None and any(
            math.dist(tap.press.at, press.at) < _reach(press)
            and not tap.controls.get(_control(widget), Area()).holds(press.at)
            for tap in self._lifted
        )


def _control(widget: Widget) -> tuple[Widget, str]:
    """To a player, a button with a new label is a new button."""
    return widget, widget.label if isinstance(widget, Button) else ""


def _reach(press: Press) -> float:
    return _FINGER_REACH if press.touch else _MOUSE_REACH
