from scenes.framework.agenda import Agenda

from scenes.framework.scene import Scene


class Probe(Scene):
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

    def on_return(self):
        self.returns += 1


def test_only_the_top_scene_gets_input_and_overlays_show_what_is_under_them(window):
    under, over = Probe(window.app, "under"), Probe(window.app, "over", overlay=True)
    window.app.scenes.push(under)
    window.app.scenes.push(over)
    assert window.text == "under over"
    window.press("x", "esc", "y")
    assert (over.keys, under.keys, under.returns) == (["x", "esc"], ["y"], 1)


def test_the_menu_is_never_popped(window):
    assert window.press("esc", "esc").screen == "MenuScene"


def test_a_new_job_drops_the_stale_one():
    def slow(answer):
        yield
        return answer

    agenda, answers = Agenda(lambda: 0), []
    agenda.run("odds", slow("stale"), answers.append)
    agenda.work_a_slice()
    agenda.run("odds", slow("fresh"), answers.append)
    while agenda.working:
        agenda.work_a_slice()
    assert answers == ["fresh"]
