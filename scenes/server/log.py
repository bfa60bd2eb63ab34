"""The operator's log. It says nothing until a handler is added, and users' text goes in by %r."""

import logging

from aiohttp.http import HttpProcessingError


def short(room: str) -> str:
    """Enough to follow a room through the log. Its whole name would let a reader in."""
    return f"{room[:3]}*"


def _is_our_fault(record: logging.LogRecord) -> bool:
    """aiohttp would log each malformed request, with a traceback that quotes it."""
    return not (record.exc_info and isinstance(record.exc_info[1], HttpProcessingError))


log = logging.getLogger("split-and-sink.server")
log.addHandler(logging.NullHandler())
log.addFilter(_is_our_fault)
