import pygame
import pytest

from sprites.widgets import clipboard


@pytest.fixture
def field(window):
    return window.press("1").type("harbour").scene.typing


@pytest.mark.parametrize(
    ("keys", "text"),
    [
        ("left left x", "harboxur"),
        ("home delete end backspace", "arbou"),
        ("shift+left shift+left x", "harbox"),
        ("ctrl+a left x", "xharbour"),
        ("home shift+right ctrl+x end ctrl+v ctrl+v", "arbourhh"),
        ("home backspace end delete", "harbour"),
    ],
)
def test_editing(window, field, keys, text):
    window.press(*keys.split())
    assert field.text == text


def test_a_drag_selects(window, field):
    left, right = (window.pixel(field.area.inset(1).take_left(2)), window.pixel(field))
    window.post(pygame.MOUSEBUTTONDOWN, pos=right, button=1)
    window.post(pygame.MOUSEMOTION, pos=left)
    window.press("ctrl+c")
    assert clipboard.paste() == "harbour"


def test_long_text_scrolls_to_keep_the_caret_in_view(window, field):
    window.type("m" * 150 + "end")
    shown, area = next(label for label in window.labels() if label[0].endswith("end"))
    assert ("harbour" in shown, field.area.contains(area)) == (False, True)
