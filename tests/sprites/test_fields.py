import pytest

from tests.support.screens import CLASSIC_256


@pytest.fixture
def field(window):
    return window.press(CLASSIC_256).type("harbour").scene.typing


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
    left, right = (window.pixel(field.area.inset(1).left(2)), window.pixel(field))
    window.post_press(right)
    window.post_hover(left)
    window.press("ctrl+c")
    assert window.host.clipboard.paste() == "harbour"


def test_long_text_scrolls_to_keep_the_caret_in_view(window, field):
    window.type("m" * 150 + "end")
    label = next(label for label in window.labels() if label.text.endswith("end"))
    assert ("harbour" in label.text, label.area.x2 <= field.area.x2) == (False, True)


def test_the_caret_of_a_right_to_left_name_moves_leftwards(window, field):
    window.press("ctrl+a").type("שלום").click(field.area.inset(1).left(2))
    assert field.caret == 4
