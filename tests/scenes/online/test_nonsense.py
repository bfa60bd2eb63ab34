"""Whatever a server sends, the window neither crashes nor loses the seat."""

import json
from copy import deepcopy

import pytest

from game import RNG
from tests.support.screens import BENS_FLEET, invite, online_duel, online_race, run_ahead

JUNK = [None, True, -1, 0, 1, 2, 7, 99, 10**30, 1.5, "", "x", "{0}", "\0", [], [[]], {}]
JUNK += ["waiting", "placing", "playing", "over"]
KEYS = ["enter", "enter", "left", "right", "up", "space", "tab", "n", "s", "f", "v", "a", "c"]


def places(data, path=()):
    yield path
    if isinstance(data, dict | list):
        for key in data if isinstance(data, dict) else range(len(data)):
            yield from places(data[key], (*path, key))


def spoiled(data, rng):
    """With one value replaced, perhaps inside the text of a view."""
    if isinstance(data, str) and data.startswith("{"):
        return json.dumps(spoiled(json.loads(data), rng))
    data = holder = deepcopy(data)
    in_view = isinstance(data, dict) and data.get("view") and rng.between(0, 1)
    *path, last = ("view",) if in_view else rng.pick(list(places(data))[1:])
    for key in path:
        holder = holder[key]
    holder[last] = spoiled(holder[last], rng) if in_view else rng.pick(JUNK)
    return data


def own_state(board):
    return json.loads(next(iter(board.rooms.values())).state_for(0))


def bombard(window, board, seed, times=120):
    rng, state, room = RNG(seed), own_state(board), window.app.scenes.stack[1]
    for _ in range(times):
        board.tell(json.dumps(spoiled(state, rng)))
        window.wait(0.1).step(0.7)
        window.wait(0.1)
        if "Review" in window.text:
            window.press("v").wait(0.1).press("esc")
        window.press(rng.pick(KEYS)).wait(0.1)
        if room not in window.app.scenes.stack:  # the key was one that leaves
            window.app.router.open_code(room.bookmark)
            room = window.wait().app.scenes.stack[1]
        board.cut_all()
        window.wait(0.1).step(0.6)
        window.wait(0.1)
    window.wait(4)
    assert (window.app.scenes.stack[1], room.connection.state.seat) == (room, 0)


@pytest.mark.parametrize("shots", [2, 4])
def test_spoiled_states_of_a_duel(window, shots):
    board, ben = online_duel(window)
    for number, cell in enumerate(["0,0", *BENS_FLEET][: shots + 1]):
        window.fire(cell).wait(0.3)
        ben.move(f"{number},4")
        window.wait(0.3)
    bombard(window, board, f"duel {shots}")


def test_spoiled_states_while_placing(window):
    board = invite(window)
    board.friend()
    bombard(window.wait(), board, "placing", times=60)


def test_a_race_has_no_placing(window):
    board = invite(window, race=True)
    board.tell(json.dumps(own_state(board) | {"phase": "placing"}))
    assert "The server's answer makes no sense." in window.wait(0.1).text


def test_spoiled_states_of_a_race(window):
    board, (ben, _cleo) = online_race(window)
    run_ahead(ben, 2)
    window.press("n").wait()
    bombard(window, board, "race")


@pytest.mark.parametrize(
    "text",
    ["", "<html>", "[]", "null", '{"type": 7}', '{"type": "state"}', "[" * 100_000, "9" * 5000],
    ids=lambda text: text[:12],
)
def test_what_is_no_message_is_said_to_be_and_the_game_goes_on(window, text):
    board, ben = online_duel(window)
    board.tell(text)
    assert "The server's answer makes no sense." in window.wait(0.1).text
    window.wait().fire("3,3").wait()
    assert ben.state["moves"] == ["3,3"]


def test_a_kind_of_message_from_a_later_server_is_passed_over(window):
    board, _ben = online_duel(window)
    board.tell('{"type": "weather", "wind": 7}')
    assert (window.wait().message, len(board.urls)) == ("Your turn.", 1)


def test_a_refusal_is_shown_as_text(window):
    board, _ben = online_duel(window)
    board.tell(
        json.dumps({"type": "refused", "cause": "x", "message": "{0.a} \0<b>", "reason": "{0.a}"})
    )
    assert window.wait().message == "{0.a} <b>."
