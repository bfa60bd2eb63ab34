from scenes.framework.scene import Scene
from scenes.framework.scheduler import Scheduler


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
    assert window.press("esc", "esc").screen == "MenuScene"


def slow(answer):
    yield
    return answer


def test_a_new_job_drops_the_stale_one():
    scheduler, answers = Scheduler(lambda: 0, print), []
    scheduler.run("odds", slow("stale"), answers.append)
    scheduler.work_a_slice()
    scheduler.run("odds", slow("fresh"), answers.append)
    while scheduler.working:
        scheduler.work_a_slice()
    assert answers == ["fresh"]


def test_a_job_that_nobody_waits_for_gives_way_to_older_and_newer_ones():
    scheduler, answers = Scheduler(lambda: 0, print), []
    scheduler.run("older", slow("older"), answers.append)
    scheduler.run_last("idle", slow("idle"), answers.append)
    scheduler.run("newer", slow("newer"), answers.append)
    while scheduler.working:
        scheduler.work_a_slice()
    assert answers == ["newer", "older", "idle"]
