"""The languages on offer, the system's choice among them, and their catalogues."""

import gettext
import locale
import os
import re
import sys
from collections.abc import Iterable
from pathlib import Path

from game import language

LANGUAGES = {"en": "English", "de": "Deutsch", "es": "Español", "zh": "简体中文"}
CATALOGUES = Path(__file__).parent / "locale"
_TRADITIONAL = frozenset({"hant", "cht", "tw", "hk", "mo"})
"""Scripts and regions whose Chinese is not the one on offer."""


def use(code: str) -> None:
    if code == "en":
        language.install(gettext.NullTranslations())
    else:
        with (CATALOGUES / f"{code}.mo").open("rb") as file:
            language.install(gettext.GNUTranslations(file))


def first_offered(wishes: Iterable[str]) -> str:
    """The language for a list such as `de_AT.UTF-8`, `zh-Hans`, best first."""
    wants_traditional = False
    for wish in wishes:
        code, *details = re.split("[-_]", re.split("[.@]", wish.lower())[0])
        # Systems follow `zh_TW` with a plain `zh`, which then means no other script.
        traditional = not _TRADITIONAL.isdisjoint(details) if details else wants_traditional
        if code == "zh" and traditional and "hans" not in details:
            wants_traditional = True
        elif code in LANGUAGES:
            return code
    return "en"


def system_language() -> str:
    """As gettext reads it from the environment, or else as Windows or macOS is set."""
    wish = next(filter(None, map(os.getenv, ("LC_ALL", "LC_MESSAGES", "LANG"))), "")
    wishes = [*filter(None, [*os.getenv("LANGUAGE", "").split(":"), wish])]
    return first_offered(wishes or _set_in_system())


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
