"""Looks up display text in the chosen language. Until one is installed, all of it is English.

A message is a whole sentence or label with named fields, so that a translator can reorder it.
"""

from gettext import NullTranslations

_translations = NullTranslations()


def install(translations: NullTranslations) -> None:
    global _translations
    _translations = translations


def _(message: str, /, **fields: object) -> str:
    """`message` in the chosen language, with its fields filled in."""
    return _translations.gettext(message).format(**fields) if message else ""


def plural(one: str, many: str, n: int, /, **fields: object) -> str:
    """As `_`, in the form that the language uses for `n`, which is also the field `n`."""
    return _translations.ngettext(one, many, n).format(n=n, **fields)


def later(message: str) -> str:
    """Marks a constant for translation. Pass it to `_` when it is shown."""
    return message
