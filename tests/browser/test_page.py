"""What the page adds to the scenes: links, Back, the screen's size, touch, typing and sound."""

import pytest

from sprites.audio.sound import SOUNDS
from tests.support.site import PLAIN_HOST
from tests.support.visitor import LAPTOP

_SHARE = "tab.host.share(tab.host.link_to('stacks-3'))"


def moves_made(visitor):
    return visitor.python("tab.app.scenes.top.session.history.position")


def at_menu(visitor):
    return visitor.sees("button", "Options").python("tab.at_menu")


def test_a_link_opens_its_game_on_load_and_when_the_address_changes(phone):
    phone.open("stacks-2").sees("button", "Split left")
    phone.open("CHARTS-1").sees("grid")
    assert phone.page.url == phone.address


@pytest.mark.parametrize("link", ["stacks-999", "%E0%A4%A", "<img src=x onerror=alert(1)>"])
def test_a_wrong_link_is_explained_at_the_menu(phone, link):
    phone.open(link).page.locator("#notice:not(:empty)").wait_for(state="attached")
    assert at_menu(phone)
    assert phone.page.locator("img").count() == 0


def test_back_leaves_a_screen_and_then_the_site(phone):
    phone.open("stacks-2").page.go_back()
    phone.choose("Menu").choose("Options").sees("button", "Licences").page.go_back()
    assert at_menu(phone)
    phone.page.go_back()
    assert phone.page.url == "about:blank"


def test_back_works_after_several_links(phone):
    phone.open().open("charts-9").sees("grid").open("stacks-2").sees("button", "Split left")
    phone.page.go_back()
    phone.sees("button", "Resume")


def test_a_phone_shares_a_link_through_its_sheet(phone):
    phone.page.add_init_script("navigator.share = async (what) => { window.shared = what }")
    assert phone.open().python(_SHARE)
    assert phone.page.evaluate("shared") == {"text": f"{phone.address}#stacks-3"}


@pytest.mark.parametrize("host", ["127.0.0.1", PLAIN_HOST])
def test_a_link_is_copied_and_can_be_pasted_as_a_code(new_visitor, host):
    visitor = new_visitor(LAPTOP)
    visitor.address = visitor.address.replace("127.0.0.1", host)
    visitor.open().activate("Code").sees("textbox")
    assert visitor.python(_SHARE)
    visitor.find("textbox").press("Control+v")
    assert visitor.python("tab.app.scenes.top.typing.text") == f"{visitor.address}#stacks-3"
    visitor.press("Enter").sees("button", "Split left")


def test_the_paste_button_asks_the_browser(new_visitor):
    visitor = new_visitor(LAPTOP, permissions=["clipboard-read", "clipboard-write"]).open()
    visitor.page.evaluate("navigator.clipboard.writeText(' charts-1 ')")
    visitor.activate("Code").sees("button", "Paste").unhurried()
    visitor.activate("Paste").page.wait_for_function("document.querySelector('input').value")
    assert visitor.find("textbox").input_value() == "charts-1"


def test_typed_and_composed_text_arrives_once(phone):
    field = phone.open().tap("Code").find("textbox")
    field.press_sequentially("ac")
    phone.press("ArrowLeft", "b", "End")
    for draft in ("n", "ni"):
        phone.devtools.send(
            "Input.imeSetComposition", {"text": draft, "selectionStart": 1, "selectionEnd": 1}
        )
    phone.devtools.send("Input.insertText", {"text": "你"})
    assert field.input_value() == phone.python("tab.app.scenes.top.typing.text") == "abc你"


def test_turning_the_phone_keeps_the_game_and_a_sharp_picture(phone):
    phone.open("stacks-9").tap("Split left").page.set_viewport_size({"width": 844, "height": 390})
    phone.page.wait_for_function("document.querySelector('canvas').width === 1688")
    assert phone.page.locator("canvas").bounding_box() == {
        "x": 0, "y": 0, "width": 844, "height": 390,
    }  # fmt: skip
    assert moves_made(phone.tap("Split right")) == 2


