"""The site as `serve` sends it: as Brotli to a browser that asks, and else as it is stored."""

import gzip
import shutil

import pytest

from scenes.hosts.browser.site.packing import brotli_copies
from tests.support.server import running_server

SENT = """Object.fromEntries(performance.getEntriesByType("resource")
    .map((file) => [file.name.split("/").at(-1), file.encodedBodySize]))"""


@pytest.fixture
def packed_site(site, tmp_path):
    """One file of each kind, since Brotli is slow to write."""
    folder = shutil.copytree(site, tmp_path / "site")
    game, font = (next(folder.glob(f"game-*/{name}")) for name in ("game.bin", "*.ttf"))
    files = {str(game): gzip.decompress(game.read_bytes()), str(font): font.read_bytes()}
    for name, content in brotli_copies(files).items():
        (folder / name).write_bytes(content)
    return folder, [game, font]


def test_brotli_is_sent_played_and_kept_for_offline_play(new_visitor, packed_site, tmp_path):
    folder, files = packed_site
    visitor = new_visitor(service_workers="allow")
    with running_server(tmp_path / "server", site=folder) as server:
        visitor.address = server.address
        sent = visitor.open("stacks-1").page.evaluate(SENT)
        visitor.page.evaluate("navigator.serviceWorker.ready.then(() => {})")
        for file in files:
            path = f"/{file.relative_to(folder).as_posix()}"
            assert sent[file.name] == file.with_name(f"{file.name}.br").stat().st_size
            assert server.get(path)[2] == file.read_bytes()
            assert server.get(f"{path}.br")[0] == 404
    visitor.reload().tap("Park left").sees("button", "Undo")
    visitor.page.goto("about:blank")
    visitor.errors = [error for error in visitor.errors if "ERR_CONNECTION" not in str(error)]
