"""The stack of scenes. The top one gets the input; overlays let those under them show."""

from collections.abc import Callable

from scenes.framework.double_taps import DoubleTaps
from scenes.framework.scene import Scene
from sprites.render.canvas import Canvas
from sprites.widgets.inputs import Back, Hover, Input, Key, Press, Release, is_nowhere


class SceneManager:
    def __init__(self, on_change: Callable[[], object]) -> None:
        self.stack: list[Scene] = []
        self._on_change = on_change
        self._way_back: Callable[[], object] | None = None
        """To where the game in hand was opened, unless that is the first scene."""
        self._taps = DoubleTaps()
        self._key_began_in: object = None

    @property
    def top(self) -> Scene:
        return self.stack[-1]

    @property
    def visible(self) -> list[Scene]:
        """Bottom first."""
        first = max(index for index, scene in enumerate(self.stack) if not scene.overlay)
        return self.stack[first:]

    @property
    def depth(self) -> int:
        """How many times Back must be pressed to reach the first scene."""
        over = next((n for n, scene in enumerate(self.stack[::-1]) if scene.holds_game), None)
        return len(self.stack) - 1 if over is None else over + 1 + bool(self._way_back)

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
        ways = (earlier.way_back for earlier in self.stack)
        self._way_back = next(filter(None, ways), self._way_back)
        self.become([self.stack[0], scene])

    def become(self, stack: list[Scene]) -> None:
        in_view = self.visible if self.stack else stack
        if self.stack:
            self.top.on_leave()
        gone, self.stack = [scene for scene in self.stack if scene not in stack], stack
        if len(stack) == 1:
            self._way_back = None
        for scene in gone:
            scene.on_close()
        self._on_change()
        if self.top not in in_view:
            self.top.slide_in()
        self.top.on_top()

    def dispatch(self, event: Input, canvas: Canvas, now: float, *, as_drawn: bool) -> None:
        """`now` is when it happened. With `as_drawn`, nothing has changed since the last frame."""
        # A move's picture waits for all of these: a finger that lifts also leaves.
        meets_the_picture = as_drawn and isinstance(event, Press | Release)
        if not (meets_the_picture or (isinstance(event, Hover) and is_nowhere(event.at))):
            self.top.arrange(canvas)
        if isinstance(event, Back):
            leave = self._way_back or self.go_home
            (leave if self.top.holds_game else self.top.back)()
        elif not self._is_leftover(event, now):
            self.top.handle(event)

    def draw(self, canvas: Canvas, *, only_time_passed: bool = False) -> None:
        for scene in self.visible:
            scene.render(canvas, on_top=scene is self.top, only_time_passed=only_time_passed)
        canvas.end_scenes()

    def _is_leftover(self, event: Input, now: float) -> bool:
        """Whether this is the tail of an action that has already changed the screen."""
        if isinstance(event, Key):
            place = (self.top, self.top.typing)
            if not event.repeat:
                self._key_began_in = place
            return place != self._key_began_in and event.name != "tab"
        if isinstance(event, Press):
            if self._taps.is_leftover(event, self.top.widget_at(event.at), now):
                return True
            self._taps.begin(event, self.top.widgets)
        elif isinstance(event, Release):
            self._taps.end(event, now)
        return False
