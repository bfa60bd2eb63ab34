"""Looks up display text in the chosen language. Until one is installed, all of it is English.

A message is a whole sentence or label with named fields, so that a translator can reorder it.
"""

from gettext import NullTranslations
from typing import NamedTuple

_ENGLISH_NUMBER = "1,000.5"

_translations = NullTranslations()
_separators: dict[int, str] = {}


def install(translations: NullTranslations) -> None:
    global _translations, _separators
    _translations = translations
    sample = _("1,000.5")  # a translation of it shows how numbers are written
    _separators = {} if sample == _ENGLISH_NUMBER else {ord(","): sample[1], ord("."): sample[-2]}


def _(message: str, /, **fields: object) -> str:
    """`message` in the chosen language, with its fields filled in."""
    return _filled(_translations.gettext(message), fields)


def looked_up(text: str) -> str:
    """As `_`, for text that has no fields and may have braces."""
    return _translations.gettext(text)


def plural(one: str, many: str, n: int, /, **fields: object) -> str:
    """As `_`, in the form that the language uses for `n`, which is also the field `n`."""
    return _filled(_translations.ngettext(one, many, n), {"n": n, **fields})


def later(message: str) -> str:
    """Marks a constant for translation. Pass it to `_` when it is shown."""
    return message


def grouped(number: float) -> str:
    """A whole number, with the language's mark between its thousands."""
    return f"{number:,.0f}".translate(_separators)


class _Number(NamedTuple):
    value: float

    def __format__(self, form: str) -> str:
        return format(self.value, form).translate(_separators)


def _filled(text: str, fields: dict[str, object]) -> str:
    if _separators:
        fields = {k: _Number(v) if isinstance(v, int | float) else v for k, v in fields.items()}
    return text.format(**fields)
