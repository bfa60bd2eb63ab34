"""How a server is set up. It loads no network code."""

from pathlib import Path
from typing import NamedTuple

from config.limits import Limits


class ServerSettings(NamedTuple):
    host: str
    port: int
    """With 0, the system picks a free one."""
    data_folder: Path
    site: Path | None = None
    """A built site's folder. Without one, only the rooms are served."""
    limits: Limits = Limits()
    behind_proxy: bool = False
    """Whether to believe the address that `X-Forwarded-For` ends with."""
    personal: bool = False
    """Whether it is a player's own: links give it by number, and only that computer makes rooms
    and copies."""
