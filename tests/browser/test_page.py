"""What the page adds to the scenes: links, Back, the screen's size, typing and sound."""

import re

import pytest

from sprites.audio.sound import SOUNDS
from tests.support.site import PLAIN_HOST
from tests.support.visitor import LAPTOP

_SHARE = """from scenes.screens.passing_on import share
share(tab.app, tab.host.link_to("stacks-3"))
tab.turn('[["shown", true]]')"""


def moves_made(visitor):
    return visitor.python("tab.app.scenes.top.session.history.position")


def at_menu(visitor):
    return visitor.sees("button", "Options").python("tab.at_menu")


def test_a_link_opens_its_game_on_load_and_when_the_address_changes(phone):
    phone.open("stacks-2").sees("button", "Park left")
    phone.open("CHARTS-1").sees("grid")
    assert phone.page.url == phone.address


@pytest.mark.parametrize("link", ["stacks-999", "%E0%A4%A", "<img src=x onerror=alert(1)>"])
def test_a_wrong_link_is_explained_at_the_menu(phone, link):
    phone.open(link).page.locator("#notice:not(:empty)").wait_for(state="attached")
    assert at_menu(phone)
    assert phone.page.locator("img").count() == 0


def back(visitor):
    visitor.page.evaluate("history.back()")
    return visitor.unhurried()


def test_back_leaves_a_table_and_then_the_site(phone):
    assert at_menu(back(phone.open("stacks-2")))
    phone.choose("Options").sees("button", "Licences")
    assert at_menu(back(phone))
    phone.page.go_back()
    assert phone.page.url == "about:blank"


def test_back_retraces_the_way_in_by_entries_that_were_made_on_it(phone):
    """A browser's own button skips an entry that was made with no gesture, as after Back."""
    phone.open().choose("More games").choose("Sonar")
    phone.choose("Pause").sees("button", "Resume").at_rest()
    phone.page.evaluate("history.pushState = undefined")
    back(phone).sees("button", "Pause")
    back(phone).sees("heading", "More games")
    assert at_menu(back(phone))


def test_back_works_after_several_links_and_forward_does_nothing(phone):
    phone.open().open("charts-9").sees("grid").open("stacks-2").choose("Pause")
    back(phone.sees("button", "Resume")).sees("button", "Pause").page.evaluate("history.forward()")
    assert at_menu(back(phone.unhurried().sees("button", "Pause")))
    phone.page.go_back()
    assert phone.page.url == "about:blank"


def show_a_scene_with(visitor, members):
    visitor.python(
        "from scenes.play.actions import ActionsScene\n"
        f"Probe = type('Probe', (ActionsScene,), {members})\n"
        "tab.app.scenes.push(Probe(tab.app, '', '', 'Up', []))\n"
        "tab.turn('[]')"
    )


def test_the_address_keeps_a_room_and_the_title_its_news_until_it_is_left(phone):
    show_a_scene_with(phone.open(), {"bookmark": "room-k7m2k7m2", "headline": "Your turn"})
    assert phone.page.evaluate("[location.hash, document.title]") == [
        "#room-k7m2k7m2",
        "Your turn · Split & Sink",
    ]
    assert at_menu(back(phone))
    assert (phone.page.url, phone.page.title()) == (phone.address, "Split & Sink")


_REFUSE = "async () => { throw new DOMException('', '%s') }"
_NO_CLIPBOARD = (
    f"navigator.clipboard.writeText = {_REFUSE % 'NotAllowedError'};"
    "document.execCommand = () => false;"
)


@pytest.mark.parametrize(
    ("browser", "said"),
    [
        ("navigator.share = async () => {}", ""),
        (f"navigator.share = {_REFUSE % 'AbortError'}", ""),
        (f"navigator.share = {_REFUSE % 'NotAllowedError'}", "Copied"),
        (f"navigator.share = undefined; {_NO_CLIPBOARD}", "Could not copy"),
    ],
    ids=["shared", "cancelled", "no-sheet", "no-clipboard"],
)
def test_sharing_says_only_what_happened(phone, browser, said):
    phone.page.add_init_script(browser)
    phone.open().python(_SHARE)
    assert phone.unhurried().page.locator("#notice").text_content().partition(":")[0] == said


def test_a_phone_shares_a_link_through_its_sheet(phone):
    phone.page.add_init_script("navigator.share = async (what) => { window.shared = what }")
    phone.open().python(_SHARE)
    assert phone.page.evaluate("shared") == {"text": f"{phone.address}#stacks-3"}


@pytest.mark.parametrize("host", ["127.0.0.1", PLAIN_HOST])
def test_a_link_is_copied_and_can_be_pasted_as_a_code(new_visitor, host):
    visitor = new_visitor(LAPTOP)
    visitor.address = visitor.address.replace("127.0.0.1", host)
    visitor.open().activate("More games", "Enter a code").sees("textbox")
    visitor.python(_SHARE)
    visitor.hears("Copied").find("textbox").press("Control+v")
    assert visitor.python("tab.app.scenes.top.typing.text") == f"{visitor.address}#stacks-3"
    visitor.press("Enter").sees("button", "Park left")


def test_the_paste_button_asks_the_browser(new_visitor):
    visitor = new_visitor(LAPTOP, permissions=["clipboard-read", "clipboard-write"]).open()
    visitor.page.evaluate("navigator.clipboard.writeText(' charts-1 ')")
    visitor.activate("More games", "Enter a code").sees("button", "Paste").unhurried()
    visitor.activate("Paste").page.wait_for_function("document.querySelector('input').value")
    assert visitor.find("textbox").input_value() == "charts-1"


