import pygame

from scenes.framework.scene import Scene
from scenes.framework.scheduler import Scheduler
from sprites.render.theme import THEMES
from tests.support import screens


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


def test_a_new_screen_slides_up_over_still_scenery_and_under_a_still_notice(window):
    def top_of_the_main_button():
        x, fill = window.pixel("Resume")[0] - 150, pygame.Color(THEMES["dark"].action)
        return next(y for y in range(720) if window.surface.get_at((x, y)) == fill)

    def left_edge():
        return pygame.image.tobytes(window.surface.subsurface(0, 0, 400, 720), "RGB")

    screens.stacks(window)
    window.press("esc").app.toast.show("A notice")
    window.post(pygame.USEREVENT)
    tops, edges = [], set()
    while window.step(0.02):
        tops.append(top_of_the_main_button())
        edges.add(left_edge())
    assert (tops[0] > tops[1] > tops[2] > tops[-1], len(edges)) == (True, 1)
    assert tops[-1] == round(window.button("Resume").area.y)
