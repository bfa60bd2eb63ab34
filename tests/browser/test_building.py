"""The `web` command. Only the tests that take `site` need Node."""

import json

import pytest

import main
from scenes.hosts.browser.site.runtime import PYODIDE_VERSION
from tests.support.games import ROOT
from tests.support.site import build


def refusal(capsys, *arguments):
    status = main.main(["web", *map(str, arguments)])
    printed = capsys.readouterr()
    assert (printed.out, printed.err.count("\n")) == ("", 1)
    return status, printed.err


def test_the_checkers_have_the_pyodide_that_the_site_has():
    tools = json.loads((ROOT / "package.json").read_text("utf-8"))["devDependencies"]
    assert tools["pyodide"] == PYODIDE_VERSION


def test_it_needs_a_folder(capsys):
    status, message = refusal(capsys)
    assert status == 2
    assert "needs the folder" in message


def test_with_no_npm_it_says_so_and_writes_nothing(capsys, monkeypatch, tmp_path):
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setattr("platformdirs.user_cache_path", lambda *_, **__: tmp_path / "cache")
    status, message = refusal(capsys, "site")
    assert status == 1
    assert "needs npm" in message
    assert not (tmp_path / "site").exists()


@pytest.mark.parametrize(
    "name", ["index.html", "manifest.json", "worker.js", "notes.txt", "pyodide-0.26.0/pyodide.js"]
)
def test_a_folder_with_someones_file_is_not_touched(capsys, tmp_path, name):
    theirs = tmp_path / "theirs" / name
    theirs.parent.mkdir(parents=True)
    theirs.write_text("mine")
    assert "holds other files" in refusal(capsys, tmp_path / "theirs")[1]
    assert [path for path in (tmp_path / "theirs").rglob("*") if path.is_file()] == [theirs]
    assert theirs.read_text() == "mine"


def test_a_game_folder_does_not_vouch_for_someones_pyodide(capsys, tmp_path):
    for name in ("game-000000000000", "pyodide-0.26.0"):
        (tmp_path / "theirs" / name).mkdir(parents=True)
    assert "holds other files" in refusal(capsys, tmp_path / "theirs")[1]


def test_a_build_that_was_cut_short_can_be_made_again(site, tmp_path):
    for name in ("game-000000000000", next(site.glob("pyodide-*")).name):
        (tmp_path / "site" / name).mkdir(parents=True)
    assert len(list(build(tmp_path / "site").glob("game-*/main.js"))) == 1
    assert not (tmp_path / "site" / "game-000000000000").exists()


def test_a_stand_alone_build_writes_the_site_that_it_carries(capsys, monkeypatch, tmp_path):
    monkeypatch.setattr("sys.frozen", True, raising=False)
    monkeypatch.setattr("scenes.hosts.browser.site.build._ROOT", tmp_path)
    assert "does not carry" in refusal(capsys, "out")[1]
    (tmp_path / "site").mkdir()
    (tmp_path / "site" / "index.html").write_text("carried")
    assert main.main(["web", "out"]) == 0
    assert (tmp_path / "out" / "index.html").read_text() == "carried"


def test_building_again_replaces_the_old_version_and_nothing_else(site, tmp_path):
    folder = tmp_path / "site"
    for name in ("game-000000000000", "pyodide-314.0.1", "pyodide-0.26.0"):
        (folder / name).mkdir(parents=True)
    (folder / "CNAME").write_text("example.org")
    (folder / "index.html").write_text(
        '<meta name="generator" content="split-and-sink">'
        '<link rel="modulepreload" href="pyodide-314.0.1/pyodide.js">'
    )
    (version,) = build(folder).glob("game-*")
    assert version.name in (folder / "index.html").read_text("utf-8")
    assert (folder / "CNAME").read_text() == "example.org"
    runtimes = {path.name for path in folder.glob("pyodide-*")}
    assert runtimes == {"pyodide-0.26.0", next(site.glob("pyodide-*")).name}


def test_another_interpreter_gets_folders_of_its_own(site, tmp_path, monkeypatch):
    """They are cached for ever, and one's script would not start another's interpreter."""
    monkeypatch.setattr("scenes.hosts.browser.site.trimming._LINKING", ())
    folders = [{path.name for path in each.glob("*-*")} for each in (site, build(tmp_path / "new"))]
    assert folders[0].isdisjoint(folders[1])


@pytest.mark.parametrize(
    "words",
    [
        "Split & Sink",
        "SIL OPEN FONT",
        "Mozilla Public",
        "PSF LICENSE",
        "Emscripten",
        "platformdirs",
    ],
)
def test_the_site_carries_the_licences(site, words):
    assert words in next(site.glob("game-*/licences.txt")).read_text("utf-8")
