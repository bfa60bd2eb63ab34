"""What a server allows. docs/hosting.md explains each limit."""

from typing import NamedTuple

DEFAULT_HOST = "127.0.0.1"
DEFAULT_PORT = 8256

MEBIBYTE = 1 << 20

_DAY_SECONDS = 24 * 60 * 60


class Limits(NamedTuple):
    rooms: int = 20_000
    rooms_per_address: int = 200
    """Unfinished ones."""
    new_rooms_per_minute: int = 60
    wrong_rooms_per_minute: int = 60
    sockets_per_address: int = 200
    watchers: int = 50
    message_bytes: int = 4096
    messages_per_second: int = 30
    message_burst: int = 100
    unsent_bytes: int = MEBIBYTE
    seconds_to_join: float = 10
    seconds_between_pings: float = 20
    room_seconds: float = 30 * _DAY_SECONDS
    unjoined_room_seconds: float = 2 * _DAY_SECONDS
    mib_per_copy: int = 128
    copies_mib_per_address: int = 2048
    copies_mib: int = 16_384
    copy_requests_per_minute: int = 600
    address_requests_per_minute: int = 12_000
    address_mib_per_minute: int = 256
    unused_copy_seconds: float = 400 * _DAY_SECONDS


LIMIT_FLAGS = {
    name: f"--max-{name.replace('_', '-')}"
    for name in (
        "rooms",
        "rooms_per_address",
        "new_rooms_per_minute",
        "wrong_rooms_per_minute",
        "sockets_per_address",
        "watchers",
        "mib_per_copy",
        "copies_mib_per_address",
        "copies_mib",
        "copy_requests_per_minute",
        "address_requests_per_minute",
        "address_mib_per_minute",
    )
}
