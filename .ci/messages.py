"""Brings the catalogues in config/locale up to date with the source, and compiles them.

python .ci/messages.py           updates each .po file and writes its .mo
python .ci/messages.py --check   changes nothing, and fails if anything is missing or stale
"""

import ast
import io
import sys
from collections.abc import Iterator
from pathlib import Path
from string import Formatter

from babel.messages import mofile, pofile
from babel.messages.catalog import Catalog, Message

ROOT = Path(__file__).resolve().parents[1]
sys.path.insert(0, str(ROOT))

from config.languages import CATALOGUES, LANGUAGES  # noqa: E402

_SOURCES = ("main.py", "game/**/*.py", "config/*.py", "sprites/**/*.py", "scenes/**/*.py")
_TEXTS_TAKEN = {"_": 1, "later": 1, "plural": 2}
_NOTE = "# Translators: "


def in_the_source() -> Catalog:
    """Babel's own extractor misses a call that is inside another, or inside an f-string."""
    catalog = Catalog()
    for path in sorted(path for pattern in _SOURCES for path in ROOT.glob(pattern)):
        source = path.read_text("utf-8")
        lines, place = ["", "", *source.splitlines()], [(path.relative_to(ROOT).as_posix(), 0)]
        for statement in ast.parse(source).body:
            above = lines[statement.lineno]
            notes = [above.removeprefix(_NOTE)] if above.startswith(_NOTE) else []
            for texts in _messages_in(statement):
                catalog.add(texts if texts[1:] else texts[0], locations=place, auto_comments=notes)
    return catalog


def _messages_in(statement: ast.stmt) -> Iterator[tuple[str, ...]]:
    calls = (node for node in ast.walk(statement) if isinstance(node, ast.Call))
    for call in sorted(calls, key=lambda call: (call.lineno, call.col_offset)):
        given = call.args[: _TEXTS_TAKEN.get(getattr(call.func, "id", ""), 0)]
        if texts := tuple(str(text.value) for text in given if isinstance(text, ast.Constant)):
            yield texts


def _forms(text: str | tuple[str, ...] | list[str] | None) -> list[str]:
    return [text] if isinstance(text, str) else list(text or [""])


def _fields(text: str) -> set[tuple[str, str | None]]:
    return {(name, form) for _text, name, form, _ in Formatter().parse(text) if name is not None}


def _fault_in(message: Message, plurals: int) -> str | None:
    forms, wanted = _forms(message.string), _fields(_forms(message.id)[-1])
    if message.fuzzy or not all(forms) or len(forms) != (plurals if message.pluralizable else 1):
        return "not translated"
    try:
        return "the fields differ" if any(_fields(form) != wanted for form in forms) else None
    except ValueError:
        return "a brace is unmatched"


def faults(source: Catalog, catalog: Catalog) -> Iterator[str]:
    wanted = {tuple(_forms(message.id)) for message in source if message.id}
    present = {tuple(_forms(message.id)): message for message in catalog if message.id}
    yield from (f"missing: {text[0]!r}" for text in sorted(wanted - present.keys()))
    yield from (f"stale: {text[0]!r}" for text in sorted(present.keys() - wanted))
    for text, message in present.items():
        if fault := _fault_in(message, catalog.num_plurals):
            yield f"{fault}: {text[0]!r}"


def _read(code: str) -> Catalog:
    path = CATALOGUES / f"{code}.po"
    if not path.exists():
        return Catalog(
            code, project="Split & Sink", fuzzy=False, header_comment="# Model-translated."
        )
    return pofile.read_po(io.BytesIO(path.read_bytes()))


def _translations(catalog: Catalog) -> dict[tuple[str, ...], list[str]]:
    return {
        tuple(_forms(m.id)): _forms(m.string) for m in catalog if m.id and all(_forms(m.string))
    }


def _update(code: str, source: Catalog) -> None:
    catalog = _read(code)
    catalog.update(source, no_fuzzy_matching=True, update_creation_date=False)
    with (CATALOGUES / f"{code}.po").open("wb") as file:
        pofile.write_po(file, catalog, width=100, ignore_obsolete=True, include_lineno=False)
    with (CATALOGUES / f"{code}.mo").open("wb") as file:
        mofile.write_mo(file, catalog)


def main(*, check: bool) -> int:
    source, found = in_the_source(), []
    for code in sorted(LANGUAGES.keys() - {"en"}):
        if not check:
            _update(code, source)
        catalog = _read(code)
        found += [f"{code}.po: {fault}" for fault in faults(source, catalog)]
        compiled = mofile.read_mo(io.BytesIO((CATALOGUES / f"{code}.mo").read_bytes()))
        if _translations(compiled) != _translations(catalog):
            found.append(f"{code}.mo is out of date; run python .ci/messages.py")
    print("\n".join(found) or f"{len(source)} messages, whole in every language")
    return 1 if found else 0


if __name__ == "__main__":
    sys.exit(main(check="--check" in sys.argv[1:]))
