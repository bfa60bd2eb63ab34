from scenes.framework.screen import Screen
from tests.support import screens


class Probe(Screen):
    def __init__(self, app, name, overlay=False):
        super().__init__(app)
        self.name, self.overlay, self.keys, self.returns = name, overlay, [], 0

    def layout(self, canvas):
        self.area = canvas.area

    def draw(self, canvas):
        canvas.text(self.name, self.area)

    def on_key(self, key):
        self.keys.append(key.name)
        return False

    def on_top(self):
        self.returns += 1


def test_only_the_top_scene_gets_input_and_overlays_show_what_is_under_them(window):
    under, over = Probe(window.app, "under"), Probe(window.app, "over", overlay=True)
    window.app.scenes.push(under)
    window.app.scenes.push(over)
    assert window.text == "under over"
    window.press("x", "esc", "y")
    assert (over.keys, under.keys, under.returns) == (["x", "esc"], ["y"], 2)


def test_the_menu_is_never_popped(window):
    assert window.press("esc", "esc").screen == "menu"


def test_a_new_screen_slides_up_over_still_scenery_and_under_a_still_notice(window):
    def top_of(words):
        return next(rect[1] for shape, rect, _ in window.host.marks if words in shape)

    screens.stacks(window)
    window.press("esc").app.toast.show("A notice")
    window.post_shown()
    tops, still = [], set()
    while window.step(0.02):
        tops.append(top_of("Resume"))
        still.add((window.host.marks[0], top_of("A notice")))
    assert (tops[0] > tops[1] > tops[2] > tops[-1], len(still)) == (True, 1)
    assert window.picture_is_fresh()
