"""In an animation, only what reads the clock is drawn again."""

from collections import Counter

import pytest

from scenes.framework.screen import Screen
from sprites.widgets.widget import Widget


class Sign(Widget):
    def __init__(self, words, draws):
        super().__init__()
        self._words, self._draws = words, draws

    def draw(self, canvas):
        self._draws[self] += 1
        canvas.text(self._words(), canvas.area)


class Harbour(Screen):
    def __init__(self, app):
        super().__init__(app)
        self.draws, self.word = Counter(), "calm"
        self.still = Sign(lambda: self.word, self.draws)
        self.moving = Sign(lambda: f"{self.motion.progress('tide'):.1f}", self.draws)
        self.later = Sign(lambda: f"{self.motion.progress('gust'):.1f}", self.draws)
        self.widgets = [self.still, self.moving, self.later]

    def layout(self, canvas):
        pass

    def draw(self, canvas):
        pass

    def on_key(self, key):
        self.word = key.name
        return True


def shown(window):
    return [node.name for node in window.loop.canvas.words]


@pytest.fixture
def harbour(window):
    window.app.scenes.push(scene := Harbour(window.app))
    window.redraw().wait(1)
    scene.motion.start("tide", 1)
    window.step(0.1)
    return scene


def test_what_stands_still_is_shown_but_not_drawn_again(window, harbour):
    harbour.draws.clear()
    for _ in range(4):
        window.step(0.1)
    assert shown(window) == ["calm", "0.5", "1.0"]
    assert harbour.draws == {harbour.moving: 4}


def test_an_input_in_mid_animation_is_shown(window, harbour):
    window.post_key("x")
    window.step(0.1)
    assert shown(window) == ["x", "0.2", "1.0"]


def test_an_animation_that_a_running_job_begins_is_shown(window, harbour):
    def work():
        harbour.motion.start("gust", 1)
        while True:
            yield None

    harbour.scheduler.run(work())
    window.loop.work(0)
    window.loop.step(window.now + 0.2)
    assert shown(window) == ["calm", "0.3", "0.2"]


def test_a_layout_that_waits_for_an_animations_end_is_made_again_only_then(window, harbour):
    def refresh():
        harbour.word = "gusty" if harbour.motion.is_under_way("gust") else "calm"

    harbour.refresh = refresh
    harbour.motion.start("gust", 0.35)
    window.redraw()
    harbour.draws.clear()
    words = []
    for _ in range(5):
        window.step(0.1)
        words.append(shown(window)[0])
    assert (words[1], words[3], harbour.draws[harbour.still]) == ("gusty", "calm", 1)


def test_a_layout_that_follows_the_clock_has_every_part_drawn_again(window, harbour):
    harbour.refresh = lambda: setattr(harbour, "word", f"{harbour.motion.progress('tide'):.1f}")
    window.redraw().step(0.2)
    assert shown(window)[0] == shown(window)[1] != "0.1"


@pytest.mark.parametrize(
    ("code", "keys"),
    [
        ("stacks-40", "left right a d left z"),
        ("256-2.4.8-256-2-k7m2", "left right a d"),
        ("charts-27", "space right space down space"),
        ("sonar-normal-8x4-s-k7m2", "enter right enter"),
        ("squall-k7m2", "enter left right a"),
    ],
)
def test_each_frame_of_a_game_is_what_drawing_everything_gives(window, code, keys):
    window.app.options.clock = False  # the driver's reads the clock, so that nothing would be still
    window.start(code)
    for key in keys.split():
        window.post_key(key)
        for _ in range(8):
            if window.step(0.04):
                whole = window.app.new_canvas()
                window.app.scenes.draw(whole)
                window.app.toast.draw(whole)
                assert window.loop.canvas.marks == whole.marks