def test_a_notch_and_a_home_bar_are_kept_clear(phone):
    phone.devtools.send(
        "Emulation.setSafeAreaInsetsOverride", {"insets": {"top": 47, "bottom": 34}}
    )
    box = phone.open("stacks-9").page.locator("canvas").bounding_box()
    assert (box["y"], box["height"]) == (47, 844 - 47 - 34)
    assert moves_made(phone.tap("Split left")) == 1


@pytest.mark.parametrize("ending", ["slides off", "is cancelled"])
def test_a_touch_that_does_not_end_on_its_button_does_nothing(phone, ending):
    box = phone.open("stacks-9").find("button", "Split left").bounding_box()
    phone.touch("touchStart", (box["x"] + box["width"] / 2, box["y"] + box["height"] / 2))
    if ending == "slides off":
        phone.touch("touchMove", (200, 5))
    phone.touch("touchEnd" if ending == "slides off" else "touchCancel")
    assert moves_made(phone) == 0
    assert phone.page.evaluate("[scrollY, visualViewport.scale, `${getSelection()}`]") == [0, 1, ""]


def test_at_rest_there_are_no_frames_and_no_timers(phone):
    page = phone.watched().open().saved().at_rest().page
    before = page.evaluate("watched.wakings")
    page.wait_for_timeout(1500)
    assert page.evaluate("[watched.wakings, watched.timers.size]") == [before, 0]


def test_a_move_is_heard_and_the_device_rests_in_silence(phone):
    phone.page.add_init_script(
        """window.heard = [];
        window.decoded = 0;
        const { decodeAudioData } = AudioContext.prototype;
        AudioContext.prototype.decodeAudioData = function (file) {
            window.device = this;
            return decodeAudioData.call(this, file).finally(() => decoded++);
        };
        const { start } = AudioBufferSourceNode.prototype;
        AudioBufferSourceNode.prototype.start = function () {
            this.addEventListener("ended", () => heard.push(this.buffer.duration));
            start.call(this);
        };"""
    )
    page = phone.open("stacks-9").page
    page.wait_for_function(f"decoded === {len(list(SOUNDS.glob('*.wav')))}")
    page.wait_for_function("device.state === 'suspended'")
    assert page.evaluate("heard") == []
    assert phone.tap("Split left").page.wait_for_function("heard[0]").json_value() > 0
    page.wait_for_function("device.state === 'suspended'")


@pytest.mark.parametrize(
    ("wishes", "expected"),
    [
        ({"color_scheme": "dark"}, ["en", "dark", "normal"]),
        ({"locale": "de-AT", "reduced_motion": "reduce"}, ["de", "light", "off"]),
        ({"locale": "es-MX", "contrast": "more"}, ["es", "contrast", "normal"]),
    ],
)
def test_it_starts_from_the_browsers_wishes_until_the_player_chooses(new_visitor, wishes, expected):
    visitor = new_visitor(**wishes).open()
    state = "[tab.app.language, tab.app.options.theme, tab.app.options.motion]"
    assert visitor.python(state) == expected
    assert visitor.page.locator("html").get_attribute("lang") == expected[0]
    visitor.python("tab.app.options.theme = 'dark'; tab.turn('[]')")
    assert visitor.saved().reload().python("tab.app.options.theme") == "dark"


def test_a_file_is_picked_and_another_is_downloaded(phone, tmp_path):
    (tmp_path / "sets ä.txt").write_text("2,4,8")
    phone.open()
    with phone.page.expect_file_chooser() as asking:
        phone.python(
            "tab.host.pick_file(lambda path: tab.host.download(path.name, path.read_text() + '!'))"
        )
    with phone.page.expect_download() as giving:
        asking.value.set_files(tmp_path / "sets ä.txt")
    assert giving.value.suggested_filename == "sets ä.txt"
    assert giving.value.path().read_text() == "2,4,8!"


def test_a_code_is_drawn_as_it_is_typed(phone):
    """Inter would make 8x4 into 8×4."""
    widths = phone.open().python(
        "[tab.host.fonts.measure(text, 200, 'regular')[0] for text in ('8x4', '8×4')]"
    )
    assert widths[0] != widths[1]
