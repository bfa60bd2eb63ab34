"""What a client and a server agree on before any message. It loads no game."""

import os
import random
import re
import string

PROTOCOL = 1

ROOM = re.compile(r"[a-z0-9]{8}")

RACE = "squall"
"""The `mode` of a room that is no duel."""

MAX_SIZE = 12
MAX_SHIPS = 20
MAX_RACERS = 8
LONGEST_TEXT = 200

# A link may be copied by eye.
_ROOM_LETTERS = [
    letter for letter in string.ascii_lowercase + string.digits if letter not in "ilo01"
]


def new_room() -> str:
    return "".join(random.SystemRandom().choices(_ROOM_LETTERS, k=8))


def new_token() -> str:
    return os.urandom(16).hex()
