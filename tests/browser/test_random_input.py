"""The monkey, through the page's own events, painter and mirror."""

from tests.support.visitor import LAPTOP

_EVERY_MODULE = """
import importlib, pathlib
paths = [path for path in pathlib.Path().rglob("*.pyc") if path.parts[0] != "platformdirs"]
names = [".".join(path.with_suffix("").parts).removesuffix(".__init__") for path in paths]
len([importlib.import_module(name) for name in names])
"""


def test_the_trimmed_library_holds_what_every_module_imports(phone):
    assert phone.open().python(_EVERY_MODULE) > 100


def test_random_input_raises_nothing_and_leaves_a_true_picture(new_visitor):
    visitor = new_visitor(LAPTOP).open()
    visitor.page.on("filechooser", lambda chooser: None)
    visitor.load_test_support().python(
        "from tests.support.in_page import page_driver\n"
        "from tests.support.monkey import Monkey\n"
        "monkey = Monkey(await page_driver(tab), 'page')\n"
        "screens = len(monkey.unvisited)"
    )
    for _ in range(60):  # between these the page saves, and sees its history change
        visitor.python("monkey.send(50)")
    assert visitor.python("screens - len(monkey.unvisited)") >= 8
    assert visitor.page.locator("#loading").is_hidden()
