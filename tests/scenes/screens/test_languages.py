import gettext
import plistlib
import re
import subprocess
import sys
from pathlib import Path

import pytest

from config import languages
from game import BadInputError, language
from game.battleship.fleet import suggested_name
from game.messages import chance_in_words, move_count
from game.twofiftysix import Setup
from main import main
from tests.support.desktop import in_pygame
from tests.support.driver import driving
from tests.support.games import ROOT
from tests.support.host import RuledFonts
from tests.support.legibility import cut_short
from tests.support.program import run
from tests.support.screens import SCREENS, STACKS

# Names, the title, key caps, codes and paths are the same in every language.
NOT_WORDS = re.compile(
    "".join(f"{suggested_name(ship)}|" for ship in range(16))
    + r"Split|Sink|Ada|Ben|Cleo|Al|W+|Player|English|Deutsch|Español|"
    r"sonar-normal-8y4|stacks-3( or)?|charts-hard-k7m2|\b[A-Z]+\b|\bF\d"
)


class Stretched(gettext.NullTranslations):
    """Every letter is changed, so that English stands out, and every message is a third longer."""

    def gettext(self, message):
        if not re.search("[a-z]{2}", message):
            return message
        parts = re.split(r"(\{.*?\})", message)
        return "".join(part if part[:1] == "{" else _stretched(part) for part in parts)

    def ngettext(self, one, many, n):
        return self.gettext(one if n == 1 else many)


def _stretched(text):
    cyrillic = text.translate(
        str.maketrans("abcdefghijklmnopqrstuvwxyz", "авсдеӏдһіјкӏмпорргѕтцушхуз")
    )
    return re.sub(r"\w{3}", lambda found: found[0] + "і", cyrillic.upper()[:1] + cyrillic[1:])


@pytest.mark.parametrize("screen", SCREENS)
def test_stretched_text_finds_nothing_untranslated_or_cut_off(tmp_path, monkeypatch, screen):
    monkeypatch.setattr(
        languages,
        "use",
        lambda code: language.install(Stretched() if code == "de" else gettext.NullTranslations()),
    )
    with in_pygame(tmp_path, (800, 560), language="de") as window:
        SCREENS[screen](window)
        texts = [label.text for label in window.wait(2).labels()]
        # A line with one changed letter is a message, and the rest of it is a field.
        english = [
            text for text in texts if text.isascii() and not re.search(r"[/\\.]\w|\.txt", text)
        ]
        assert [text for text in english if re.search("[a-z]{2}", NOT_WORDS.sub("", text))] == []
        assert cut_short(window) == []


@pytest.mark.parametrize("code", ["de", "es", "zh"])
@pytest.mark.parametrize("screen", SCREENS)
def test_no_real_translation_is_cut_off(tmp_path, screen, code):
    with in_pygame(tmp_path, (800, 560), language=code) as window:
        if window.app.language != code:
            pytest.skip("needs a Chinese font")
        SCREENS[screen](window)
        assert cut_short(window.wait(0.3)) == []


def test_no_message_is_missing_or_stale_and_all_fields_agree():
    check = subprocess.run(
        [sys.executable, ROOT / ".ci" / "messages.py", "--check"], capture_output=True, check=False
    )
    assert check.returncode == 0, check.stdout


def test_options_switches_the_language_at_once_on_every_screen_and_remembers(tmp_path):
    with driving(tmp_path) as window:
        assert "Optionen" in window.press(STACKS, "left", "esc", "o", "down", "right").text
        assert "Rätsel 1" in window.press("esc").text
        assert ("Neustart" in window.press("esc").text, window.history.moves) == (True, ["SL"])
        assert "Heute" in window.press("esc", "m").text
    with driving(tmp_path, language=None) as window:
        assert "Heute" in window.text


def test_with_no_chinese_font_it_says_so_and_stays_in_english(tmp_path, monkeypatch):
    monkeypatch.setattr(RuledFonts, "can_draw", lambda self, text: max(text) < "\u3000")
    with driving(tmp_path, language="zh") as window:
        assert ("No Chinese font" in window.text, "Today" in window.text) == (True, True)
        assert "No Chinese font" in window.press("o", "down", "left").text
        assert window.scene.language.value == "en"


@pytest.mark.parametrize(
    ("variables", "code"),
    [
        ({"LANG": "de_AT.UTF-8"}, "de"),
        ({"LANG": "de_DE", "LC_ALL": "es_MX.UTF-8"}, "es"),
        ({"LANGUAGE": "fr:zh_CN:de", "LANG": "fr_FR"}, "zh"),
        ({"LANG": "C.UTF-8"}, "en"),
    ],
)
def test_the_systems_language_is_the_default(tmp_path, monkeypatch, variables, code):
    for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        monkeypatch.setenv(name, variables.get(name, ""))
    assert languages.system_language() == code


def test_a_macs_languages_are_read_from_its_preferences():
    Path("a.plist").write_bytes(
        plistlib.dumps({"AppleLanguages": ["fr-FR", "zh-Hans-CN"]}, fmt=plistlib.FMT_BINARY)
    )
    assert languages.first_offered(languages.languages_in(Path("a.plist"))) == "zh"
    assert languages.languages_in(Path("absent")) == []


def test_plurals_and_numbers_are_the_languages_own():
    languages.use("de")
    try:
        assert [move_count(n) for n in (1, 1200)] == ["1 Zug", "1.200 Züge"]
        assert chance_in_words(1 / 1200).endswith("1.200")
    finally:
        languages.use("en")


def test_pipes_json_and_outcome_files_are_english_unless_asked(monkeypatch):
    monkeypatch.setenv("LANGUAGE", "es")
    game = ("256", "--text", "--name", "Ada", "--set", "64,64,64", "--target", "64")
    assert "Ada has won" in run(*game)[1]
    assert "has won" not in run(*game, "--language", "es")[1]
    assert Path("outcome.txt").read_text().startswith("Ada has won the game")
    Path("p.json").write_text(run("deal", "--language=zh")[1])
    assert '"reason": "Split ' in run("hint", "p.json", "--json", "--language", "de")[1]


def test_the_engine_is_english_again_after_a_run_in_another_language(capsys):
    assert main(["odds", "--target", "33", "--language", "de"]) == 2
    assert "must be" not in capsys.readouterr().err
    with pytest.raises(BadInputError, match="the target must be above 32"):
        Setup(target=33)