def test_typed_and_composed_text_arrives_once(phone):
    field = phone.open().choose("More games").choose("Enter a code").find("textbox")
    field.press_sequentially("ac")
    phone.press("ArrowLeft", "b", "End")
    for draft in ("n", "ni"):
        phone.devtools.send(
            "Input.imeSetComposition", {"text": draft, "selectionStart": 1, "selectionEnd": 1}
        )
    phone.devtools.send("Input.insertText", {"text": "你"})
    assert field.input_value() == phone.python("tab.app.scenes.top.typing.text") == "abc你"


def test_turning_the_phone_keeps_the_game_and_a_sharp_picture(phone):
    phone.open("stacks-9").tap("Park left").page.set_viewport_size({"width": 844, "height": 390})
    phone.page.wait_for_function("document.querySelector('canvas').width === 1688")
    assert phone.page.locator("canvas").bounding_box() == {
        "x": 0, "y": 0, "width": 844, "height": 390,
    }  # fmt: skip
    assert moves_made(phone.tap("Park right")) == 2


@pytest.mark.parametrize(
    ("size", "insets", "clear"),
    [
        ((390, 844), {"top": 47, "bottom": 34}, [0, 47, 390, 763]),
        ((844, 390), {"left": 47, "right": 47, "bottom": 21}, [47, 0, 750, 369]),
    ],
)
def test_a_notch_and_a_home_bar_are_kept_clear(phone, size, insets, clear):
    phone.page.set_viewport_size({"width": size[0], "height": size[1]})
    phone.devtools.send("Emulation.setSafeAreaInsetsOverride", {"insets": insets})
    assert [*phone.open("stacks-9").page.locator("canvas").bounding_box().values()] == clear
    assert moves_made(phone.tap("Park left")) == 1


def test_at_rest_there_are_no_frames_and_no_timers(phone):
    page = phone.watched().open().saved().at_rest().page
    page.wait_for_function("watched.timers.size === 0")  # the one that leads to a snapshot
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
    assert phone.tap("Park left").page.wait_for_function("heard[0]").json_value() > 0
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


_SET_HIDDEN = """(hidden) => {
    Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
}"""


def test_a_canvas_that_was_wiped_while_hidden_is_painted_again(phone):
    # A band that is painted by itself may round an edge's colour differently.
    changed = """() => { const now = pixels();
        return now.filter((level, at) => Math.abs(level - before[at]) > 8).length / now.length }"""
    page = phone.open().at_rest().page
    page.evaluate(
        """() => { const canvas = document.querySelector("canvas");
        window.pen = canvas.getContext("2d");
        window.pixels = () => pen.getImageData(0, 0, canvas.width, canvas.height).data;
        window.before = pixels() }"""
    )
    page.evaluate(_SET_HIDDEN, True)
    page.evaluate("pen.clearRect(0, 0, 9999, 9999)")
    assert page.evaluate(changed) > 0.5
    page.evaluate(_SET_HIDDEN, False)
    assert phone.at_rest().page.evaluate(changed) < 0.0001


def test_the_screen_stays_awake_at_a_table_and_nowhere_else(phone):
    phone.page.add_init_script(
        """window.locks = [];
        navigator.wakeLock.request = async () => {
            locks.push({ released: false, release() { this.released = true } });
            return locks.at(-1);
        };"""
    )

    def locks():
        return phone.at_rest().page.evaluate("locks.filter((lock) => !lock.released).length")

    phone.open()
    assert locks() == 0
    phone.open("stacks-9").tap("Park left")
    assert locks() == 1
    phone.page.evaluate(_SET_HIDDEN, True)
    assert locks() == 0
    phone.page.evaluate(_SET_HIDDEN, False)
    assert locks() == 1
    phone.tap("Pause").sees("button", "Resume")
    assert locks() == 0


def test_buttons_keep_their_names_when_the_browser_translates_the_page(phone):
    names = phone.open("stacks-9").at_rest().find("button").all_text_contents()
    phone.page.evaluate(
        """for (const button of document.querySelectorAll("#mirror [role=button]")) {
            const font = document.createElement("font");
            font.textContent = button.textContent.toUpperCase();
            button.replaceChildren(font);
        }"""
    )
    phone.tap("PARK LEFT").at_rest()
    assert phone.find("button").all_text_contents() == [name.upper() for name in names]
    phone.page.get_by_text("PARK RIGHT").dispatch_event("click")
    assert moves_made(phone) == 2


@pytest.mark.parametrize(
    "refuse",
    [lambda phone: phone.press("u"), lambda phone: phone.open("stacks-999")],
    ids=["at-the-table", "in-a-notice"],
)
def test_a_second_refusal_in_the_same_words_is_spoken_too(phone, refuse):
    phone.open("stacks-9")
    heard = [refuse(phone).unhurried().find("status").all_text_contents() for _ in range(3)]
    assert heard[0] != heard[1] != heard[2]
    assert len({tuple(text.strip() for text in texts) for texts in heard}) == 1


@pytest.mark.parametrize(
    ("screen", "name", "text", "shown"),
    [
        ("Classic 256", "multiples.txt", "3,9,27", r"3\D+9\D+27"),
        ("Classic 256", "multiples.txt", "three", r"(?<!/)multiples\.txt"),
        ("Options", "notes.txt", "no record", r"(?<!/)notes\.txt"),
    ],
)
def test_a_dropped_file_is_read_and_goes_by_its_plain_name(phone, screen, name, text, shown):
    phone.open().choose(screen).unhurried().page.evaluate(
        """([name, text]) => {
            const dataTransfer = new DataTransfer();
            dataTransfer.items.add(new File([text], name));
            dispatchEvent(new DragEvent("drop", { dataTransfer }));
        }""",
        [name, text],
    )
    phone.page.get_by_text(re.compile(shown)).first.wait_for(state="attached")
    assert name in phone.reading()
    assert not re.search("inbox|command line", phone.reading())
