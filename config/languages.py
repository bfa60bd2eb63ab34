"""The languages on offer, the system's choice among them, and their catalogues."""

import gettext
import locale
import os
import sys
from collections.abc import Iterable
from pathlib import Path

from game import language

LANGUAGES = {"en": "English", "de": "Deutsch", "es": "Español", "zh": "简体中文"}
CATALOGUES = Path(__file__).parent / "locale"


def use(code: str) -> None:
    if code == "en":
        language.install(gettext.NullTranslations())
    else:
        with (CATALOGUES / f"{code}.mo").open("rb") as file:
            language.install(gettext.GNUTranslations(file))


def first_offered(wishes: Iterable[str]) -> str:
    """The language for a list such as `de_AT.UTF-8`, `zh-Hans`, best first."""
    codes = (wish.replace("-", "_").split("_")[0].split(".")[0].lower() for wish in wishes)
    return next((code for code in codes if code in LANGUAGES), "en")


def system_language() -> str:
    """As gettext reads it from the environment, or else as Windows or macOS is set."""
    wish = next(filter(None, map(os.getenv, ("LC_ALL", "LC_MESSAGES", "LANG"))), "")
    if wishes := os.getenv("LANGUAGE") or wish:
        return first_offered(wishes.split(":"))
    return first_offered(_set_in_system())


def _set_in_system() -> list[str]:
    if sys.platform == "win32":
        import ctypes

        return [locale.windows_locale.get(ctypes.windll.kernel32.GetUserDefaultUILanguage(), "")]
    if sys.platform == "darwin":
        return languages_in(Path.home() / "Library" / "Preferences" / ".GlobalPreferences.plist")
    return []


def languages_in(preferences: Path) -> list[str]:
    """The languages that macOS lists. A program started from its Finder gets no `LANG`."""
    import plistlib

    try:
        return list(map(str, plistlib.loads(preferences.read_bytes())["AppleLanguages"]))
    except (OSError, ValueError, LookupError, TypeError):
        return []
