"""Pyodide without the means to link other libraries, which the game has none of.

At every start it would otherwise bind all of its 8,500 exports, three times over, and compile a
small module for each function of WebGL. That takes a slow phone more than half a second.
"""

import re
from collections.abc import Collection
from io import BytesIO

_LINKING = ("updateGOT(origExports);", "loadDylibs();", "updateTableMap(0,wasmTable.length)")
_BINDINGS = re.compile(r"var [\w$,]+;function assignWasmExports\(wasmExports\)\{(.+?)\}")
_VARIABLE = re.compile(r"(?:^|=)([\w$]+)(?==)")
_EXPORT = re.compile(r'wasmExports\["(.+?)"\]')
_WORD, _CALL = re.compile(r"[\w$]+"), re.compile(r"\.(_\w+)")
_PREAMBLE_BYTES, _EXPORT_SECTION = 8, 7


def trimmed(script: str, interpreter: bytes, callers: str) -> tuple[str, bytes]:
    """The `script` and its `interpreter`, with only the exports that it or its `callers` name.

    It knows the pinned version's text, and raises a `ValueError` where another's differs.
    """
    for step in _LINKING:
        before, after = script.split(step)
        script = before + after
    before, bindings, after = _BINDINGS.split(script)
    spoken_of = {*_WORD.findall(f"{before} {after}"), *_CALL.findall(callers)}
    kept = [each for each in bindings.split(";") if spoken_of & set(_VARIABLE.findall(each))]
    names = ",".join(name for each in kept for name in _VARIABLE.findall(each))
    binder = f"var {names};function assignWasmExports(wasmExports){{{';'.join(kept)}}}"
    exports = spoken_of.union(_EXPORT.findall(binder))
    return before + binder + after, _exporting_only(exports, interpreter)


def _exporting_only(names: Collection[str], module: bytes) -> bytes:
    """By the binary format of WebAssembly: each section is its number, its size and its content."""
    stream, section = BytesIO(module), 0
    start = end = _PREAMBLE_BYTES
    while section != _EXPORT_SECTION:
        start = stream.seek(end)
        section = stream.read(1)[0]
        end = _read_number(stream) + stream.tell()
    kept = []
    for _export in range(_read_number(stream)):
        first = stream.tell()
        name = stream.read(_read_number(stream)).decode()
        stream.read(1)  # its kind
        _read_number(stream)  # its index
        if name in names:
            kept.append(module[first : stream.tell()])
    content = _number(len(kept)) + b"".join(kept)
    return module[: start + 1] + _number(len(content)) + content + module[end:]


def _read_number(stream: BytesIO) -> int:
    """LEB128: seven bits to a byte, the lowest first, and the eighth says that more follow."""
    more, bits = divmod(stream.read(1)[0], 128)
    return bits + 128 * _read_number(stream) if more else bits


def _number(value: int) -> bytes:
    rest, bits = divmod(value, 128)
    return bytes([bits + 128]) + _number(rest) if rest else bytes([bits])
