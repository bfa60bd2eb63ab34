"""The stack of scenes. The top one gets the input; overlays let those under them show."""

import math
from typing import TYPE_CHECKING

from sprites.render.canvas import Canvas
from sprites.widgets.inputs import Input, Key, Press, Text

if TYPE_CHECKING:
    from scenes.framework.scene import Scene

_DOUBLE_CLICK_SECONDS = 0.35
_DOUBLE_CLICK_REACH = 8


class SceneManager:
    def __init__(self) -> None:
        self.stack: list[Scene] = []
        self._last_press: tuple[Scene, Press, float] | None = None
        self._key_was_shortcut = False

    @property
    def top(self) -> "Scene":
        return self.stack[-1]

    @property
    def visible(self) -> list["Scene"]:
        """Bottom first."""
        first = max(index for index, scene in enumerate(self.stack) if not scene.overlay)
        return self.stack[first:]

    def push(self, scene: "Scene") -> None:
        if self.stack:
            self.top.on_leave()
        self.stack.append(scene)

    def pop(self) -> None:
        """Go back one scene. The first one is never popped."""
        self._keep(max(1, len(self.stack) - 1))

    def replace(self, scene: "Scene") -> None:
        self.stack[-1] = scene

    def go_home(self) -> None:
        self._keep(1)

    def open(self, scene: "Scene") -> None:
        """Show `scene` directly over the first one, so that nothing carries over."""
        self.top.on_leave()
        del self.stack[1:]
        self.push(scene)

    def dispatch(self, event: Input, canvas: Canvas, now: float) -> None:
        if not self._is_leftover(event, now):
            self.top.layout(canvas)
            self.top.handle(event)

    def end_of_inputs(self) -> None:
        self._key_was_shortcut = False

    def draw(self, canvas: Canvas) -> None:
        for scene in self.visible:
            scene.render(canvas, on_top=scene is self.top)

    def _keep(self, count: int) -> None:
        del self.stack[count:]
        self.top.on_return()

    def _is_leftover(self, event: Input, now: float) -> bool:
        """Whether this is the tail of an action that has already changed the screen."""
        if isinstance(event, Key):
            self._key_was_shortcut = not self.top.typing
        elif isinstance(event, Text):
            leftover, self._key_was_shortcut = self._key_was_shortcut, False
            return leftover
        elif isinstance(event, Press):
            earlier, self._last_press = self._last_press, (self.top, event, now)
            if earlier:
                scene, press, time = earlier
                near = math.dist(press.at, event.at) < _DOUBLE_CLICK_REACH
                return scene is not self.top and near and now - time < _DOUBLE_CLICK_SECONDS
        return False
