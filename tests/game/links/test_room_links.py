import pytest

from game import BadInputError
from game.links.room_links import RoomLink, find_room, server_address

LINK = "https://harbour.example/Play/#room-k7m29xqa"


@pytest.mark.parametrize(
    "text",
    [
        LINK,
        f'Ben wrote: "{LINK}", see you',
        f"[play]({LINK})",
        LINK.replace("#", "index.html#"),
        LINK.replace("#", "?utm=chat#"),
        LINK.replace("k7m29xqa", "K7M29XQA"),
        f"https://chat.example/out?to={LINK.replace(':', '%3A').replace('#', '%23')}",
    ],
)
def test_a_link_is_found_however_it_is_wrapped(text):
    assert find_room(text) == RoomLink("https://harbour.example/Play/", "k7m29xqa")
    assert str(find_room(text)) == LINK


@pytest.mark.parametrize("text", ["stacks-64-room-k7m29xqa", "mushroom-k7m29xqa", "a room-mate"])
def test_other_text_names_no_room(text):
    assert find_room(text) is None


@pytest.mark.parametrize(
    ("typed", "address"),
    [
        (" harbour.example ", "https://harbour.example/"),
        ("harbour.example:8000/play", "https://harbour.example:8000/play/"),
        ("8.8.8.8", "https://8.8.8.8/"),
        ("http://harbour.example", "http://harbour.example/"),
        *((host, f"http://{host}/") for host in ("localhost:1", "attic", "pi.local", "10.0.0.2")),
        ("HTTPS://harbour.example/a/", "https://harbour.example/a/"),
        ("[::1]:8256", "http://[::1]:8256/"),
    ],
)
def test_an_address_is_completed(typed, address):
    assert server_address(typed) == address


@pytest.mark.parametrize(
    "typed", ["ftp://a", "a:b", "a:0", "a:99999", "a b", "u@a", "[", "a/\0", "a" * 401]
)
def test_a_wrong_address_is_refused(typed):
    with pytest.raises(BadInputError, match="an address looks like"):
        server_address(typed)
