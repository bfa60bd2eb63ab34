"""What the player is told of their copy."""

from urllib.parse import urlsplit

from config.membership import Membership
from game.language import _


def place_of(server: str) -> str:
    return urlsplit(server).netloc


def left_behind(held: Membership, server: str) -> str:
    """Only devices that share a server can follow one another to a new copy."""
    if not held.key or held.server == server:
        return ""
    return _(
        "The old copy stays at {address}, with any devices that use it. Add each of them again.",
        address=place_of(held.server) or _("this computer"),
    )


def what_is_kept() -> str:
    return _(
        "A copy holds your games, stars, streak, ranks and the names that you play under. "
        "There is no account: it belongs to a random key on your devices."
    )


def lost_with_the_browser() -> str:
    return _(
        "Your progress is in this browser alone, and this site keeps no copy. A browser may erase "
        "it: Safari does after a week without a visit."
    )
