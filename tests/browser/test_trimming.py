"""Pyodide without its linking. The rest of this folder shows that the real one still runs."""

import pytest

from scenes.hosts.browser.site.trimming import trimmed

LONG = "x" * 200  # its length takes two bytes
SCRIPT = (
    "updateGOT(origExports);loadDylibs();updateTableMap(0,wasmTable.length)"
    '_used();wasmExports["by_name"]();'
    "var _used,_unused,_called,wasmMemory;function assignWasmExports(wasmExports){"
    '_used=Module["_used"]=wasmExports["used"];'
    '_unused=Module["_unused"]=wasmExports["unused"];'
    '_called=Module["_called"]=wasmExports["called"].value>>>0;'
    'memory=Module["memory"]=wasmMemory=wasmExports["memory"]}'
    f"wasmMemory.grow();{LONG}y"
)


def module_with(*names):
    def sized(content):
        size = len(content)
        return bytes([size] if size < 128 else [size % 128 + 128, size // 128]) + content

    exports = b"".join(sized(name.encode()) + b"\x00\x81\x01" for name in names)
    sections = [b"\x01", sized(bytes(300)), b"\x07", sized(bytes([len(names)]) + exports)]
    return b"".join([b"\0asm\1\0\0\0", *sections, b"\x0a", sized(b"code")])


def test_only_what_some_script_names_is_exported_and_bound():
    whole = module_with("used", LONG, "unused", "by_name", "called", "memory", f"{LONG}y")
    script, interpreter = trimmed(SCRIPT, whole, callers="module._called // unused, _unused")
    assert interpreter == module_with("used", "by_name", "called", "memory", f"{LONG}y")
    assert script.startswith("_used();")
    assert "var _used,_called,memory,wasmMemory;" in script
    assert "unused" not in script


@pytest.mark.parametrize("part", ["loadDylibs", "assignWasmExports"])
def test_a_version_that_is_written_otherwise_is_not_passed_as_trimmed(part):
    with pytest.raises(ValueError, match="unpack"):
        trimmed(SCRIPT.replace(part, "renamed"), module_with("used"), "")
