"""The stack of scenes. The top one gets the input; overlays let those under them show."""

import math
from collections.abc import Callable

from scenes.framework.scene import Scene
from sprites.render.canvas import Canvas
from sprites.widgets.inputs import Input, Key, Press

_DOUBLE_CLICK_SECONDS = 0.35
_DOUBLE_CLICK_REACH = 8


class SceneManager:
    def __init__(self, on_change: Callable[[], object]) -> None:
        self.stack: list[Scene] = []
        self._on_change = on_change
        self._last_press: tuple[Scene, Press, float] | None = None
        self._key_began_in: object = None

    @property
    def top(self) -> Scene:
        return self.stack[-1]

    @property
    def visible(self) -> list[Scene]:
        """Bottom first."""
        first = max(index for index, scene in enumerate(self.stack) if not scene.overlay)
        return self.stack[first:]

    def push(self, scene: Scene) -> None:
        self.become([*self.stack, scene])

    def pop(self) -> None:
        """Go back one scene. The first one is never popped."""
        if len(self.stack) > 1:
            self.become(self.stack[:-1])

    def back_to(self, scene: Scene, *over_it: Scene) -> None:
        self.become([*self.stack[: self.stack.index(scene) + 1], *over_it])

    def go_home(self) -> None:
        self.become(self.stack[:1])

    def open(self, scene: Scene) -> None:
        """Show `scene` directly over the first one, so that nothing carries over."""
        self.become([self.stack[0], scene])

    def become(self, stack: list[Scene]) -> None:
        in_view = self.visible if self.stack else stack
        if self.stack:
            self.top.on_leave()
        gone, self.stack = [scene for scene in self.stack if scene not in stack], stack
        for scene in gone:
            scene.on_close()
        self._on_change()
        if self.top not in in_view:
            self.top.slide_in()
        self.top.on_top()

    def dispatch(self, event: Input, canvas: Canvas, now: float) -> None:
        self.top.arrange(canvas)
        if not self._is_leftover(event, now):
            self.top.handle(event)

    def draw(self, canvas: Canvas) -> None:
        for scene in self.visible:
            scene.render(canvas, on_top=scene is self.top)
        canvas.end_scenes()

    def _is_leftover(self, event: Input, now: float) -> bool:
        """Whether this is the tail of an action that has already changed the screen."""
        if isinstance(event, Key):
            place = (self.top, self.top.typing)
            if not event.repeat:
                self._key_began_in = place
            return place != self._key_began_in and event.name != "tab"
        if isinstance(event, Press):
            earlier, self._last_press = self._last_press, (self.top, event, now)
            if earlier:
                scene, press, time = earlier
                near = math.dist(press.at, event.at) < _DOUBLE_CLICK_REACH
                return scene is not self.top and near and now - time < _DOUBLE_CLICK_SECONDS
        return False
