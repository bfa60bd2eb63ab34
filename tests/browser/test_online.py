"""A real pygame window against a real Chromium, over loopback."""

import json
import re
import socket

import pytest

from game.squall import new_game
from game.squall.puzzles import answer
from tests.support.databases import sql
from tests.support.games import after
from tests.support.server import running_server
from tests.support.visitor import MOVE_NAMES
from tests.support.xserver import eventually

KEYS = {"SL": "Left", "SR": "Right", "ML": "a", "MR": "d"}


def ticket():
    """The window's, as it has stored it."""
    query = "SELECT value, token FROM Option JOIN Token ON name = 'room.' || room"
    value, token = eventually(lambda: sql(query))[0]
    return json.loads(value) | {"token": token}


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


def place(phone):
    phone.sees("heading", "Place your fleet").at_rest()
    ships = phone.find("gridcell", re.compile(", ship$")).all_text_contents()
    phone.choose("Done")
    return [name.split(", ")[0] for name in ships]


def window_fires(window, cell):
    eventually(lambda: ticket()["my_turn"])
    window.press(*cell.replace(",", " comma ").split(), "Return")
    eventually(lambda: not ticket()["my_turn"])


def phone_fires(phone):
    phone.hears("Your turn")
    sea = phone.find("grid", "Ada's fleet")
    sea.get_by_role("gridcell", name=re.compile("open sea|ruled out")).first.tap()
    phone.hears("Ada's turn")


def expect_lost_sockets(visitor):
    visitor.errors[:] = [
        error for error in visitor.errors if "WebSocket connection" not in str(error)
    ]


def test_a_window_invites_a_phone_and_they_play_through_a_reload_and_a_restart(
    real_window, phone, site
):
    port = free_port()
    flags = "--host", "127.0.0.1", "--port", str(port), "--site", str(site)
    phone.address = f"http://127.0.0.1:{port}/"
    with real_window(*flags) as window:
        window.press("m", "f", "i", "A", "d", "a", "Return")
        eventually(lambda: ticket()["to_open"] is None)
        phone.open(f"room-{ticket()['room']}").find("textbox", "Your name").fill("Ben")
        fleet = place(phone.choose("Join"))
        eventually(lambda: ticket()["my_turn"])
        window.press("Return")
        phone.hears("Ada's turn")
        window_fires(window, fleet[0])
        phone_fires(phone)
        phone.reload().hears("Ada's turn")
    phone.hears("Reconnecting")
    with real_window(*flags) as window:
        window.press("m", "f", "Return")
        for cell in fleet[1:]:
            phone.page.get_by_text("Ada is away").first.wait_for(state="detached")
            eventually(lambda: not phone.find("status").filter(has_text="Reconnecting").count())
            window_fires(window, cell)
            if cell != fleet[-1]:
                phone_fires(phone)
        phone.sees("dialog", "Ada wins!").choose("Rematch")
        window.picture_at_rest()
        window.press("Return")
        place(phone)
        eventually(lambda: ticket()["my_turn"])
        window.press("Return")
        phone_fires(phone)
        assert eventually(lambda: ticket()["my_turn"])
        phone.page.goto("about:blank")
    expect_lost_sockets(phone)


def test_a_race_of_a_phone_a_window_and_a_program(real_window, phone, site, tmp_path):
    with running_server(tmp_path / "server", site=site) as server:
        phone.address = server.address
        phone.open().choose("More games").choose("With a friend").choose("Invite a friend").choose(
            "Race", "radio"
        )
        phone.choose("Invite").hears("Scan to join")
        link = phone.page.get_by_text(re.compile("#room-")).first.text_content()
        program = server.client(link[-8:])
        program.join("Cleo")
        with real_window("--code", link) as window:
            window.press("B", "e", "n", "Return")
            program.until(lambda state: len(state["players"]) == 3)
            phone.choose("Start the race")
            run = new_game(program.until(starts_in_ms=0)["code"].removeprefix("squall-"))
            first = answer(run.puzzle)
            phone.sees("button", "Skip").tap(*(MOVE_NAMES[move] for move in first))
            second = answer(after(run, [f"0 {move}" for move in first]).puzzle)
            phone.sees("grid").unhurried()
            phone.tap(*(re.compile(f"^{move[5:]}, ") for move in second), role="gridcell")
            window.press(*(KEYS[move] for move in first))
            program.until(lambda state: [p["solved"] for p in state["players"]] == [2, 0, 1])
            phone.page.get_by_text("Ben: 1 solved, 0 missed").wait_for(state="attached")
            program.act("resign")
            window.press("Escape", "q", "y")
            phone.choose("More").choose("Quit the run").choose("Quit the run")
            phone.hears("You win!")
            assert program.until(phase="over")["winner"] == 0
        phone.page.goto("about:blank")


@pytest.mark.parametrize("code", ["", "room-k7m29xqa"])
def test_a_page_with_no_server_behind_it_says_so(phone, code):
    if code:
        phone.open(code).choose("Join").hears("No server answers")
    else:
        phone.open().choose("More games").choose("With a friend").choose("Invite a friend").choose(
            "Invite"
        )
        phone.hears("Online play needs a server")
    phone.page.goto("about:blank")
    expect_lost_sockets(phone)


def test_an_invitation_outlasts_a_reload_and_the_title_tells_of_the_turn(phone, site, tmp_path):
    with running_server(tmp_path / "server", site=site) as server:
        (ada,) = server.room(names=["Ada"])
        phone.address = server.address
        phone.open(f"room-{ada.room}").hears("Ada invites you to a duel.")
        phone.reload().hears("Ada invites you to a duel.")
        assert phone.page.url.endswith(f"#room-{ada.room}")
        place(phone.choose("Join"))
        ada.act("place", ships=["0,0", "1,0"])
        phone.hears("Ada's turn")
        assert phone.page.url.endswith(f"#room-{ada.room}")
        phone.choose("More").choose("Menu").sees("button", "More games")
        ada.move("4,4")
        eventually(lambda: phone.page.title().startswith("Your turn against Ada"))
        assert "#" not in phone.page.url
        phone.page.goto("about:blank")
