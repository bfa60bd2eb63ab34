"""Which copy on which server this device keeps level with. No backup holds it."""

import re
from typing import NamedTuple

from config.options import Options
from game.errors import BadInputError
from game.fields import Fields

_OPTION = "copy.membership"


class Membership(NamedTuple):
    server: str = ""
    """It is empty for the one that this desktop runs, or that this page came from."""
    key: str = ""
    """It is empty once the copy has been deleted."""
    on: bool = False
    former: str = ""
    """The key of a copy whose other devices have yet to be sent on to this one."""
    on_trial: bool = False
    """Whether it was begun for a link to an empty `server`, and no device has joined yet."""


def membership_in(options: Options) -> Membership | None:
    """None until a copy has been begun, or declined."""
    stored: dict[str, object] = options.recall(_OPTION, {}, dict)
    try:
        found = Membership._make(
            Fields(stored).get(name, kind) for name, kind in Membership.__annotations__.items()
        )
    except BadInputError:
        return None
    keys_are_sound = all(re.fullmatch("([0-9a-f]{32})?", key) for key in (found.key, found.former))
    return found if keys_are_sound and (found.key or not found.on) else None


def keep_membership(options: Options, membership: Membership) -> None:
    options.remember(_OPTION, membership._asdict())
