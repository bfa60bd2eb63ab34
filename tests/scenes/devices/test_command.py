"""The `sync` command."""

import json
from contextlib import closing

import pytest

from game.storage.store import Store
from main import main
from tests.support.copies import progress_in
from tests.support.server import server_on_a_thread


@pytest.fixture
def sync(capsys):
    def run(folder, *arguments):
        status = main(["sync", *arguments, "--data-dir", folder])
        return status, *capsys.readouterr()

    return run


def link_from(sync, folder, server):
    status, said, _ = sync(folder, "--server", server.address, "--json")
    assert status == 0
    return json.loads(said)["link"]


def test_two_folders_are_joined_by_a_link_and_then_exchange(sync, server, device):
    one, two = device("one").win("stacks-1"), device("two").win("stacks-2")
    assert sync("two", link_from(sync, "one", server))[0] == 0
    two.win("charts-1")
    assert "Nothing new" in sync("two")[1]
    assert json.loads(sync("one", "--json")[1])["received"] > 0
    assert one.progress == two.progress


def test_a_failure_is_one_line_and_no_change(sync, server, tmp_path):
    link = link_from(sync, "one", server)
    sync("two", link)
    with server_on_a_thread(tmp_path / "gone") as gone:
        lost = link_from(sync, "three", gone)
    for arguments, expected, words in [
        ([link], 2, "used already"),
        ([link[:-8] + "0" * 8], 2, "is wrong"),
        ([link[:-1]], 2, "cut short"),
        (["stacks-1"], 2, "looks like"),
        ([link, "--server", server.address], 2, "not both"),
        ([lost], 1, "no server answers"),
        (["--server", gone.address], 1, "no server answers"),
        (["--server", f"{server.address}elsewhere"], 1, "keeps no copies"),
        ([], 2, "no server keeps"),
    ]:
        status, said, complaint = sync("new", *arguments)
        assert (status, said, complaint.count("\n")) == (expected, "", 1)
        assert words in complaint
    with closing(Store(tmp_path / "new")) as store:
        assert progress_in(store) == []


def test_leaving_for_another_server_takes_everything_and_says_who_stays(
    sync, server, device, tmp_path
):
    phone = device("phone").sync()
    sync("desk", f"{server.address}#device-{phone.invite()}")
    phone.win("stacks-1").sync()
    with server_on_a_thread(tmp_path / "other") as other:
        assert "Add each of them again" in sync("desk", "--server", other.address)[2]
    assert device("desk").progress == phone.progress
